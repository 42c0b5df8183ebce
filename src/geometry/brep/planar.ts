import type { Edge } from './edge';
import type { Corner } from './outline';
import type { Uv } from './surface';

function side(a: Uv, b: Uv, point: Uv): number {
  return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]);
}

/** Segments that only touch do not cross. */
export function segmentsCross(a: Uv, b: Uv, c: Uv, d: Uv): boolean {
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

/** Where the sides of some polygons cross the line at height `v`, in order. */
export function crossingsAt(polygons: readonly (readonly Corner[])[], v: number): number[] {
  const found: number[] = [];
  for (const corners of polygons) {
    for (let at = 0, before = corners.length - 1; at < corners.length; before = at++) {
      const a = corners[before].uv;
      const b = corners[at].uv;
      if (a[1] > v !== b[1] > v) found.push(a[0] + ((v - a[1]) / (b[1] - a[1])) * (b[0] - a[0]));
    }
  }
  return found.sort((a, b) => a - b);
}

export function encloses(corners: readonly Corner[], [u, v]: Uv): boolean {
  return crossingsAt([corners], v).filter((crossing) => crossing < u).length % 2 === 1;
}

export function rangeOf(corners: readonly Corner[], direction: number): [low: number, high: number] {
  let [low, high] = [Infinity, -Infinity];
  for (const { uv } of corners) {
    if (uv[direction] < low) low = uv[direction];
    if (uv[direction] > high) high = uv[direction];
  }
  return [low, high];
}

/** The curved edges whose chords cross another side of the polygons. */
export function crossingEdges(polygons: readonly (readonly Corner[])[]): Edge[] {
  const sides = polygons.flatMap((corners) =>
    corners.map(({ uv, edge }, at) => {
      const end = corners[(at + 1) % corners.length].uv;
      return { edge, from: uv[0] < end[0] ? uv : end, to: uv[0] < end[0] ? end : uv };
    }),
  );
  sides.sort((a, b) => a.from[0] - b.from[0]);
  const found = new Set<Edge | null>();
  sides.forEach(({ edge, from, to }, at) => {
    for (let other = at + 1; other < sides.length && sides[other].from[0] <= to[0]; other++) {
      if (segmentsCross(from, to, sides[other].from, sides[other].to)) found.add(edge).add(sides[other].edge);
    }
  });
  return [...found].filter((edge): edge is Edge => edge !== null && !edge.isStraight);
}
