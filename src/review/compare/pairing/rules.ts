import type { Vec3 } from '../../../geometry/vec3';
import type { Steps } from '../../../model/steps';
import { SMALLEST_CHANGE } from '../shape/tolerance';
import type { Side } from '../side';
import type { Group, Pairs, Rule } from './pairs';

/** Of its diagonal: a part whose middle is within this of another's has taken its place. */
export const SAME_PLACE = 0.25;
/** Nor is it more than this many times as large or as small. */
const SAME_SIZE = 2;

export function isSameFamily({ old, next }: Pairs, before: number, after: number): boolean {
  return (
    old.pathOf(old.parentOf(before)) === next.pathOf(next.parentOf(after)) &&
    (old.model.parts.name[before] === next.model.parts.name[after] ||
      old.stemOf(before) === next.stemOf(after))
  );
}

/** Breaks a tie between parts in one place, in favour of the one with the very same name. */
function namePenalty({ old, next }: Pairs, before: number, after: number): number {
  return old.model.parts.name[before] === next.model.parts.name[after] ? 0 : SMALLEST_CHANGE / 2;
}

/** The same surface in the same place. */
export function staying(pairs: Pairs, mayPair: (before: number, after: number) => boolean): Rule {
  const { shapes, hasStayed } = pairs;
  function* testing(before: number, after: number): Steps<boolean> {
    return (hasStayed[after] = Number(yield* shapes.staying(before, after))) === 1;
  }
  return {
    reach: (after) => 2 * shapes.boxErrorOf(after),
    penalty: (before, after) =>
      shapes.haveLikeAreas(before, after) && shapes.haveLikeBoxes(before, after) && mayPair(before, after)
        ? namePenalty(pairs, before, after)
        : Infinity,
    test: (before, after) =>
      (hasStayed[after] = Number(shapes.isKnownToStay(before, after))) === 1 || testing(before, after),
  };
}

/** The same shape, anywhere. */
export function congruent({ shapes }: Pairs, shift?: Vec3): Rule {
  return {
    shift,
    penalty: (before, after) => (shapes.haveLikeAreas(before, after) ? 0 : Infinity),
    test: (before, after) => shapes.beingCongruent(before, after),
  };
}

/** How far the middle of a group went. */
export function shiftOf({ old, next }: Pairs, { before, after }: Group): Vec3 {
  const mean = (side: Side, rows: readonly number[], axis: number): number =>
    rows.reduce((sum, row) => sum + side.centreOn(row, axis), 0) / rows.length;
  const along = (axis: number): number => mean(next, after, axis) - mean(old, before, axis);
  return [along(0), along(1), along(2)];
}

/** The same shape, where it would be if the whole group had been slid. */
export function slid(pairs: Pairs, group: Group): Rule {
  return { ...congruent(pairs, shiftOf(pairs, group)), reach: (after) => pairs.shapes.boxErrorOf(after) };
}

/** Any shape of about the same size, in about the same place. */
export function replacing({ old, next }: Pairs, within = SAME_PLACE): Rule {
  return {
    reach: (after) => within * next.diagonalOf(after) + SMALLEST_CHANGE,
    penalty: (before, after) => {
      const [was, is] = [old.diagonalOf(before), next.diagonalOf(after)];
      return Math.max(was, is) <= SAME_SIZE * Math.min(was, is) ? Math.abs(was - is) / 8 : Infinity;
    },
  };
}
