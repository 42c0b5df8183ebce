import { acuteAngle, angleBetween, closestOfAxes, type Axis } from '../../../geometry/analytic/axes';
import { pointsOf } from '../../../geometry/analytic/curve';
import { ontoPlane } from '../../../geometry/closest-point';
import {
  addScaled,
  cross,
  distance,
  dot,
  length,
  normalize,
  perpendicular,
  scale,
  subtract,
  type Vec3,
} from '../../../geometry/vec3';
import { hasExactPoint, type Target } from '../target';
import { CannotMeasure, parallelSlack, pin, stroke, type Reading } from './reading';
import { axisOf } from './sizes';

/** The arc is drawn at this share of the shorter arm. */
const ARC_SHARE = 0.6;

/** A straight edge, the axis of a round face, or a plane by its normal; each through the place that was picked. */
function armOf(target: Target): Axis & { readonly isPlane: boolean } {
  const { curve, face, point } = target;
  if (curve?.type === 'line')
    return { origin: point, axis: normalize(subtract(curve.to, curve.from)), isPlane: false };
  if (face?.surface?.type === 'plane') return { origin: point, axis: face.surface.axis, isPlane: true };
  return { ...axisOf(target), isPlane: false };
}

/** The angle at `apex` between two directions, with arms of the given lengths. */
function corner(
  at: Target,
  apex: Vec3,
  arms: readonly (readonly [Target, Vec3, number])[],
  isExact: boolean,
): Reading {
  const [[, from], [, to]] = arms;
  const value = angleBetween(from, to);
  const reaches = arms.map(([, , reach]) => reach);
  const radius = ARC_SHARE * Math.max(Math.min(...reaches), Math.max(...reaches) / 4);
  const axis = length(cross(from, to)) > 1e-9 ? normalize(cross(from, to)) : flatNormal(from);
  const arc = pointsOf({
    type: 'arc',
    centre: apex,
    axis,
    radius,
    from: addScaled(apex, from, radius),
    sweep: value,
  });
  const middle = [(arc.length - 1) >> 1, arc.length >> 1].map((index) => pin(at, arc[index]));
  const tips = arms.map(([target, way, reach]) => pin(target, addScaled(apex, way, Math.max(reach, radius))));
  return {
    value,
    details: [{ name: 'Supplement', value: Math.PI - value, isAngle: true }],
    isExact,
    strokes: [{ role: 'guide', points: [tips[0], pin(at, apex), tips[1]] }, stroke('main', at, arc)],
    ends: [tips[0], pin(at, apex), tips[1]],
    label: [middle[0], middle[1]],
  };
}

/** A straight angle has no plane of its own. One that can lie on a sheet does. */
function flatNormal(direction: Vec3): Vec3 {
  return direction[2] === 0 ? [0, 0, 1] : perpendicular(direction);
}

/** At the second of three points. */
export function readCorner(a: Target, apex: Target, b: Target): Reading {
  const arms = [a, b].map(
    (end) => [end, normalize(subtract(end.point, apex.point)), distance(end.point, apex.point)] as const,
  );
  if (arms.some(([, , reach]) => reach === 0))
    throw new CannotMeasure('The corner of an angle must be apart from its ends.');
  return corner(apex, apex.point, arms, [a, apex, b].every(hasExactPoint));
}

/** Of the angles that two faces or edges make, the one whose sides were picked. */
export function readAngle(a: Target, b: Target): Reading {
  const [first, second] = [armOf(a), armOf(b)];
  if (first.isPlane && !second.isPlane) return readAngle(b, a);
  const isExact = a.isExact && b.isExact;
  const apart = acuteAngle(first.axis, second.axis);
  const lean = first.isPlane === second.isPlane ? apart : Math.PI / 2 - apart;
  if (lean <= parallelSlack(a, b)) {
    const ends = [pin(a, a.point), pin(b, b.point)] as const;
    return {
      value: lean,
      details: [],
      remark: 'They are parallel.',
      isExact,
      strokes: [{ role: 'guide', points: ends }],
      ends,
      label: ends,
    };
  }
  const along = (target: Target, apex: Vec3, way: Vec3, toward: Vec3): [Target, Vec3, number] => {
    const reach = dot(subtract(toward, apex), way);
    return [target, scale(way, reach < 0 ? -1 : 1), Math.abs(reach)];
  };
  if (!second.isPlane) {
    const [apex] = closestOfAxes(first, second, first.origin, 0);
    return corner(
      a,
      apex,
      [along(a, apex, first.axis, first.origin), along(b, apex, second.axis, second.origin)],
      isExact,
    );
  }
  // Between two planes, the first arm runs straight down the one to the line where they meet.
  const hinge = normalize(cross(first.axis, second.axis));
  const way = first.isPlane ? cross(hinge, first.axis) : first.axis;
  const apex = addScaled(
    first.origin,
    way,
    dot(subtract(second.origin, first.origin), second.axis) / dot(way, second.axis),
  );
  const [flat, toward] = first.isPlane
    ? [cross(hinge, second.axis), second.origin]
    : [
        apart > 1e-9 ? cross(hinge, second.axis) : perpendicular(way),
        ontoPlane(first.origin, apex, second.axis),
      ];
  const [, onSecond, reach] = along(b, apex, flat, toward);
  const arm = along(a, apex, way, first.origin);
  return corner(a, apex, [arm, [b, onSecond, reach || arm[2]]], isExact);
}
