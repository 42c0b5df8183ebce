import { isVec3, type Vec3 } from '../../geometry/vec3';
import { Job } from '../../model/jobs';
import type { Steps } from '../../model/steps';
import { childrenOf } from '../../model/tree';
import { Densities } from '../../review/bom/densities';
import { massProperties, type MassOptions, type MassProperties } from '../../review/bom/mass';
import { materialsIn, type MaterialUse } from '../../review/bom/materials';
import { bomTable, rowsWithParts, type RowWithParts, type TableOptions } from '../../review/bom/table';
import type { CsvOptions } from '../../review/csv';
import type { Wiring } from '../wiring';
import { gravityMark } from './gravity-mark';

export { columnsFor, type Column } from '../../review/bom/columns';
export type { DensityData, NamedDensity } from '../../review/bom/density-data';
export { COMMON_DENSITIES, parseDensity } from '../../review/bom/density-text';
export { formatInertia, formatKnown, formatPlain, formatWeight, massUnitFor } from '../../review/bom/format';
export type { Item } from '../../review/bom/items';
export { massInBrief, massProperties, type Inertia, type MassProperties } from '../../review/bom/mass';
export { materialsIn, type MaterialUse } from '../../review/bom/materials';
export type { BomRow } from '../../review/bom/rows';
export {
  bomTable,
  copiesAmong,
  type BomTable,
  type SortKey,
  type TableOptions,
} from '../../review/bom/table';

async function inSlices<T>(steps: Steps<T>): Promise<T> {
  const job = new Job(steps);
  await job.ended;
  return job.finish();
}

/** The bill of materials and mass properties. Each answer is for the model and the densities as they were when it was asked for. */
export class BomApi {
  readonly #wiring: Wiring;
  readonly densities = new Densities(() => this.#wiring.workspace.model);

  constructor(wiring: Wiring) {
    this.#wiring = wiring;
    const { workspace } = wiring;
    let { generation } = workspace;
    workspace.modelChanged.listen(() => {
      this.mark(null);
      if (generation === workspace.generation) return;
      ({ generation } = workspace);
      this.densities.clear();
    });
  }

  async rows(options?: TableOptions): Promise<RowWithParts[]> {
    const { model } = this.#wiring.workspace;
    return inSlices(rowsWithParts(await inSlices(bomTable(model, this.densities.snapshot(), options))));
  }

  async csv(options?: TableOptions & CsvOptions): Promise<string> {
    const table = await inSlices(bomTable(this.#wiring.workspace.model, this.densities.snapshot(), options));
    const { bomCsv } = await import('../../review/bom/csv');
    return inSlices(bomCsv(table, options));
  }

  /** Of some parts and all within them; by default of everything. */
  async massProperties(ids?: Iterable<number>, options?: MassOptions): Promise<MassProperties> {
    const { model } = this.#wiring.workspace;
    return inSlices(
      massProperties(model, [...(ids ?? childrenOf(model))], this.densities.snapshot(), options),
    );
  }

  materials(): Promise<MaterialUse[]> {
    return inSlices(materialsIn(this.#wiring.workspace.model));
  }

  /** Draws the mark for a centre of gravity, until it is given null or the model changes. */
  mark(point: Vec3 | null): void {
    if (point !== null && !isVec3(point)) throw new TypeError('A mark needs a point, as [x, y, z], or null.');
    this.#wiring.stage.marks.set(this, point ? gravityMark(point, devicePixelRatio) : []);
  }
}
