import { endsOf, pointOn, type Arc } from '../../../geometry/analytic/curve';
import { awayFromAxis } from '../../../geometry/analytic/surface';
import { addScaled, distance, length, type Vec3 } from '../../../geometry/vec3';
import { weldEqual } from '../../../geometry/mesh/weld';
import { surfaceOf } from '../../../model/shape/face-surface';
import type { Feature } from '../../../model/shape/features';
import type { MeshWalk } from './mesh-walk';
import type { Edge, Face } from './shape';
import { splitChain } from './split-chain';

export const runOf = ({ first, count }: Feature): number[] =>
  Array.from({ length: count }, (_, at) => first + at);

/** An edge's vertices from end to end. Its segments come in any order, and those of a seam come twice. */
function pointsAlong(walk: MeshWalk, { first, count }: Feature): Vec3[] {
  const ends = Array.from(walk.definition.edges.subarray(first * 2, (first + count) * 2), (vertex) =>
    walk.point(vertex),
  );
  const welded = weldEqual(new Float32Array(ends.flat()));
  const links = ends.map(() => new Set<number>());
  welded.forEach((end, at) => end !== welded[at ^ 1] && links[end].add(welded[at ^ 1]));
  const order = [
    Math.max(
      0,
      links.findIndex(({ size }) => size === 1),
    ),
  ];
  for (let here = order[0]; links[here].size > 0; here = order.at(-1)!) {
    const [next] = links[here];
    links[here].delete(next);
    links[next].delete(here);
    order.push(next);
  }
  return order.length > 1 ? order.map((at) => ends[at]) : ends;
}

function arcOf({ origin, axis, radius, size }: Feature, points: readonly Vec3[]): Arc {
  const startingAt = (end: Vec3): Arc => {
    const from = addScaled(origin, awayFromAxis({ origin, axis }, end), radius);
    return { type: 'arc', centre: origin, axis, radius, from, sweep: size / radius };
  };
  // The feature does not say at which end it starts. From the wrong one, it would go round the other side.
  const middle = pointOn({ type: 'curve', points, length: size }, 0.5);
  const [forward, backward] = [startingAt(points[0]), startingAt(points.at(-1)!)];
  const miss = (arc: Arc): number => distance(pointOn(arc, 0.5), middle);
  return miss(forward) <= miss(backward) ? forward : backward;
}

export function cadEdge(walk: MeshWalk, feature: Feature): Edge {
  const { type, origin, axis, size } = feature;
  const [segments, points] = [runOf(feature), pointsAlong(walk, feature)];
  const exact = (curve: Edge['curve']): Edge => ({ curve, ends: endsOf(curve), segments, isExact: true });
  if (type === 'circle') return exact(arcOf(feature, points));
  if (type !== 'ellipse' && type !== 'parabola' && type !== 'hyperbola' && length(axis) > 0)
    return exact({ type: 'line', from: origin, to: addScaled(origin, axis, size) });
  // Some programs write every circle as a spline.
  const pieces =
    type === 'spline' ? splitChain(points, distance(points[0], points.at(-1)!) <= walk.noise, walk) : [];
  if (pieces.length === 1 && pieces[0].curve.type === 'arc')
    return { ...pieces[0], segments, isExact: false };
  return exact({ type: 'curve', points, length: size });
}

/** Null if its surface has no closed form. */
export function cadFace(walk: MeshWalk, feature: Feature): Face | null {
  const surface = surfaceOf(feature, walk.definition.mesh);
  return surface && { surface, triangles: runOf(feature), isExact: true };
}
