import { closestToPoint } from '../closest-point';
import { distance, type Vec3 } from '../vec3';
import { chordsFor, type Quality } from './quality';
import { breaksBetween, pointAt, type Surface, type Uv } from './surface';

const MOST_PROBES = 512;
const MOST_CHORDS = 2000;
const DEEPEST_HALVING = 4;

export function between(from: Uv, to: Uv, share: number): Uv {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** Points that divide a straight path into `least` chords or more, closest where it bends most. */
export function stepsAlong(surface: Surface, from: Uv, to: Uv, quality: Quality, least = 1): Uv[] {
  // The triangles beside the path stray further than it does.
  const wanted = { ...quality, deflection: quality.deflection / 2 };
  const count = Math.ceil(Math.max(least, chordsAlong(surface, from, to, wanted)) - 0.01);
  const steps: Uv[] = [];
  const addAfter = (start: Uv, end: Uv, depth: number): void => {
    const middle = between(start, end, 0.5);
    const [a, point, b] = [start, middle, end].map((uv) => pointAt(surface, ...uv));
    const strays = distance(point, closestToPoint([a, b], point)) > 1.2 * wanted.deflection;
    if (!strays || depth === DEEPEST_HALVING || count === MOST_CHORDS) return void steps.push(end);
    addAfter(start, middle, depth + 1);
    addAfter(middle, end, depth + 1);
  };
  for (let step = 0; step < count; step++)
    addAfter(between(from, to, step / count), between(from, to, (step + 1) / count), 0);
  return steps.slice(0, -1);
}

/** How many chords the surface needs along a straight path through its parameter plane. Not rounded. */
export function chordsAlong(surface: Surface, from: Uv, to: Uv, quality: Quality): number {
  const piecesIn = (direction: 0 | 1): number => {
    const [low, high] = [Math.min(from[direction], to[direction]), Math.max(from[direction], to[direction])];
    if (surface.breaks) return breaksBetween(surface, direction, low, high).length;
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
  return chords < MOST_CHORDS ? chords : MOST_CHORDS;
}
