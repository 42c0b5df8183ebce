import { NONE } from '../../../model/model';
import { partNumberIn } from '../../../model/properties';
import { inRanges, isPause, type Steps } from '../../../model/steps';
import { isGenericName } from '../../instance-names';
import type { Side } from '../side';
import type { Group, Pairs, Rule } from './pairs';
import { congruent, isSameFamily, replacing, SAME_PLACE, shiftOf, slid, staying } from './rules';

type KeyOf = (side: Side, row: number) => number | string | undefined;

/** More than there are distinct names. */
const STEMS = 2 ** 26;
/** Among this many parts that have all moved, the motion of their middle says more than their nearness. */
const CROWD = 8;

const nameOf = (side: Side, row: number): string => side.model.parts.name[row];
const familyOf = (side: Side, row: number): number =>
  side.pathOf(side.parentOf(row)) * STEMS + side.stemOf(row);
const isEven = ({ before, after }: Group): boolean => before.length === after.length;
const isOneToOne = ({ before, after }: Group): boolean => before.length === 1 && after.length === 1;

function* applying(
  pairs: Pairs,
  groups: readonly Group[],
  ruleFor: (group: Group) => Rule | null,
): Steps<void> {
  for (let at = 0; at < groups.length; at++) {
    if (isPause(at)) yield;
    const rule = ruleFor(groups[at]);
    if (rule) yield* pairs.pairingNearest(groups[at], rule);
  }
}

/** Returns whether the ids can be relied on. Some programs make new ones at every export. */
function* pairingByGlobalId(pairs: Pairs): Steps<boolean> {
  const { old, next } = pairs;
  if (!old.globalIdOf(old.parts[0]) || !next.globalIdOf(next.parts[0])) return false;
  const groups = yield* pairs.splitting(pairs.left(), (side, row) => side.globalIdOf(row));
  for (const group of groups) if (isOneToOne(group)) pairs.join(group.before[0], group.after[0]);
  // A faulty file repeats an id.
  yield* applying(pairs, groups, (group) => (isOneToOne(group) ? null : staying(pairs, () => true)));
  yield* applying(pairs, groups, (group) => (isOneToOne(group) ? null : {}));
  return groups.length > Math.min(old.parts.length, next.parts.length) / 2;
}

/** The stems whose instances have kept their numbers, so that a number says which one is meant. */
function* findingSteadyStems({ old, next }: Pairs): Steps<Set<number>> {
  const kept = new Map<number, number>();
  yield* inRanges(next.parts.length, (from, to) => {
    for (const after of next.parts.slice(from, to)) {
      const before = next.partner[after];
      if (before === NONE) continue;
      const stem = next.stemOf(after);
      kept.set(stem, nameOf(old, before) === nameOf(next, after) ? (kept.get(stem) ?? 0) + 1 : -Infinity);
    }
  });
  return new Set([...kept].flatMap(([stem, count]) => (count > 1 ? stem : [])));
}

/** Two parts of one shape that have swapped places have both moved, if each has a name of its own. */
function pairSoleNamesakes(pairs: Pairs, families: readonly Group[]): void {
  const { old, next } = pairs;
  for (const family of families) {
    const left = pairs.leftOf(family);
    if (!isOneToOne(left)) continue;
    const name = nameOf(old, left.before[0]);
    if (name === nameOf(next, left.after[0]) && !isGenericName(name))
      pairs.join(left.before[0], left.after[0]);
  }
}

/** Pairs the parts that have something in common besides their shapes, from the likeliest reading to the least. */
function* pairingKin(pairs: Pairs, keyOf: KeyOf, isNamed: (after: number) => boolean): Steps<void> {
  const groups = yield* pairs.splitting(pairs.left(), keyOf);
  if (groups.length === 0) return;
  const splitFurther = function* (further: KeyOf): Steps<Group[]> {
    return yield* pairs.splitting(pairs.left(), (side, row) => {
      const key = keyOf(side, row);
      return key === undefined ? key : `${key}\0${further(side, row)}`;
    });
  };
  yield* applying(pairs, groups, (group) => (isEven(group) ? slid(pairs, group) : null));
  yield* applying(pairs, groups, () => replacing(pairs));
  const tagged = yield* splitFurther((side, row) => side.model.parts.properties[row]);
  yield* applying(pairs, tagged, (group) => (isOneToOne(group) ? congruent(pairs) : null));
  const namesakes = yield* splitFurther(
    (side, row) => `${nameOf(side, side.parentOf(row))}\0${nameOf(side, row)}`,
  );
  const anywhere = (group: Group): Rule => {
    const left = pairs.leftOf(group);
    return congruent(
      pairs,
      Math.min(left.before.length, left.after.length) > CROWD ? shiftOf(pairs, left) : undefined,
    );
  };
  yield* applying(pairs, namesakes, anywhere);
  yield* applying(pairs, groups, anywhere);
  yield* applying(pairs, groups, ({ after }) =>
    isNamed(after[0]) ? replacing(pairs, 3 * SAME_PLACE) : null,
  );
  yield* applying(pairs, yield* splitFurther(nameOf), ({ after }) => (isNamed(after[0]) ? {} : null));
}

/** Finds which old part each new one is. */
export function* pairingParts(pairs: Pairs): Steps<void> {
  const { old, next } = pairs;
  if (old.parts.length === 0 || next.parts.length === 0) return;
  if (old.parts.length === 1 && next.parts.length === 1) return pairs.join(old.parts[0], next.parts[0]);
  const hasIds = yield* pairingByGlobalId(pairs);
  const inFamily = staying(pairs, (before, after) => isSameFamily(pairs, before, after));
  yield* pairs.pairingExact(pairs.left(), inFamily);
  const families = hasIds ? [] : yield* pairs.splitting(pairs.left(), familyOf);
  // Seeing that a crowd was slid as one spares a search about each of its parts.
  for (const group of families)
    if (isEven(group) && group.after.length > CROWD) yield* pairs.pairingExact(group, slid(pairs, group));
  yield* pairs.pairingNearest(pairs.left(), inFamily);
  pairSoleNamesakes(pairs, families);
  const { before, after } = pairs.left();
  if (before.length === 0 || after.length === 0) return;
  const steady = hasIds ? null : yield* findingSteadyStems(pairs);
  yield* pairs.pairingNearest(
    { before, after },
    staying(pairs, () => true),
  );
  if (!steady) return;

  const isSteady = (side: Side, row: number): boolean => steady.has(side.stemOf(row));
  const isNamed = (row: number): boolean => isSteady(next, row) || !isGenericName(nameOf(next, row));
  const labelled = (key: number, side: Side, row: number): number | string =>
    isSteady(side, row) ? `${key}\0${nameOf(side, row)}` : key;
  const partNumberOf: KeyOf = (side, row) => partNumberIn(side.model.parts.properties[row]) || undefined;
  yield* pairingKin(pairs, (side, row) => labelled(familyOf(side, row), side, row), isNamed);
  yield* pairingKin(pairs, partNumberOf, isNamed);
  yield* applying(pairs, yield* pairs.splitting(pairs.left(), partNumberOf), (group) =>
    isOneToOne(group) && !isGenericName(String(partNumberOf(next, group.after[0]))) ? {} : null,
  );
  yield* pairingKin(pairs, (side, row) => labelled(side.stemOf(row), side, row), isNamed);
}
