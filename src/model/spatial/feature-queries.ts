import { transformDirection, transformPoint, uniformScale } from '../../geometry/affine';
import { boxAround } from '../../geometry/box';
import { closestToPoint } from '../../geometry/closest-point';
import { boxRegion, regionInFrame } from '../../geometry/region';
import { distance, length, normalize, vec3At, type Vec3 } from '../../geometry/vec3';
import { edgeIndexOf } from './edge-index';
import {
  featureAt,
  featureCount,
  featureHolding,
  type Feature,
  type FeatureKind,
  type FeatureType,
} from '../shape/features';
import { assertPart, definitionOf, placementOf, type Model } from '../model';

/** One CAD face or edge. */
export interface FeatureRef {
  /** The part that has it or, in a part of several bodies, the body. */
  readonly part: number;
  readonly kind: FeatureKind;
  readonly index: number;
}

/** In world coordinates. What does not apply to its type is absent. */
export interface FeatureInfo extends FeatureRef {
  readonly type: FeatureType;
  readonly area?: number;
  readonly length?: number;
  /** Of a cylinder, a sphere or a circle, or the centre line of a torus. */
  readonly radius?: number;
  /** Of a torus's tube. */
  readonly minorRadius?: number;
  /** Between a cone's side and its axis, in radians. */
  readonly halfAngle?: number;
  readonly semiAxes?: readonly [number, number];
  /** Of a cylinder or a cone, any point of its axis. */
  readonly centre?: Vec3;
  /** An axis, a plane's outward normal or a line's direction. */
  readonly axis?: Vec3;
}

export function featureOf(model: Model, { part, kind, index }: FeatureRef): Feature {
  assertPart(model, part);
  const packed = definitionOf(model, part)?.features?.[kind];
  if (!packed || !Number.isInteger(index) || index < 0 || index >= featureCount(packed)) {
    throw new RangeError(`Part ${part} has no ${kind} number ${index}.`);
  }
  return featureAt(packed, index);
}

export function describeFeature(model: Model, { part, kind, index }: FeatureRef): FeatureInfo {
  const { type, size, radius, second, origin, axis } = featureOf(model, { part, kind, index });
  const placement = placementOf(model, part);
  // CAD placements may scale, but never stretch.
  const factor = uniformScale(placement)!;
  const centre = transformPoint(placement, origin);
  const isAny = (...types: FeatureType[]): boolean => types.includes(type);
  return {
    part,
    kind,
    index,
    type,
    ...(kind === 'face' ? { area: size * factor ** 2 } : { length: size * factor }),
    ...(isAny('cylinder', 'sphere', 'torus', 'circle') && { radius: radius * factor }),
    ...(type === 'torus' && { minorRadius: second * factor }),
    ...(type === 'cone' && { halfAngle: second }),
    ...(type === 'ellipse' && { semiAxes: [radius * factor, second * factor] }),
    ...(isAny('cylinder', 'cone', 'sphere', 'torus', 'circle', 'ellipse') && { centre }),
    ...(type !== 'sphere' &&
      length(axis) > 0 && {
        axis: normalize(transformDirection(placement, axis)),
      }),
  };
}

/** The ends of one segment of a part's edges, in the world. */
export function edgeSegment(model: Model, part: number, segment: number): [Vec3, Vec3] {
  const { mesh, edges } = definitionOf(model, part)!;
  const end = (at: number): Vec3 =>
    transformPoint(placementOf(model, part), vec3At(mesh.positions, edges[segment * 2 + at] * 3));
  return [end(0), end(1)];
}

/** The CAD edges of a mesh that come within `reach` of a point, each with its closest point, nearest first. */
export function edgesNear(
  model: Model,
  part: number,
  target: Vec3,
  reach: number,
): { index: number; point: Vec3 }[] {
  const definition = definitionOf(model, part)!;
  const { features } = definition;
  if (!features || featureCount(features.edge) === 0) return [];
  return edgeIndexOf(definition)
    .inRegion(regionInFrame(boxRegion(boxAround(target, reach)), placementOf(model, part)))
    .map((segment) => ({
      index: featureHolding(features.edge, segment),
      point: closestToPoint(edgeSegment(model, part, segment), target),
    }))
    .filter(({ point }) => distance(point, target) <= reach)
    .sort((a, b) => distance(a.point, target) - distance(b.point, target));
}
