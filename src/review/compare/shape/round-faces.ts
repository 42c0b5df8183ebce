import {
  IDENTITY,
  multiply,
  transformDirection,
  transformPoint,
  uniformScale,
  type Affine,
} from '../../../geometry/affine';
import { ontoLine } from '../../../geometry/closest-point';
import { distance, normalize, vec3At, type Vec3 } from '../../../geometry/vec3';
import { featuresIn, type FeatureType } from '../../../model/shape/features';
import type { Form } from './form';

interface RoundFace {
  readonly type: FeatureType;
  readonly origin: Vec3;
  readonly axis: Vec3;
  readonly radius: number;
  /** A few of its vertices, from end to end. */
  readonly points: readonly Vec3[];
}

const POINTS_A_FACE = 5;
/** A face whose surface is further off than this share of its radius is another face altogether. */
const SAME_FACE = 0.03;

function roundFacesOf({ pieces }: Form, transform: Affine): RoundFace[] {
  return pieces.flatMap(({ definition: { features, mesh, accuracy }, placement }) => {
    const [m, scale] = [multiply(transform, placement), uniformScale(placement)];
    if (!features || accuracy !== 'exact' || scale === null) return [];
    return featuresIn(features.face)
      .filter(({ type, count }) => (type === 'cylinder' || type === 'sphere') && count > 0)
      .map(({ type, first, count, radius, origin, axis }) => ({
        type,
        radius: radius * scale,
        origin: transformPoint(m, origin),
        axis: normalize(transformDirection(m, axis)),
        points: Array.from({ length: POINTS_A_FACE }, (_, at) => {
          const corner = first * 3 + Math.floor((at * count * 3) / POINTS_A_FACE);
          return transformPoint(m, vec3At(mesh.positions, mesh.triangles[corner] * 3));
        }),
      }));
  });
}

function offSurface({ type, origin, axis, radius }: RoundFace, point: Vec3): number {
  return Math.abs(distance(point, type === 'sphere' ? origin : ontoLine(point, origin, axis)) - radius);
}

/**
 * How far the true bores, shafts and balls of one form lie from the other's at most. This sees a change that is
 * smaller than the sag of their facets. Faces that have no like in the other are left to the meshes.
 */
export function roundFaceOffset(from: Form, onto: Form, transform: Affine, tolerance: number): number {
  const theirs = roundFacesOf(onto, IDENTITY);
  let largest = 0;
  if (theirs.length === 0) return 0;
  for (const [index, { type, radius, points }] of roundFacesOf(from, transform).entries()) {
    const limit = SAME_FACE * radius;
    let least = limit;
    // Starting at the same number finds the face at once where the order was kept.
    for (let at = 0; at < theirs.length && least > tolerance; at++) {
      const other = theirs[(index + at) % theirs.length];
      if (
        other.type !== type ||
        Math.abs(other.radius - radius) > least ||
        offSurface(other, points[0]) > least
      )
        continue;
      least = Math.min(least, Math.max(...points.map((point) => offSurface(other, point))));
    }
    if (least < limit) largest = Math.max(largest, least);
  }
  return largest;
}
