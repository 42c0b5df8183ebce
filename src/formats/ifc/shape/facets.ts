import earcut from 'earcut';
import { determinant, IDENTITY, type Affine } from '../../../geometry/affine';
import { cross, dot, type Vec3 } from '../../../geometry/vec3';
import { INHERITED } from '../../cad/body-builder';

/** A shape in the file's unit, before it is rounded to float32. */
export interface Facets {
  /** Three numbers a point. */
  readonly points: number[];
  readonly triangles: number[];
  readonly lines: number[];
  /** Per triangle, where faces have styles of their own. It may stop short, and holds INHERITED for the others. */
  readonly materials: number[];
  /** Why some of it is missing; '' if none is. */
  fault: string;
}

/** A shape that is valid, but is left to web-ifc. */
export class Unsupported extends Error {}

export function emptyFacets(fault = ''): Facets {
  return { points: [], triangles: [], lines: [], materials: [], fault };
}

/** Returns the point's number. */
export function addPoint({ points }: Facets, point: Vec3): number {
  return points.push(point[0], point[1], point[2]) / 3 - 1;
}

export function transformed(facets: Facets, m: Affine): Facets {
  if (m === IDENTITY) return facets;
  const { points: p, triangles } = facets;
  const points: number[] = [];
  for (let at = 0; at < p.length; at += 3)
    for (let row = 0; row < 12; row += 4)
      points.push(m[row] * p[at] + m[row + 1] * p[at + 1] + m[row + 2] * p[at + 2] + m[row + 3]);
  return { ...facets, points, triangles: determinant(m) < 0 ? turnedOver(triangles) : triangles };
}

/** Several shapes as one. */
export function joined(parts: readonly Facets[]): Facets {
  if (parts.length === 1) return parts[0];
  const all = emptyFacets(parts.find((part) => part.fault)?.fault);
  for (const { points, triangles, materials } of parts) {
    while (materials.length > 0 && all.materials.length < all.triangles.length / 3)
      all.materials.push(INHERITED);
    for (const material of materials) all.materials.push(material);
    for (const corner of triangles) all.triangles.push(all.points.length / 3 + corner);
    for (const value of points) all.points.push(value);
  }
  return all;
}

export function turnedOver(triangles: readonly number[]): number[] {
  return triangles.map((_, at) => triangles[at + [0, 1, -1][at % 3]]);
}

/** Square to a loop of points, and as long as twice the area that it encloses. */
export function loopNormal(p: readonly number[], loop: readonly number[]): Vec3 {
  const first = loop[0] * 3;
  let [x, y, z] = [0, 0, 0];
  for (let at = 2; at < loop.length; at++) {
    const b = loop[at - 1] * 3;
    const c = loop[at] * 3;
    // prettier-ignore
    const bx = p[b] - p[first], by = p[b + 1] - p[first + 1], bz = p[b + 2] - p[first + 2],
      cx = p[c] - p[first], cy = p[c + 1] - p[first + 1], cz = p[c + 2] - p[first + 2];
    x += by * cz - bz * cy;
    y += bz * cx - bx * cz;
    z += bx * cy - by * cx;
  }
  return [x, y, z];
}

/** Adds a flat face. Its largest loop is the outer one, and the face looks the way that this turns. */
export function addFace({ points, triangles }: Facets, loops: readonly (readonly number[])[]): void {
  const first = loops[0];
  if (loops.length === 1 && first.length === 3) return void triangles.push(first[0], first[1], first[2]);
  if (loops.length === 1 && first.length === 4 && splitsAtFirst(points, first))
    return void triangles.push(first[0], first[1], first[2], first[0], first[2], first[3]);

  const rings = loops
    .filter((loop) => loop.length >= 3)
    .map((loop) => ({ loop, normal: loopNormal(points, loop) }))
    .sort((a, b) => Math.hypot(...b.normal) - Math.hypot(...a.normal));
  if (rings.length === 0) return;
  const { loop: outer, normal } = rings[0];
  const sizes = normal.map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  // Ear clipping turns every triangle anticlockwise, so these are the axes in which the outer loop turns so too.
  const [u, v] = normal[axis] > 0 ? [(axis + 1) % 3, (axis + 2) % 3] : [(axis + 2) % 3, (axis + 1) % 3];
  const [flat, corners, holes]: number[][] = [[], [], []];
  for (const { loop } of rings) {
    if (loop !== outer) holes.push(corners.length);
    for (const corner of loop) {
      corners.push(corner);
      flat.push(
        points[corner * 3 + u] - points[outer[0] * 3 + u],
        points[corner * 3 + v] - points[outer[0] * 3 + v],
      );
    }
  }
  for (const corner of earcut(flat, holes)) triangles.push(corners[corner]);
}

/** Whether the diagonal from a quadrilateral's first corner lies within it. */
function splitsAtFirst(p: readonly number[], quad: readonly number[]): boolean {
  const first = quad[0] * 3;
  const to = (corner: number): Vec3 => [
    p[corner * 3] - p[first],
    p[corner * 3 + 1] - p[first + 1],
    p[corner * 3 + 2] - p[first + 2],
  ];
  const diagonal = to(quad[2]);
  return dot(cross(to(quad[1]), diagonal), cross(diagonal, to(quad[3]))) > 0;
}

/** Joins two rings of as many points, each of which runs anticlockwise about the way from the first to the second. */
export function addBand({ triangles }: Facets, from: readonly number[], to: readonly number[]): void {
  for (let side = 0, last = from.length - 1; side < from.length; last = side++)
    triangles.push(from[last], from[side], to[side], from[last], to[side], to[last]);
}

/** Closes both ends of a sweep, given the rings of its outer wall and then of each hole's. */
export function addCaps(facets: Facets, walls: readonly (readonly number[][])[]): void {
  addFace(
    facets,
    walls.map((rings) => rings[0].toReversed()),
  );
  addFace(
    facets,
    walls.map((rings) => rings.at(-1)!),
  );
}
