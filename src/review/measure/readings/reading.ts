import type { Vec3 } from '../../../geometry/vec3';
import type { Target } from '../target';

/** A point that moves with one of the things measured: when the model is exploded, or seen through a viewport. */
export interface Pinned {
  readonly point: Vec3;
  readonly owner: number;
}

/** A `main` stroke is what the number is of; the axes are the parts of a distance. */
export interface Stroke {
  readonly role: 'main' | 'guide' | 'x' | 'y' | 'z';
  readonly points: readonly Pinned[];
}

export interface Detail {
  readonly name: string;
  /** A length, unless it is an angle in radians. */
  readonly value: number;
  readonly isAngle?: boolean;
}

/** A number, and the figure that shows what it is of. */
export interface Reading {
  readonly value: number;
  readonly details: readonly Detail[];
  readonly isExact: boolean;
  /** Such as 'One is inside the other'. */
  readonly remark?: string;
  readonly strokes: readonly Stroke[];
  /** The points that it was taken between. */
  readonly ends: readonly Pinned[];
  /** What was picked, where that is not its ends. */
  readonly picked?: readonly Pinned[];
  /** It lies halfway between these. */
  readonly label: readonly [Pinned, Pinned];
}

/** What was picked does not have such a measure. The message says why. */
export class CannotMeasure extends Error {
  override readonly name = 'CannotMeasure';
}

export function pin({ owner }: Pick<Target, 'owner'>, point: Vec3): Pinned {
  return { point, owner };
}

export function stroke(role: Stroke['role'], target: Pick<Target, 'owner'>, points: readonly Vec3[]): Stroke {
  return { role, points: points.map((point) => pin(target, point)) };
}

/** The figure of a length between two points. */
export function span(
  from: Pinned,
  to: Pinned,
  ...more: Stroke[]
): Pick<Reading, 'strokes' | 'ends' | 'label'> {
  const ends = [pin(from, from.point), pin(to, to.point)] as const;
  return { strokes: [...more, { role: 'main', points: ends }], ends, label: ends };
}

/** In radians: how far from parallel two things may be and count as parallel. */
export function parallelSlack(a: Target, b: Target): number {
  return a.isExact && b.isExact ? 1e-6 : 5e-4;
}
