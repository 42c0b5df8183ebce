import { BOX_SIZE, boxAt } from '../../geometry/box';
import { NONE, PART_KINDS, type Model, type Spread } from '../../model/model';
import { childrenOf } from '../../model/tree';
import { comesApart, isStorey, levelsOf, type Levels } from './levels';
import { stackStoreys, takeApart, type Member } from './take-apart';

/** Taking a group apart costs the square of its members. A larger group is scattered instead. */
const MOST_TAKEN_APART = 400;
/** What a member costs besides, in tests of one box against another. */
const MEMBER_COST = 200;
/** What all groups may cost together. A huge model has spent its time on its rows. */
const budgetFor = (rows: number): number => Math.max(20_000, 1_000_000 - rows);
/** Scattered members go this much further from their group's middle: less at each level, so that groups stay groups. */
const scatterAt = (level: number): number => 0.4 + 0.8 / level;

const ANNOTATIONS = PART_KINDS.indexOf('annotations');

/**
 * Where the parts go when the model comes apart down to a level. Groups are arranged from the bottom up, so that each
 * makes room for its members as they will be. Until the last pass, an offset is from the row's own group, and a box
 * has grown but not moved.
 */
export function spreadOf(model: Model, level: number): Spread {
  const { count, bounds } = model.parts;
  const levels = levelsOf(model);
  const spread = { offsets: new Float32Array(count * 3), bounds: bounds.slice() };
  const deepestTakenApart = affordableLevel(levels);
  for (let group = count - 1; group >= NONE; group--) {
    const own = levels.level[group + 1];
    if (levels.members[group + 1] === 0 || own > level) continue;
    if (comesApart(levels, group)) {
      const isAffordable = own <= deepestTakenApart && levels.members[group + 1] <= MOST_TAKEN_APART;
      // A storey's plan is easier to recognise when it is only stretched.
      if (levels.buildings.has(group) || (isAffordable && !isStorey(model, group)))
        arrange(model, levels, group, spread);
      else scatter(model, levels, group, spread);
    }
    if (group !== NONE) growAround(model, levels, group, spread);
  }
  carryDown(model, spread);
  return spread;
}

function affordableLevel({ count, members, level }: Levels): number {
  const costs = new Float64Array(count + 1);
  for (let at = 0; at < members.length; at++)
    if (members[at] > 1 && members[at] <= MOST_TAKEN_APART)
      costs[level[at]] += members[at] * (members[at] / 2 + MEMBER_COST);
  let left = budgetFor(members.length);
  const tooDeep = costs.findIndex((cost) => (left -= cost) < 0);
  return tooDeep < 0 ? count : tooDeep - 1;
}

function arrange(model: Model, { isMember, buildings }: Levels, group: number, spread: Spread): void {
  const isBuilding = buildings.has(group);
  const rows = childrenOf(model, group).filter(
    (row) => isMember[row] && (!isBuilding || isStorey(model, row)),
  );
  const members = rows.map((row): Member => ({
    box: boxAt(model.parts.bounds, row),
    grown: boxAt(spread.bounds, row),
  }));
  const up = 'xyz'.indexOf(model.upAxis);
  const offsets = isBuilding
    ? stackStoreys(
        members,
        rows.map((row) => model.parts.position[row * 3 + up]),
        up,
      )
    : takeApart(members);
  rows.forEach((row, at) => spread.offsets.set(offsets[at], row * 3));
}

/** Moves each member straight away from the middle of its group. */
function scatter(model: Model, { isMember, level }: Levels, group: number, { offsets }: Spread): void {
  const { bounds, subtreeEnd, count } = model.parts;
  const half = scatterAt(level[group + 1]) / 2;
  // The files have no group of their own, and part about the first.
  const own = (group === NONE ? childrenOf(model, NONE).find((file) => isMember[file])! : group) * BOX_SIZE;
  // prettier-ignore
  const x = bounds[own] + bounds[own + 3], y = bounds[own + 1] + bounds[own + 4], z = bounds[own + 2] + bounds[own + 5];
  for (
    let row = group + 1, end = group === NONE ? count : subtreeEnd[group];
    row < end;
    row = subtreeEnd[row]
  ) {
    if (!isMember[row]) continue;
    const at = row * BOX_SIZE;
    offsets[row * 3] = (bounds[at] + bounds[at + 3] - x) * half;
    offsets[row * 3 + 1] = (bounds[at + 1] + bounds[at + 4] - y) * half;
    offsets[row * 3 + 2] = (bounds[at + 2] + bounds[at + 5] - z) * half;
  }
}

/** Makes a group's box that of its members, where they have gone. */
function growAround(
  { parts: { subtreeEnd } }: Model,
  { isMember }: Levels,
  group: number,
  { offsets, bounds }: Spread,
): void {
  // prettier-ignore
  let minX = Infinity, minY = Infinity, minZ = Infinity, maxX = -Infinity, maxY = -Infinity, maxZ = -Infinity;
  for (let row = group + 1, end = subtreeEnd[group]; row < end; row = subtreeEnd[row]) {
    if (!isMember[row]) continue;
    // prettier-ignore
    const at = row * BOX_SIZE, x = offsets[row * 3], y = offsets[row * 3 + 1], z = offsets[row * 3 + 2];
    if (bounds[at] + x < minX) minX = bounds[at] + x;
    if (bounds[at + 1] + y < minY) minY = bounds[at + 1] + y;
    if (bounds[at + 2] + z < minZ) minZ = bounds[at + 2] + z;
    if (bounds[at + 3] + x > maxX) maxX = bounds[at + 3] + x;
    if (bounds[at + 4] + y > maxY) maxY = bounds[at + 4] + y;
    if (bounds[at + 5] + z > maxZ) maxZ = bounds[at + 5] + z;
  }
  const to = group * BOX_SIZE;
  bounds[to] = minX;
  bounds[to + 1] = minY;
  bounds[to + 2] = minZ;
  bounds[to + 3] = maxX;
  bounds[to + 4] = maxY;
  bounds[to + 5] = maxZ;
}

/** Adds to each row the offsets of all that holds it, and moves its box. */
function carryDown({ parts: { count, parent, kind } }: Model, { offsets, bounds }: Spread): void {
  for (let row = 0; row < count; row++) {
    const leader = kind[row] === ANNOTATIONS ? annotatedBy(parent, row) : parent[row];
    // prettier-ignore
    const from = leader * 3, to = row * 3, at = row * BOX_SIZE;
    if (leader !== NONE) {
      offsets[to] += offsets[from];
      offsets[to + 1] += offsets[from + 1];
      offsets[to + 2] += offsets[from + 2];
    }
    // prettier-ignore
    const x = offsets[to], y = offsets[to + 1], z = offsets[to + 2];
    bounds[at] += x;
    bounds[at + 1] += y;
    bounds[at + 2] += z;
    bounds[at + 3] += x;
    bounds[at + 4] += y;
    bounds[at + 5] += z;
  }
}

/** A part's annotations come right after it and its bodies, and an assembly's come first within it. */
function annotatedBy(parent: Int32Array, annotations: number): number {
  let row = annotations - 1;
  while (row !== parent[annotations] && parent[row] !== parent[annotations]) row = parent[row];
  return row;
}
