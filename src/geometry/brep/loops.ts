import type { Vec3 } from '../vec3';
import type { Edge } from './edge';

export interface EdgeUse {
  readonly edge: Edge;
  readonly forward: boolean;
}

/** Seen from outside the solid, a loop has its face on the left. */
export type Loop = readonly EdgeUse[];

/** A face could not be meshed. `coarse` lists the edges whose finer sampling may help. */
export class FaceError extends Error {
  constructor(
    message: string,
    readonly coarse: readonly Edge[] = [],
  ) {
    super(message);
  }
}

/** A face goes around its surface, and has a rim at one end only. One of `arcs`, turned the other way, might make another. */
export class EndlessFace extends FaceError {
  constructor(readonly arcs: readonly Edge[]) {
    super('it has no end');
  }
}

/** A face is far larger than its body was thought to be, and would be meshed far too finely. */
export class OutsizeFace extends FaceError {
  constructor(readonly points: readonly Vec3[]) {
    super('it reaches far beyond its edges');
  }
}

export function reversed(loop: Loop): Loop {
  return loop.map(({ edge, forward }) => ({ edge, forward: !forward })).reverse();
}

export function pointsOf(loop: Loop): Vec3[] {
  const all: Vec3[] = [];
  for (const {
    edge: { points },
    forward,
  } of loop) {
    for (let step = 0, last = points.length - 1; step < last; step++)
      all.push(points[forward ? step : last - step]);
  }
  return all;
}

/**
 * Takes out each edge that a face runs along twice: a seam, or a bridge to a hole. Some exporters write them and
 * some do not, and without them all closed surfaces can be cut open in one way.
 */
export function withoutSeams(loops: readonly Loop[]): readonly Loop[] {
  const seen = new Set<Edge>();
  if (loops.every((loop) => loop.every(({ edge }) => !seen.has(edge) && seen.add(edge)))) return loops;
  const uses = loops.flat();
  const next: number[] = [];
  for (const { length } of loops) {
    const first = next.length;
    for (let at = 1; at <= length; at++) next.push(first + (at % length));
  }
  const firstUse = new Map<Edge, number>();
  const twin = new Map<number, number>();
  uses.forEach(({ edge }, at) => {
    const other = firstUse.get(edge);
    if (other === undefined) return void firstUse.set(edge, at);
    twin.set(at, other).set(other, at);
    firstUse.delete(edge);
  });

  const taken = new Set(twin.keys());
  const result: Loop[] = [];
  for (let start = 0; start < uses.length; start++) {
    const loop: EdgeUse[] = [];
    for (let at = start; !taken.has(at);) {
      taken.add(at);
      loop.push(uses[at]);
      // Where the loop would turn into a seam, it carries on from where the seam comes back.
      for (at = next[at]; twin.has(at);) at = next[twin.get(at)!];
    }
    if (loop.length > 0) result.push(loop);
  }
  return result;
}
