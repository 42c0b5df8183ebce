import { mix } from '../geometry/easing';
import { distance, lerp } from '../geometry/vec3';
import type { Pose } from './pose';
import { shortestTurn } from './turn';

/** A move from one pose to another. Times are in milliseconds. */
export interface Glide {
  readonly from: Pose;
  readonly to: Pose;
  /** The field of view at the start and at the end. */
  readonly fovs: readonly [number, number];
  readonly start: number;
  readonly duration: number;
}

/** Follows the clock and not the frames, so it takes as long on any GPU. Null once it is over. */
export function during(glide: Glide, now: number): { pose: Pose; fov: number } | null {
  const { from, to, fovs, start, duration } = glide;
  if (now >= start + duration) return null;
  const eased = 1 - (1 - Math.max(0, now - start) / duration) ** 3;
  const turns = distance(from.forward, to.forward) + distance(from.up, to.up) >= 1e-9;
  const { forward, up } = turns ? shortestTurn(from, to).at(eased) : to;
  const [pivot, offset] = [lerp(from.pivot, to.pivot, eased), lerp(from.offset, to.offset, eased)];
  return { pose: { pivot, offset, forward, up }, fov: mix(...fovs, eased) };
}
