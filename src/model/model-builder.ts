import { AFFINE_SIZE, column, multiply, translation, uniformScale, type Affine } from '../geometry/affine';
import { BOX_SIZE, boxAt, boxOfPoints, EMPTY_BOX, setBoxAt, union } from '../geometry/box';
import { surfaceArea } from '../geometry/mass-properties';
import type { Vec3 } from '../geometry/vec3';
import type { Definition } from './definition';
import { findJoinedSolids } from './joined-solids';
import { NONE, PART_KINDS, type Model, type PartKind, type PartTable } from './model';
import type { PropertyText } from './properties';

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

/** Packs and measures rows that are in depth-first order. */
export function buildPartTable(rows: readonly PartRow[], definitions: readonly Definition[]): PartTable {
  const count = rows.length;
  const parts: PartTable = {
    count,
    kind: new Uint8Array(count),
    parent: new Int32Array(count),
    subtreeEnd: new Uint32Array(count),
    definition: new Int32Array(count),
    placement: new Float64Array(count * AFFINE_SIZE),
    position: new Float64Array(count * 3),
    bounds: new Float64Array(count * BOX_SIZE),
    area: new Float64Array(count),
    joinedSolids: new Map(),
    incomplete: [...rows.keys()].filter((row) => rows[row].isIncomplete),
    name: rows.map((row) => row.name),
    properties: rows.map((row) => row.properties ?? ''),
  };
  rows.forEach(({ kind, parent, placement, position = column(placement, 3), definition = NONE }, part) => {
    parts.position.set(position, part * 3);
    parts.kind[part] = PART_KINDS.indexOf(kind);
    parts.parent[part] = parent;
    parts.subtreeEnd[part] = part + 1;
    parts.definition[part] = definition;
    if (definition !== NONE) return place(parts, part, definitions[definition], placement);
    parts.placement.set(placement, part * AFFINE_SIZE);
    setBoxAt(parts.bounds, part, EMPTY_BOX);
  });
  sumUpward(parts);
  return { ...parts, joinedSolids: findJoinedSolids(parts, definitions) };
}

/** Gives each assembly its range, its area and its box, from those of its leaves. */
export function sumUpward(parts: PartTable): void {
  const [annotations, voids] = [PART_KINDS.indexOf('annotations'), PART_KINDS.indexOf('void')];
  const hasSubstance = parts.kind.map((kind, part) =>
    Number(parts.definition[part] !== NONE && kind !== voids),
  );
  for (let part = parts.count - 1; part >= 0; part--) {
    const parent = parts.parent[part];
    if (parent === NONE) continue;
    parts.subtreeEnd[parent] = Math.max(parts.subtreeEnd[parent], parts.subtreeEnd[part]);
    if (parts.kind[part] === annotations || hasSubstance[part] < hasSubstance[parent]) continue;
    // The first thing of substance takes the place of any voids before it.
    const isFirst = hasSubstance[part] > hasSubstance[parent];
    hasSubstance[parent] = hasSubstance[part];
    parts.area[parent] = (isFirst ? 0 : parts.area[parent]) + parts.area[part];
    setBoxAt(
      parts.bounds,
      parent,
      union(isFirst ? EMPTY_BOX : boxAt(parts.bounds, parent), boxAt(parts.bounds, part)),
    );
  }
}

function place(parts: PartTable, part: number, { mesh, area, shift }: Definition, inFile: Affine): void {
  const placement = shift.some(Boolean) ? multiply(inFile, translation(shift)) : inFile;
  const factor = uniformScale(placement);
  parts.placement.set(placement, part * AFFINE_SIZE);
  parts.area[part] =
    factor === null ? surfaceArea(mesh.positions, mesh.triangles, placement) : area * factor ** 2;
  setBoxAt(parts.bounds, part, boxOfPoints(mesh.positions, placement));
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
