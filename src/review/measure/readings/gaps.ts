import { acuteAngle, closestOfAxes } from '../../../geometry/analytic/axes';
import { awayFromAxis, type Surface } from '../../../geometry/analytic/surface';
import { boxOfPoints, diagonal } from '../../../geometry/box';
import { buildElementBvh } from '../../../geometry/bvh/bvh';
import { ontoLine, ontoPlane } from '../../../geometry/closest-point';
import type { Body } from '../../../geometry/proximity/bodies';
import { leastDistance } from '../../../geometry/proximity/least-distance';
import { addScaled, distance, normalize, subtract } from '../../../geometry/vec3';
import { isHollow, type Target, type TargetFace } from '../target';
import { CannotMeasure, parallelSlack, pin, span, stroke, type Detail, type Reading } from './reading';
import { trimmedFace } from './trimmed-face';
import { closestOfFaces } from './true-distance';

type Figures = Omit<Reading, 'isExact'>;

/** Planes and cylinders that are parallel are measured square to both, whether or not they face each other. */
export function readGap(a: Target, b: Target): Reading {
  const [faceA, faceB] = [a.face!, b.face!];
  if (a.owner === b.owner && faceA.shapes.faceAt(faceA.triangle).triangles.includes(faceB.triangle))
    throw new CannotMeasure('Both points are on the same face.');
  const [first, second] = [faceA.surface, faceB.surface];
  const isSimple = [first, second].every((each) => each?.type === 'plane' || each?.type === 'cylinder');
  if (!first || !second || !isSimple) return closestOfAnyFaces(a, b, []);
  if (first.type === 'plane' && second.type === 'cylinder') return readGap(b, a);

  const apart = acuteAngle(first.axis, second.axis);
  const lean = first.type === second.type ? apart : Math.PI / 2 - apart;
  if (lean > parallelSlack(a, b))
    return closestOfAnyFaces(a, b, [{ name: 'Angle', value: lean, isAngle: true }]);
  const read =
    first.type === 'plane' ? betweenPlanes : second.type === 'plane' ? cylinderToPlane : betweenCylinders;
  return { ...read(a, first, b, second), isExact: a.isExact && b.isExact };
}

function betweenPlanes(a: Target, _: Surface, b: Target, { axis }: Surface): Figures {
  const foot = ontoPlane(a.point, b.point, axis);
  return {
    value: distance(a.point, foot),
    details: [],
    ...span(a, pin(b, foot), stroke('guide', b, [foot, b.point])),
  };
}

function cylinderToPlane(a: Target, { origin, axis, radius }: Surface, b: Target, plane: Surface): Figures {
  const core = ontoLine(a.point, origin, axis);
  const foot = ontoPlane(core, b.point, plane.axis);
  const toAxis = distance(core, foot);
  const rim = addScaled(core, normalize(subtract(foot, core)), Math.min(radius, toAxis));
  return {
    value: Math.max(0, toAxis - radius),
    details: [{ name: 'Axis to face', value: toAxis }],
    remark: toAxis < radius * (1 - 1e-9) ? 'The plane of the face cuts the cylinder.' : undefined,
    ...span(pin(a, rim), pin(b, foot), stroke('guide', a, [core, rim]), stroke('guide', b, [foot, b.point])),
  };
}

function betweenCylinders(a: Target, first: Surface, b: Target, second: Surface): Figures {
  const [coreA, coreB] = closestOfAxes(first, second, a.point, Infinity);
  const offset = distance(coreA, coreB);
  const isCoaxial = offset <= a.face!.shapes.noise + b.face!.shapes.noise;
  const way = isCoaxial ? awayFromAxis(first, a.point) : normalize(subtract(coreB, coreA));
  const isNested = offset < Math.max(first.radius, second.radius);
  // Side by side they face each other. One inside the other, they are closest on the side that the inner is offset to.
  const sideA = !isNested || isCoaxial || first.radius >= second.radius ? 1 : -1;
  const gap = isNested
    ? Math.abs(first.radius - second.radius) - offset
    : offset - first.radius - second.radius;
  const [from, to] = [
    addScaled(coreA, way, sideA * first.radius),
    addScaled(coreB, way, (isNested ? sideA : -1) * second.radius),
  ];

  const details: Detail[] = [{ name: 'Axis to axis', value: offset }];
  const [isBoreA, isBoreB] = [isHollow(a.face!), isHollow(b.face!)];
  const play = 2 * (isBoreA ? first.radius - second.radius : second.radius - first.radius);
  const isFit = isNested && isBoreA !== isBoreB && a.owner !== b.owner;
  if (isFit)
    details.push({
      name: play < 0 ? 'Shaft over bore, on diameter' : 'Clearance on diameter',
      value: Math.abs(play),
    });
  return {
    value: Math.max(0, gap),
    details,
    remark: gap < -1e-9 * first.radius && !isCoaxial ? 'The two cylinders cross.' : undefined,
    ...span(pin(a, from), pin(b, to)),
  };
}

function bodyOf({ shapes, triangle }: TargetFace): Body {
  const { placement, definition } = shapes;
  const { positions, triangles: all } = definition.mesh;
  const triangles = Uint32Array.from(
    shapes.faceAt(triangle, true).triangles.flatMap((each) => [...all.subarray(each * 3, each * 3 + 3)]),
  );
  const bvh = buildElementBvh(positions, triangles, 3);
  return {
    meshes: [{ id: shapes.part, positions, triangles, placement, bvh: () => bvh }],
    box: boxOfPoints(positions, placement),
    isSolid: false,
  };
}

function closestOfAnyFaces(a: Target, b: Target, details: Detail[]): Reading {
  const bodies = [bodyOf(a.face!), bodyOf(b.face!)];
  const ofMeshes = leastDistance([bodies[0]], [bodies[1]])!;
  const [first, second] = [a.face!, b.face!].map(({ shapes, triangle }) => trimmedFace(shapes, triangle));
  const found =
    first &&
    second &&
    closestOfFaces(first, second, ofMeshes, diagonal(bodies[0].box) + diagonal(bodies[1].box));
  const least = found?.isExact ? found : ofMeshes;
  return {
    value: least.distance,
    details,
    remark: 'The faces are not parallel, so this is where they come closest.',
    isExact: least === found,
    ...span(pin(a, least.a), pin(b, least.b)),
  };
}
