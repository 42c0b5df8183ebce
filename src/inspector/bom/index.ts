import { Densities } from '../../review/bom/densities';
import type { Wiring } from '../wiring';

export type { DensityData } from '../../review/bom/densities';

export class BomApi {
  readonly densities = new Densities();

  constructor({ workspace }: Wiring) {
    let { generation } = workspace;
    workspace.modelChanged.listen(() => {
      if (generation !== workspace.generation) this.densities.clear();
      ({ generation } = workspace);
    });
  }
}
