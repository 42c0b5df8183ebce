import { diagonalOfPoints } from '../box';
import type { Vec3 } from '../vec3';
import type { Domain } from './domain';
import { pointsOf, type Loop } from './loops';
import { crossingsAt, rangeOf } from './planar';
import { forFeature, type Quality } from './quality';
import { pointAt, type Surface } from './surface';

/** A swept surface may have no end, so it is cut to the face that `boundary` outlines. */
export interface FaceExtent {
  readonly boundary: readonly Vec3[];
  readonly tolerance: number;
}

/** Worked out on demand, since most faces are on planes and cylinders, which do not ask. */
export class ExtentOfLoops implements FaceExtent {
  constructor(
    private readonly loops: readonly Loop[],
    private readonly quality: Quality,
  ) {}

  get boundary(): Vec3[] {
    return this.loops.flatMap(pointsOf);
  }

  get tolerance(): number {
    return forFeature(this.quality, diagonalOfPoints(this.boundary)).deflection / 10;
  }
}

const SHARES = [0.02, 0.27, 0.51, 0.76, 0.98];

/** Points spread over a face. Its edges alone do not show how large it is: a ball may have only a pinhole. */
export function spreadOverFace(surface: Surface, [outer]: Domain): Vec3[] {
  const points = outer.map(({ point }) => point);
  const [low, high] = rangeOf(outer, 1);
  for (const share of SHARES) {
    const v = low + (high - low) * share;
    const [start, end] = crossingsAt([outer], v);
    if (end > start)
      for (const along of SHARES) points.push(pointAt(surface, start + (end - start) * along, v));
  }
  return points;
}
