import { isPause, type Job } from '../../geometry/job';
import { isVec3, type Vec3 } from '../../geometry/vec3';
import { childrenOf } from '../../model/tree';
import type { CsvOptions } from '../../review/bom/csv';
import { Densities } from '../../review/bom/densities';
import { massProperties, type MassOptions, type MassProperties } from '../../review/bom/mass';
import { materialsIn, type MaterialUse } from '../../review/bom/materials';
import type { BomRow } from '../../review/bom/rows';
import { bomTable, type BomTable, type TableOptions } from '../../review/bom/table';
import type { Wiring } from '../wiring';
import { gravityMark } from './gravity-mark';
import { inSlices } from './in-slices';

export { isPause, type Job } from '../../geometry/job';
export { columnsFor, type Column } from '../../review/bom/columns';
export type { DensityData } from '../../review/bom/densities';
export { COMMON_DENSITIES, parseDensity } from '../../review/bom/density-text';
export { formatInertia, formatKnown, formatMass, formatPlain, massUnitFor } from '../../review/bom/format';
export type { Line } from '../../review/bom/lines';
export type { Inertia, MassProperties } from '../../review/bom/mass';
export type { MaterialUse } from '../../review/bom/materials';
export type { BomRow } from '../../review/bom/rows';
export { copiesAmong, type BomTable, type SortKey, type TableOptions } from '../../review/bom/table';
export { inSlices } from './in-slices';

interface Abortable {
  readonly signal?: AbortSignal;
}

type RowWithParts = BomRow & { readonly parts: readonly number[] };

function* withParts({ rows, order, lines }: BomTable): Job<RowWithParts[]> {
  const listed: RowWithParts[] = [];
  for (const index of order) {
    if (isPause(listed.push({ ...rows[index], parts: lines.all[index].parts.slice() }))) yield;
  }
  return listed;
}

/** The bill of materials and mass properties. Each answer is for the model and the densities as they were when it was asked for. */
export class BomApi {
  readonly densities = new Densities();
  readonly #wiring: Wiring;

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

  async rows(options: TableOptions & Abortable = {}): Promise<RowWithParts[]> {
    return inSlices(withParts(await this.table(options)), options.signal);
  }

  async csv(options: TableOptions & CsvOptions & Abortable = {}): Promise<string> {
    const [table, { bomCsv }] = await Promise.all([this.table(options), import('../../review/bom/csv')]);
    return inSlices(bomCsv(table, options), options.signal);
  }

  /** Of some parts and all within them; by default of everything. */
  async massProperties(
    ids?: Iterable<number>,
    options: MassOptions & Abortable = {},
  ): Promise<MassProperties> {
    const { model } = this.#wiring.workspace;
    const job = massProperties(model, [...(ids ?? childrenOf(model))], this.densities.snapshot(), options);
    return inSlices(job, options.signal);
  }

  materials({ signal }: Abortable = {}): Promise<MaterialUse[]> {
    return inSlices(materialsIn(this.#wiring.workspace.model), signal);
  }

  /** Draws the mark for a centre of gravity, until it is given null or the model changes. */
  mark(point: Vec3 | null): void {
    if (point !== null && !isVec3(point)) throw new TypeError('A mark needs a point, as [x, y, z], or null.');
    this.#wiring.stage.marks.set(this, point ? gravityMark(point, devicePixelRatio) : []);
  }

  /** For the element's own panel; not part of the public API. */
  table(options: TableOptions & Abortable): Promise<BomTable> {
    return inSlices(
      bomTable(this.#wiring.workspace.model, this.densities.snapshot(), options),
      options.signal,
    );
  }
}
