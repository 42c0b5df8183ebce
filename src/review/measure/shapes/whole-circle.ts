import type { Arc } from '../../../geometry/analytic/curve';
import { TURN } from '../../../geometry/angles';
import { cross, distance, length, type Vec3 } from '../../../geometry/vec3';
import type { Edge } from './shape';

/** As a share of the radius, or in radians: how well the pieces of one circle agree. */
const [EXACT, RECOVERED] = [1e-6, 1e-3];

/** Many programs write a circle as two or more arcs. Gives all of it if `edge` is one of those, and otherwise `edge`. */
export function wholeCircle(edge: Edge, edgesAt: (point: Vec3) => Edge[]): Edge {
  const { curve } = edge;
  if (curve.type !== 'arc' || edge.ends.length === 0) return edge;
  const slack = edge.isExact ? EXACT : RECOVERED;
  const isOnCircle = (other: Edge): other is Edge & { curve: Arc } =>
    other.curve.type === 'arc' &&
    distance(other.curve.centre, curve.centre) + Math.abs(other.curve.radius - curve.radius) <=
      slack * curve.radius &&
    length(cross(other.curve.axis, curve.axis)) <= slack;

  // By first segment. A map's loop also visits what is added on the way.
  const found = new Map([[edge.segments[0], { ...edge, curve }]]);
  for (const { ends } of found.values())
    for (const next of ends.flatMap(edgesAt).filter(isOnCircle))
      if (!found.has(next.segments[0])) found.set(next.segments[0], next);

  // In the file's order, so that the circle is the same from whichever piece it is found.
  const pieces = [...found.values()].sort((a, b) => a.segments[0] - b.segments[0]);
  const sweep = pieces.reduce((sum, piece) => sum + piece.curve.sweep, 0);
  if (Math.abs(sweep - TURN) > slack * TURN) return edge;
  return {
    curve: { ...pieces[0].curve, sweep: TURN },
    ends: [],
    segments: pieces.flatMap(({ segments }) => segments),
    isExact: pieces.every(({ isExact }) => isExact),
  };
}
