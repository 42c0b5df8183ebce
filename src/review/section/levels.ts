import { BOX_SIZE } from '../../geometry/box';
import { NONE, PART_KINDS, type Model, type PartTable } from '../../model/model';
import { isOfClass } from '../ifc';

/**
 * How a model comes apart. A **group** is a row that holds **members**: parts that have a shape, and the files and
 * assemblies that hold any. Whatever else it holds, such as bodies, rooms and markers, merely goes along.
 * Levels are counted within each file, so that opening another changes none. The files that are single parts are the
 * members of NONE, and part at the first level.
 */
export interface Levels {
  /** The most times that the model can be parted. 0 for a single part. */
  readonly count: number;
  /** Per row, 1 for a member. */
  readonly isMember: Uint8Array;
  /** Per row plus one, so that NONE has a place: how many members it holds. */
  readonly members: Uint32Array;
  /** Likewise: the level at which a group's members part, or at which those of the group above it do. */
  readonly level: Uint16Array;
  /** The groups that hold storeys. */
  readonly buildings: ReadonlySet<number>;
  /** The groups above those. They stay whole, so that the first level of a building is its storeys. */
  readonly sites: ReadonlySet<number>;
}

const [FILE, ASSEMBLY, PART] = (['file', 'assembly', 'part'] as const).map((kind) =>
  PART_KINDS.indexOf(kind),
);
const DEEPEST = 0xffff;

const known = new WeakMap<PartTable, Levels>();

export function levelsOf(model: Model): Levels {
  if (!known.has(model.parts)) known.set(model.parts, findLevels(model));
  return known.get(model.parts)!;
}

/** A group with a single member, such as a file's one top assembly, is no level. */
export function comesApart({ members, sites }: Pick<Levels, 'members' | 'sites'>, group: number): boolean {
  return members[group + 1] > 1 && !sites.has(group);
}

export function isStorey(model: Model, row: number): boolean {
  return (
    !!model.propertySource && model.parts.kind[row] === ASSEMBLY && isOfClass(model, row, 'IfcBuildingStorey')
  );
}

function findLevels(model: Model): Levels {
  const { count: rows, kind, parent, bounds } = model.parts;
  const [isMember, members] = [new Uint8Array(rows), new Uint32Array(rows + 1)];
  const [buildings, sites] = [new Set<number>(), new Set<number>()];
  for (let row = rows - 1; row >= 0; row--) {
    const group = parent[row];
    if (kind[row] !== PART && kind[row] !== ASSEMBLY && kind[row] !== FILE) continue;
    if ((group !== NONE && kind[group] === PART) || bounds[row * BOX_SIZE] > bounds[row * BOX_SIZE + 3])
      continue;
    // A storey rises even if it has only rooms, but a group of openings merely goes along.
    if (isStorey(model, row)) buildings.add(group);
    else if (kind[row] !== PART && members[row + 1] === 0) continue;
    isMember[row] = 1;
    members[group + 1]++;
  }
  for (const building of buildings)
    for (let site = parent[building]; site !== NONE; site = parent[site])
      if (!buildings.has(site)) sites.add(site);

  const [level, groups] = [new Uint16Array(rows + 1), { members, sites }];
  let [count, file] = [0, 0];
  for (let group = 0; group < rows; group++) {
    if (members[group + 1] === 0) continue;
    if (parent[group] === NONE) file = group;
    level[group + 1] = Math.min(DEEPEST, level[parent[group] + 1] + Number(comesApart(groups, group)));
    count = Math.max(count, level[group + 1]);
    if (level[group + 1] > 0 && isMember[file]) {
      isMember[file] = 0;
      members[0]--;
    }
  }
  level[0] = Number(comesApart(groups, NONE));
  return { count: Math.max(count, level[0]), isMember, members, level, buildings, sites };
}
