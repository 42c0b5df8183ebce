import { acuteAngle, closestOfAxes, type Axis } from '../../../geometry/analytic/axes';
import { endsOf, isClosed, lengthOf, pointOn, pointsOf, type Arc } from '../../../geometry/analytic/curve';
import { awayFromAxis, footOn } from '../../../geometry/analytic/surface';
import { TURN } from '../../../geometry/angles';
import { ontoLine } from '../../../geometry/closest-point';
import {
  addScaled,
  cross,
  distance,
  dot,
  length,
  lerp,
  normalize,
  perpendicular,
  subtract,
  type Vec3,
} from '../../../geometry/vec3';
import { hasExactPoint, type Target } from '../target';
import { parallelSlack, pin, span, stroke, type Detail, type Reading, type Stroke } from './reading';

/** A sheet has only the first two axes. */
export function partsAlongAxes(from: Vec3, to: Vec3, axisCount: number): Detail[] {
  return ['X', 'Y', 'Z']
    .slice(0, axisCount)
    .map((name, axis) => ({ name, value: Math.abs(to[axis] - from[axis]) }));
}

export function readDistance(a: Target, b: Target, axisCount: number): Reading {
  const [from, to] = [a.point, b.point];
  const corners = [a, pin(a, [to[0], from[1], from[2]]), pin(b, [to[0], to[1], from[2]]), b];
  const details = partsAlongAxes(from, to, axisCount);
  const value = distance(from, to);
  const isAlongAxis = details.some((part) => part.value > value * (1 - 1e-6));
  const legs = (['x', 'y', 'z'] as const)
    .slice(0, isAlongAxis ? 0 : axisCount)
    .map((role, axis): Stroke => ({ role, points: corners.slice(axis, axis + 2) }));
  const plane = [b, a]
    .map(({ face }) => (face?.isFacet ? null : face?.surface))
    .find((each) => each?.type === 'plane');
  if (plane)
    details.push({ name: 'Square to the face', value: Math.abs(dot(subtract(to, from), plane.axis)) });
  return { value, details, isExact: hasExactPoint(a) && hasExactPoint(b), ...span(a, b, ...legs) };
}

export function readLength(target: Target, axisCount: number): Reading {
  const curve = target.curve!;
  const middle = pin(target, pointOn(curve, 0.5));
  return {
    value: lengthOf(curve),
    details:
      curve.type === 'arc'
        ? [{ name: 'Radius', value: curve.radius }, ...sweepOf(curve)]
        : curve.type === 'line'
          ? partsAlongAxes(curve.from, curve.to, axisCount)
          : [],
    isExact: target.isExact,
    strokes: [stroke('main', target, pointsOf(curve))],
    ends: endsOf(curve).map((end) => pin(target, end)),
    label: [middle, middle],
  };
}

function sweepOf(arc: Arc): Detail[] {
  return isClosed(arc) ? [] : [{ name: 'Arc angle', value: arc.sweep, isAngle: true }];
}

/** The circle of a round edge, or that of a round face through the target's point. Of a torus, that of its tube. */
function circleOf({ curve, face, point }: Target): Arc {
  if (curve?.type === 'arc') return curve;
  const surface = face!.surface!;
  const { type, origin, axis } = surface;
  const { normal } = footOn(surface, point);
  const through = (centre: Vec3, about: Vec3): Arc => {
    const radius =
      type === 'torus' ? surface.second : type === 'cone' ? distance(centre, point) : surface.radius;
    return { type: 'arc', centre, axis: about, radius, from: point, sweep: TURN };
  };
  if (type === 'sphere') return through(origin, perpendicular(normal));
  if (type !== 'torus') return through(ontoLine(point, origin, axis), axis);
  return through(
    addScaled(point, normal, -surface.second),
    normalize(cross(axis, awayFromAxis(surface, point))),
  );
}

export function readRound(target: Target, kind: 'diameter' | 'radius'): Reading {
  const circle = circleOf(target);
  const { centre, radius } = circle;
  const rim = target.snap === 'centre' ? pointOn(circle, 0.5) : target.point;
  const isDiameter = kind === 'diameter';
  return {
    value: isDiameter ? 2 * radius : radius,
    details: [
      isDiameter ? { name: 'Radius', value: radius } : { name: 'Diameter', value: 2 * radius },
      ...sweepOf(circle),
    ],
    isExact: target.isExact,
    ...span(
      pin(target, isDiameter ? lerp(rim, centre, 2) : centre),
      pin(target, rim),
      stroke('guide', target, pointsOf(circle)),
    ),
  };
}

export function axisOf(target: Target): Axis {
  const { centre, axis } = circleOf(target);
  return { origin: centre, axis };
}

export function readSpacing(a: Target, b: Target, axisCount: number): Reading {
  const [first, second] = [axisOf(a), axisOf(b)];
  const [circleA, circleB] = [circleOf(a), circleOf(b)];
  const [from, to] = closestOfAxes(first, second, first.origin, parallelSlack(a, b));
  const isParallel = length(cross(first.axis, second.axis)) <= parallelSlack(a, b);
  const value = distance(from, to);
  const between = value - circleA.radius - circleB.radius;
  return {
    value,
    details: isParallel
      ? [
          ...partsAlongAxes(from, to, axisCount),
          ...(between > 0 ? [{ name: 'Between the edges', value: between }] : []),
        ]
      : [{ name: 'Angle of the axes', value: acuteAngle(first.axis, second.axis), isAngle: true }],
    remark: isParallel ? undefined : 'The axes are not parallel, so this is where they pass closest.',
    isExact: a.isExact && b.isExact,
    ...span(
      pin(a, from),
      pin(b, to),
      stroke('guide', a, pointsOf(circleA)),
      stroke('guide', b, pointsOf(circleB)),
      stroke('guide', a, [first.origin, from]),
      stroke('guide', b, [second.origin, to]),
    ),
  };
}
