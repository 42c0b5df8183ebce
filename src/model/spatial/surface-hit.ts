import { determinant } from '../../geometry/affine';
import { normalOf } from '../../geometry/closest-point';
import type { Ray } from '../../geometry/ray';
import { dot, normalize, scale, type Vec3 } from '../../geometry/vec3';
import { definitionOf, placementOf, type Model } from '../model';
import { featureHolding } from '../shape/features';
import type { PlacedElement } from './spatial-index';

export interface SurfaceHit {
  /** The row that holds the mesh, which may be a helper. */
  readonly part: number;
  readonly point: Vec3;
  /** Out of a solid; toward the ray's origin on an open mesh, a line or a point. */
  readonly normal: Vec3;
  /** The CAD face's number within its body, or else the triangle's within its mesh; null on a line, a point or a cap. */
  readonly face: number | null;
  readonly distance: number;
}

/** The normal on the side that the file calls the front. Mirroring reverses the corners' order. */
export function frontNormal(model: Model, { part, corners }: PlacedElement): Vec3 {
  const normal = normalize(normalOf(corners));
  return determinant(placementOf(model, part)) < 0 ? scale(normal, -1) : normal;
}

export function hitOn(
  model: Model,
  placed: PlacedElement,
  ray: Ray,
  point: Vec3,
  distance: number,
): SurfaceHit {
  const { part, kind, element } = placed;
  if (kind !== 'triangles') return { part, point, distance, normal: scale(ray.direction, -1), face: null };
  const front = frontNormal(model, placed);
  const { solid, features } = definitionOf(model, part)!;
  const reversed = 'signedVolume' in solid ? solid.signedVolume < 0 : dot(front, ray.direction) > 0;
  return {
    part,
    point,
    distance,
    normal: reversed ? scale(front, -1) : front,
    face: features ? featureHolding(features.face, element) : element,
  };
}
