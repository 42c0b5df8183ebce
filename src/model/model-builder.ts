import { AFFINE_SIZE, type Affine } from '../geometry/affine';
import { BOX_SIZE } from '../geometry/box';
import type { Vec3 } from '../geometry/vec3';
import type { Definition } from './definition';
import { findJoinedSolids } from './shape/joined-solids';
import { NONE, PART_KINDS, type Model, type PartKind, type PartTable } from './model';
import { measureLeaves, summingUpward } from './part-measures';
import type { PropertyText } from './properties';
import { atOnce } from './steps';

/** A part as a reader describes it. */
export interface PartRow {
  readonly kind: PartKind;
  readonly name: string;
  /** The index of an earlier row, or NONE. */
  readonly parent: number;
  /** From the part's coordinates in the file to the world's. */
  readonly placement: Affine;
  /** Its own origin, if that is not its placement's. */
  readonly position?: Vec3;
  readonly definition?: number;
  readonly isIncomplete?: boolean;
  readonly properties?: PropertyText;
}

type Written = Pick<PartTable, 'kind' | 'parent' | 'definition' | 'placement' | 'position'>;

/** Columns for so many rows, which start as those given. */
function columnsFor(count: number, given?: Written): Written {
  const columns = {
    kind: new Uint8Array(count),
    parent: new Int32Array(count),
    definition: new Int32Array(count),
    placement: new Float64Array(count * AFFINE_SIZE),
    position: new Float64Array(count * 3),
  };
  for (const name of Object.keys(given ?? {}) as (keyof Written)[])
    columns[name].set(given![name].subarray(0, columns[name].length));
  return columns;
}

/** Packs rows as they come, in depth-first order, so that a million of them are never objects at once. */
export class PartTableWriter {
  #columns: Written;
  readonly #names: string[] = [];
  readonly #properties: PropertyText[] = [];
  readonly #incomplete: number[] = [];

  constructor(expectedCount: number) {
    this.#columns = columnsFor(expectedCount);
  }

  get count(): number {
    return this.#names.length;
  }

  /** Per row, its definition or NONE. */
  get definitions(): Int32Array {
    return this.#columns.definition.subarray(0, this.count);
  }

  kindOf(row: number): PartKind {
    return PART_KINDS[this.#columns.kind[row]];
  }

  /** Returns the row's number. */
  add({ kind, name, parent, placement, position, definition, isIncomplete, properties }: PartRow): number {
    const row = this.count;
    if (row === this.#columns.kind.length) this.#columns = columnsFor(2 * row + 1, this.#columns);
    const columns = this.#columns;
    columns.kind[row] = PART_KINDS.indexOf(kind);
    columns.parent[row] = parent;
    columns.definition[row] = definition ?? NONE;
    for (let at = 0; at < AFFINE_SIZE; at++) columns.placement[row * AFFINE_SIZE + at] = placement[at];
    for (let axis = 0; axis < 3; axis++)
      columns.position[row * 3 + axis] = position ? position[axis] : placement[axis * 4 + 3];
    if (isIncomplete) this.#incomplete.push(row);
    this.#names.push(name);
    this.#properties.push(properties ?? '');
    return row;
  }

  /** Measures the rows. The writer is then spent. */
  finish(definitions: readonly Definition[]): PartTable {
    const { count } = this;
    const parts: PartTable = {
      count,
      ...(count === this.#columns.kind.length ? this.#columns : columnsFor(count, this.#columns)),
      subtreeEnd: new Uint32Array(count),
      bounds: new Float64Array(count * BOX_SIZE),
      area: new Float64Array(count),
      joinedSolids: new Map(),
      incomplete: this.#incomplete,
      name: this.#names,
      properties: this.#properties,
    };
    measureLeaves(parts, definitions);
    atOnce(summingUpward(parts));
    return { ...parts, joinedSolids: findJoinedSolids(parts, definitions) };
  }
}

/** Packs and measures rows that are in depth-first order. */
export function buildPartTable(rows: readonly PartRow[], definitions: readonly Definition[]): PartTable {
  const writer = new PartTableWriter(rows.length);
  for (const row of rows) writer.add(row);
  return writer.finish(definitions);
}

export const EMPTY_MODEL: Model = {
  parts: buildPartTable([], []),
  definitions: [],
  materials: [],
  images: [],
  sourceUnit: 'metre',
  upAxis: 'y',
  warnings: [],
};
