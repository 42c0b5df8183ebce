import { AFFINE_SIZE, transformPoint, type Affine } from '../../../geometry/affine';
import { boxAround, boxOfPoints, corners, diagonal, union, type Box } from '../../../geometry/box';
import {
  addScaled,
  dot,
  length,
  lerp,
  normalize,
  scale,
  subtract,
  vec3At,
  type Vec3,
} from '../../../geometry/vec3';
import { featuresIn, type Feature } from '../../../model/shape/features';
import type { SheetScene, SheetShape } from '../sheet-request';

/** No chord falls short of its arc by more than this fraction of its shape's diagonal. */
const MOST_SAG = 0.05;

/** The meshes' bounds, widened to true circular edges: a 20 mm rod then measures 20 however its facets are turned. */
export function trueBounds({ shapes, shape, placement, bounds }: SheetScene): Box {
  const reaches = shapes.map(({ box }) => {
    const sag = diagonal(box) * MOST_SAG;
    return new Float64Array(corners(union(boxAround(box.min, sag), boxAround(box.max, sag))).flat());
  });
  let widened = bounds;
  shape.forEach((number, mesh) => {
    if (!shapes[number].features) return;
    const own = placement.subarray(mesh * AFFINE_SIZE, (mesh + 1) * AFFINE_SIZE);
    const { min, max } = boxOfPoints(reaches[number], own);
    const outward = [0, 1, 2].flatMap((axis) => [
      ...(min[axis] < bounds.min[axis] ? [scale(vec3At(own, axis * 4), -1)] : []),
      ...(max[axis] > bounds.max[axis] ? [vec3At(own, axis * 4)] : []),
    ]);
    if (outward.length > 0) widened = widenedBy(widened, shapes[number], own, outward);
  });
  return widened;
}

/** `outward` is in the shape's own coordinates. */
function widenedBy(box: Box, shape: SheetShape, placement: Affine, outward: readonly Vec3[]): Box {
  let widened = box;
  for (const edge of featuresIn(shape.features!.edge)) {
    for (const direction of edge.type === 'circle' ? outward : []) {
      const furthest = furthestOn(shape, edge, normalize(direction));
      if (furthest) widened = union(widened, boxAround(transformPoint(placement, furthest), 0));
    }
  }
  return widened;
}

/** The point of a circle that is furthest along a direction, if it lies on the edge between two of its vertices. */
function furthestOn({ positions, edges }: SheetShape, circle: Feature, direction: Vec3): Vec3 | null {
  const { origin, axis, radius, first, count } = circle;
  const inPlane = addScaled(direction, axis, -dot(direction, axis));
  // Square to the direction, its vertices reach as far as any of it.
  if (length(inPlane) < 1e-6) return null;
  const toward = normalize(inPlane);
  for (let segment = first; segment < first + count; segment++) {
    const [from, to] = [0, 1].map((end) => vec3At(positions, edges[segment * 2 + end] * 3));
    const middle = subtract(lerp(from, to, 0.5), origin);
    // The cosine of half the chord's angle is its middle's distance over the radius.
    if (dot(toward, middle) * radius > dot(middle, middle)) return addScaled(origin, toward, radius);
  }
  return null;
}
