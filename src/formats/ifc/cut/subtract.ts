import { IDENTITY } from '../../../geometry/affine';
import { boxOfPoints, centre, gap, type Box } from '../../../geometry/box';
import {
  add,
  cross,
  dot,
  length,
  ORIGIN,
  scale,
  subtract as minus,
  vec3At,
  type Vec3,
} from '../../../geometry/vec3';
import { addPoint, emptyFacets, Unsupported, type Facets } from '../shape/facets';
import { keepPieces, partitionBy, TOLERANCE, type Partition, type Polygon, type Side } from './partition';
import { sealSeams } from './seams';

/** A partition can take the square of this to build. */
const MOST_TRIANGLES = 2500;

interface Operand {
  readonly polygons: readonly Polygon[];
  readonly partition: Partition;
  readonly box: Box;
}

const boxOf = ({ points }: Facets): Box => boxOfPoints(new Float64Array(points), IDENTITY);

/** Cuts closed solids out of another. Unless the result is closed too, it is refused as Unsupported. */
export function subtract(whole: Facets, tools: readonly Facets[], metres: number): Facets {
  const box = boxOf(whole);
  const fault = [whole, ...tools].find((each) => each.fault)?.fault ?? '';
  const near = tools.filter((tool) => tool.triangles.length > 0 && gap(box, boxOf(tool)) === 0);
  if (near.length === 0 || whole.triangles.length === 0) return { ...whole, fault };

  // The work is done in metres about the middle, where the tolerance means what it says.
  const middle = centre(box);
  const [host, ...cutters] = [whole, ...near].map((facets) => asOperand(facets, middle, metres));
  const faces = outsideAll(host.polygons, cutters);
  cutters.forEach((cutter, at) => {
    // A cutter's face becomes a wall where it has the host on both sides, and no other cutter before it.
    let walls = within(within(cutter.polygons, host, true, 'front'), host, true, 'back');
    cutters.forEach((other, otherAt) => {
      if (other === cutter || !overlap(other.box, cutter.box)) return;
      walls = within(walls, other, false, 'front');
      // Of two faces that coincide, one is enough.
      if (otherAt < at) walls = within(walls, other, false, 'back');
    });
    for (const wall of walls) faces.push({ ...wall, corners: wall.corners.toReversed() });
  });

  const result = emptyFacets(fault);
  for (const { corners } of faces) {
    const first = result.points.length / 3;
    for (const corner of corners) addPoint(result, corner);
    for (let at = 2; at < corners.length; at++) result.triangles.push(first, first + at - 1, first + at);
  }
  const triangles = sealSeams(result.points, result.triangles);
  if (!triangles) throw new Unsupported();
  return { ...result, triangles, points: result.points.map((value, at) => value / metres + middle[at % 3]) };
}

/** Each piece meets only the cutters that reach it, or a perforated plate would take the square of its holes. */
function outsideAll(polygons: readonly Polygon[], cutters: readonly Operand[]): Polygon[] {
  const kept: Polygon[] = [];
  const waiting = polygons.map((polygon) => ({ polygon, uncut: cutters })).reverse();
  while (waiting.length > 0) {
    const { polygon, uncut } = waiting.pop()!;
    const reach = reachOf(polygon);
    const near = uncut.filter(({ box }) => overlap(reach, box));
    const cutter = near.shift();
    if (!cutter) kept.push(polygon);
    else
      for (const piece of within([polygon], cutter, false, 'back').toReversed())
        waiting.push({ polygon: piece, uncut: near });
  }
  return kept;
}

function within(
  polygons: readonly Polygon[],
  solid: Operand,
  wantsInside: boolean,
  side: Side,
): readonly Polygon[] {
  const kept: Polygon[] = [];
  for (const polygon of polygons) {
    if (overlap(reachOf(polygon), solid.box)) keepPieces(polygon, solid.partition, wantsInside, side, kept);
    else if (!wantsInside) kept.push(polygon);
  }
  return kept;
}

function reachOf({ corners }: Polygon): Box {
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (const corner of corners) {
    for (let axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], corner[axis]);
      max[axis] = Math.max(max[axis], corner[axis]);
    }
  }
  return { min, max };
}

function overlap(a: Box, b: Box): boolean {
  for (let axis = 0; axis < 3; axis++)
    if (a.min[axis] > b.max[axis] + TOLERANCE || a.max[axis] < b.min[axis] - TOLERANCE) return false;
  return true;
}

function asOperand({ points, triangles }: Facets, middle: Vec3, metres: number): Operand {
  if (triangles.length > MOST_TRIANGLES * 3) throw new Unsupported();
  const local = new Float64Array(points).map((value, at) => (value - middle[at % 3]) * metres);
  const faces: { corners: Vec3[]; normal: Vec3; size: number }[] = [];
  let [leak, surface, volume] = [ORIGIN, 0, 0];
  for (let at = 0; at < triangles.length; at += 3) {
    const corners = [0, 1, 2].map((corner) => vec3At(local, triangles[at + corner] * 3));
    const area = cross(minus(corners[1], corners[0]), minus(corners[2], corners[0]));
    const size = length(area);
    if (size < TOLERANCE ** 2) continue;
    [leak, surface, volume] = [add(leak, area), surface + size, volume + dot(area, corners[0])];
    const last = faces.at(-1);
    const merged = last && joinTriangle(last.corners, last.normal, corners);
    if (merged) Object.assign(last, { corners: merged, size: last.size + size });
    else faces.push({ corners, normal: scale(area, 1 / size), size });
  }
  // The faces of a closed surface cancel out.
  if (faces.length === 0 || length(leak) > surface * 1e-6) throw new Unsupported();
  const polygons = faces
    .sort((a, b) => b.size - a.size)
    .map(({ corners, normal }): Polygon => {
      const outward = volume < 0 ? scale(normal, -1) : normal;
      return {
        corners: volume < 0 ? corners.reverse() : corners,
        normal: outward,
        offset: dot(outward, corners[0]),
      };
    });
  return { polygons, partition: partitionBy(polygons)!, box: boxOfPoints(local, IDENTITY) };
}

const same = (a: Vec3, b: Vec3): boolean => a[0] === b[0] && a[1] === b[1] && a[2] === b[2];

function turnsLeft(a: Vec3, b: Vec3, c: Vec3, normal: Vec3): boolean {
  return dot(cross(minus(b, a), minus(c, b)), normal) > TOLERANCE ** 2;
}

/** A polygon grown by a triangle on one of its sides, if it stays flat and convex. That halves the pieces of a cut. */
function joinTriangle(polygon: readonly Vec3[], normal: Vec3, triangle: readonly Vec3[]): Vec3[] | null {
  const count = polygon.length;
  for (let at = 0; at < count; at++) {
    const from = polygon[at];
    const to = polygon[(at + 1) % count];
    for (let corner = 0; corner < 3; corner++) {
      if (!same(triangle[corner], to) || !same(triangle[(corner + 1) % 3], from)) continue;
      const apex = triangle[(corner + 2) % 3];
      const fits =
        Math.abs(dot(minus(apex, from), normal)) < TOLERANCE / 10 &&
        turnsLeft(polygon[(at + count - 1) % count], from, apex, normal) &&
        turnsLeft(from, apex, to, normal) &&
        turnsLeft(apex, to, polygon[(at + 2) % count], normal);
      return fits ? polygon.toSpliced(at + 1, 0, apex) : null;
    }
  }
  return null;
}
