import { determinant, transformDirection, transformPoint, type Affine } from '../affine';
import { TURN } from '../angles';
import { closestToPoint, ontoPlane } from '../closest-point';
import { addScaled, cross, distance, dot, lerp, normalize, scale, subtract, type Vec3 } from '../vec3';

export interface Line {
  readonly type: 'line';
  readonly from: Vec3;
  readonly to: Vec3;
}

/** It runs from `from`, anticlockwise about `axis`, through `sweep` radians. */
export interface Arc {
  readonly type: 'arc';
  readonly centre: Vec3;
  readonly axis: Vec3;
  readonly radius: number;
  readonly from: Vec3;
  readonly sweep: number;
}

/** Any other curve. Its length may be known better than its points give it. */
export interface FreeCurve {
  readonly type: 'curve';
  readonly points: readonly Vec3[];
  readonly length: number;
}

export type Curve = Line | Arc | FreeCurve;

/** A drawn arc has a side for each of this many radians. */
const DRAWN_STEP = TURN / 96;

export function lengthOfPoints(points: readonly Vec3[]): number {
  return points.reduce((sum, point, at) => sum + distance(point, points[Math.max(0, at - 1)]), 0);
}

export function lengthOf(curve: Curve): number {
  if (curve.type === 'line') return distance(curve.from, curve.to);
  return curve.type === 'arc' ? curve.radius * curve.sweep : curve.length;
}

export function isClosed(curve: Curve): boolean {
  if (curve.type === 'arc') return curve.sweep > TURN - 1e-6;
  return curve.type === 'curve' && distance(curve.points[0], curve.points.at(-1)!) <= curve.length * 1e-6;
}

/** The point at a fraction of its length. */
export function pointOn(curve: Curve, fraction: number): Vec3 {
  if (curve.type === 'line') return lerp(curve.from, curve.to, fraction);
  if (curve.type === 'arc') {
    const [spoke, angle] = [subtract(curve.from, curve.centre), curve.sweep * fraction];
    return addScaled(
      addScaled(curve.centre, spoke, Math.cos(angle)),
      cross(curve.axis, spoke),
      Math.sin(angle),
    );
  }
  const { points } = curve;
  let left = lengthOfPoints(points) * fraction;
  for (let at = 1; at < points.length; at++) {
    const step = distance(points[at - 1], points[at]);
    if (left < step) return lerp(points[at - 1], points[at], left / step);
    left -= step;
  }
  return points.at(-1)!;
}

/** A closed curve has none. */
export function endsOf(curve: Curve): Vec3[] {
  return isClosed(curve) ? [] : [pointOn(curve, 0), pointOn(curve, 1)];
}

/** Points to draw it by. */
export function pointsOf(curve: Curve): readonly Vec3[] {
  if (curve.type === 'curve') return curve.points;
  const sides = curve.type === 'arc' ? Math.ceil(curve.sweep / DRAWN_STEP) || 1 : 1;
  return Array.from({ length: sides + 1 }, (_, at) => pointOn(curve, at / sides));
}

/** How far anticlockwise about an axis one direction is from another, from 0 to a whole turn. */
export function angleAbout(axis: Vec3, from: Vec3, to: Vec3): number {
  return (Math.atan2(dot(cross(from, to), axis), dot(from, to)) + TURN) % TURN;
}

export function nearestOf(points: readonly Vec3[], target: Vec3): Vec3 {
  return points.reduce((best, each) => (distance(each, target) < distance(best, target) ? each : best));
}

export function closestOnCurve(curve: Curve, target: Vec3): Vec3 {
  if (curve.type !== 'arc') {
    const points = pointsOf(curve);
    return nearestOf(
      points.slice(1).map((to, at) => closestToPoint([points[at], to], target)),
      target,
    );
  }
  const { centre, axis, from, sweep } = curve;
  const angle = angleAbout(axis, subtract(from, centre), subtract(ontoPlane(target, centre, axis), centre));
  return angle <= sweep ? pointOn(curve, angle / sweep) : nearestOf([from, pointOn(curve, 1)], target);
}

/** The placement may turn, mirror and scale, but not stretch. */
export function placeCurve(curve: Curve, placement: Affine, factor: number): Curve {
  const place = (point: Vec3): Vec3 => transformPoint(placement, point);
  if (curve.type === 'line') return { type: 'line', from: place(curve.from), to: place(curve.to) };
  if (curve.type === 'curve')
    return { type: 'curve', points: curve.points.map(place), length: curve.length * factor };
  const axis = transformDirection(placement, curve.axis);
  return {
    ...curve,
    centre: place(curve.centre),
    axis: normalize(scale(axis, Math.sign(determinant(placement)))),
    radius: curve.radius * factor,
    from: place(curve.from),
  };
}
