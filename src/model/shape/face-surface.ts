import { footOn, SURFACE_TYPES, type Surface } from '../../geometry/analytic/surface';
import { triangleAt } from '../../geometry/triangles';
import { distance } from '../../geometry/vec3';
import type { Feature } from './features';
import type { Mesh } from '../mesh';

/** A CAD face's true surface. Null if that has no closed form. */
export function surfaceOf(face: Feature, mesh: Pick<Mesh, 'positions' | 'triangles'>): Surface | null {
  const type = SURFACE_TYPES.find((each) => each === face.type);
  if (!type) return null;
  const { origin, axis, radius, second, first, count } = face;
  const surface: Surface = { type, origin, axis, radius, second };
  if (type !== 'cone' || count === 0) return surface;
  // The feature says neither which way it widens, nor on which side of its apex it lies.
  const corners = triangleAt(mesh.positions, mesh.triangles, first);
  const miss = (cone: Surface): number =>
    corners.reduce((sum, corner) => sum + distance(corner, footOn(cone, corner).point), 0);
  return [1, -1]
    .flatMap((side) => [1, -1].map((way) => ({ ...surface, radius: side * radius, second: way * second })))
    .reduce((best, each) => (miss(each) < miss(best) ? each : best));
}
