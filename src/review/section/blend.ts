import { corners, isEmpty, type Box } from '../../geometry/box';
import { distance, dot, lerp, normalize } from '../../geometry/vec3';
import { boxHolding } from './boxes';
import type { ExplodeSnapshot } from './explode-state';
import { clearOf } from './planes';
import type { CutBox, CutPlane, SectionSnapshot } from './section-state';

/** Planes whose normals have a smaller cosine than this are too unlike for one to turn into the other. */
const ALIKE = -0.1;

/**
 * The section a fraction of the way from one to another, with no jump. A cut that only one of them has sweeps in
 * from, or out to, the edge of `bounds`, which holds all that is drawn.
 */
export function blendSection(
  from: SectionSnapshot,
  to: SectionSnapshot,
  fraction: number,
  bounds: Box,
): SectionSnapshot {
  if (fraction <= 0) return from;
  if (fraction >= 1 || isEmpty(bounds)) return to;
  const [before, after] = [from, to].map(({ planes }) => planes.filter(({ isOn }) => isOn));
  const [boxBefore, boxAfter] = [from, to].map(({ box }) => (box?.isOn ? box : undefined));
  const planes: Blending<CutPlane> = {
    areAlike: (a, b) => dot(a.normal, b.normal) > ALIKE,
    idle: (plane) => clearOf(plane, bounds),
    mix: (a, b, share) => ({
      ...a,
      point: lerp(a.point, b.point, share),
      normal: normalize(lerp(a.normal, b.normal, share)),
    }),
  };
  const boxes: Blending<CutBox> = {
    areAlike: (a, b) => a.axes.every((axis, at) => distance(axis, b.axes[at]) < 1e-6),
    idle: (box) => boxHolding(corners(bounds), box.axes),
    mix: (a, b, share) => ({
      ...a,
      centre: lerp(a.centre, b.centre, share),
      size: lerp(a.size, b.size, share),
    }),
  };
  return {
    planes: Array.from({ length: Math.max(before.length, after.length) }, (_, at) =>
      blend(planes, before[at], after[at], fraction),
    ),
    box: boxBefore || boxAfter ? blend(boxes, boxBefore, boxAfter, fraction) : null,
  };
}

/** Between two levels, the model closes up and then opens again. */
export function blendExplode(from: ExplodeSnapshot, to: ExplodeSnapshot, fraction: number): ExplodeSnapshot {
  if (fraction <= 0) return from;
  if (fraction >= 1) return to;
  const explosions: Blending<ExplodeSnapshot> = {
    areAlike: (a, b) => a.level === b.level,
    idle: ({ level }) => ({ amount: 0, level }),
    mix: (a, b, share) => ({ ...a, amount: a.amount + (b.amount - a.amount) * share }),
  };
  if (from.amount === 0 && to.amount === 0) return to;
  return blend(explosions, from.amount ? from : undefined, to.amount ? to : undefined, fraction);
}

interface Blending<T> {
  /** Whether one can be mixed with the other. If not, the first leaves before the second comes. */
  readonly areAlike: (a: T, b: T) => boolean;
  /** The like of it that has no effect. */
  readonly idle: (value: T) => T;
  readonly mix: (a: T, b: T, share: number) => T;
}

/** At least one of the two is given. */
function blend<T>(
  { areAlike, idle, mix }: Blending<T>,
  from: T | undefined,
  to: T | undefined,
  fraction: number,
): T {
  const [a, b] = [from ?? idle(to!), to ?? idle(from!)];
  if (areAlike(a, b)) return mix(a, b, fraction);
  return fraction < 0.5 ? mix(a, idle(a), fraction * 2) : mix(idle(b), b, fraction * 2 - 1);
}
