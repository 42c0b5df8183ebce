import { closestToPoint } from '../closest-point';
import { distance, type Vec3 } from '../vec3';
import { chordsFor, type Quality } from './quality';
import { pointAt, type Surface, type Uv } from './surface';

const MOST_PROBES = 96;

export function between(from: Uv, to: Uv, share: number): Uv {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** How many chords the surface needs along a straight path through its parameter plane. Not rounded. */
export function chordsAlong(surface: Surface, from: Uv, to: Uv, quality: Quality): number {
  const piecesIn = (direction: 0 | 1): number => {
    const [low, high] = [Math.min(from[direction], to[direction]), Math.max(from[direction], to[direction])];
    if (surface.breaks) return surface.breaks[direction].filter((at) => at > low && at < high).length;
    return surface.periods[direction] ? Math.ceil(high - low) : 0;
  };
  const arcs = Math.min(MOST_PROBES, Math.max(surface.breaks ? 4 : 3, piecesIn(0), piecesIn(1)));
  const at = (step: number): Vec3 => pointAt(surface, ...between(from, to, step / arcs));
  let chords = 0;
  let start = at(0);
  for (let arc = 0; arc < arcs; arc++) {
    const [middle, end] = [at(arc + 0.5), at(arc + 1)];
    chords += chordsFor(
      distance(middle, closestToPoint([start, end], middle)),
      distance(start, end),
      quality,
    );
    start = end;
  }
  return chords;
}
