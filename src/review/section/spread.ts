import { BOX_SIZE, boxAt } from '../../geometry/box';
import { NONE, PART_KINDS, type Model, type Spread } from '../../model/model';
import { childrenOf } from '../../model/tree';
import { comesApart, isStorey, levelsOf, type Levels } from './levels';
import { stackStoreys, takeApart, type Member } from './take-apart';

/** Taking a group apart costs the square of its members. A larger group is scattered instead. */
const MOST_TAKEN_APART = 400;
/** What a member costs besides, and what all groups may cost together, in tests of one box against another. */
const [MEMBER_COST, BUDGET] = [150, 1_000_000];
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
      if (isAffordable || levels.buildings.has(group)) arrange(model, levels, group, spread);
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
  let left = BUDGET;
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
function scatter({ parts }: Model, { isMember, level }: Levels, group: number, { offsets }: Spread): void {
  const { bounds, subtreeEnd, count } = parts;
  const half = scatterAt(level[group + 1]) / 2;
  // The files have no group of their own, and part about the first.
  const middle = Math.max(group, isMember.indexOf(1)) * BOX_SIZE;
  const end = group === NONE ? count : subtreeEnd[group];
  for (let row = group + 1; row < end; row = subtreeEnd[row]) {
    if (!isMember[row]) continue;
    for (let axis = 0, at = row * BOX_SIZE; axis < 3; axis++, at++)
      offsets[row * 3 + axis] =
        (bounds[at] + bounds[at + 3] - bounds[middle + axis] - bounds[middle + axis + 3]) * half;
  }
}

function growAround(
  { parts: { subtreeEnd } }: Model,
  { isMember }: Levels,
  group: number,
  { offsets, bounds }: Spread,
): void {
  for (let axis = 0; axis < 3; axis++) {
    let min = Infinity;
    let max = -Infinity;
    for (let row = group + 1; row < subtreeEnd[group]; row = subtreeEnd[row]) {
      if (!isMember[row]) continue;
      const low = bounds[row * BOX_SIZE + axis] + offsets[row * 3 + axis];
      const high = bounds[row * BOX_SIZE + axis + 3] + offsets[row * 3 + axis];
      if (low < min) min = low;
      if (high > max) max = high;
    }
    bounds[group * BOX_SIZE + axis] = min;
    bounds[group * BOX_SIZE + axis + 3] = max;
  }
}

/** Adds to each row the offsets of all that holds it, and moves its box. */
function carryDown({ parts: { count, parent, kind } }: Model, { offsets, bounds }: Spread): void {
  for (let row = 0; row < count; row++) {
    let leader = parent[row];
    // A part's annotations are the next row after it and its bodies.
    if (kind[row] === ANNOTATIONS && leader !== row - 1)
      for (leader = row - 1; parent[leader] !== parent[row];) leader = parent[leader];
    for (let axis = 0, at = row * 3; axis < 3; axis++, at++) {
      if (leader !== NONE) offsets[at] += offsets[leader * 3 + axis];
      bounds[row * BOX_SIZE + axis] += offsets[at];
      bounds[row * BOX_SIZE + axis + 3] += offsets[at];
    }
  }
}
