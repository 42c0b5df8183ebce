import { dot, lerp, type Vec3 } from '../../../geometry/vec3';

/** Convex. Its plane is that of the face which it is a piece of: `normal` · point = `offset`. */
export interface Polygon {
  readonly corners: readonly Vec3[];
  readonly normal: Vec3;
  readonly offset: number;
}

/** A binary partition of space by a solid's faces. With no further node, the front is outside and the back inside. */
export interface Partition {
  readonly plane: Polygon;
  readonly front: Partition | null;
  readonly back: Partition | null;
}

/** Which side of a polygon decides where it is, when it lies in a solid's surface. */
export type Side = 'front' | 'back';

/** Lengths are metres. A point that is nearer than this to a plane is on it. */
export const TOLERANCE = 1e-5;

const [ON, FRONT, BACK, ACROSS] = [0, 1, 2, 3];

function sideOf(point: Vec3, { normal, offset }: Polygon): number {
  const height = dot(normal, point) - offset;
  if (height > TOLERANCE) return FRONT;
  return height < -TOLERANCE ? BACK : ON;
}

function sidesOf({ corners }: Polygon, plane: Polygon): number {
  let sides = ON;
  for (const corner of corners) sides |= sideOf(corner, plane);
  return sides;
}

function split(polygon: Polygon, plane: Polygon): [front: Polygon, back: Polygon] {
  const { corners, normal, offset } = polygon;
  const [front, back]: Vec3[][] = [[], []];
  corners.forEach((from, at) => {
    const to = corners[(at + 1) % corners.length];
    const side = sideOf(from, plane);
    if (side !== BACK) front.push(from);
    if (side !== FRONT) back.push(from);
    if ((side | sideOf(to, plane)) !== ACROSS) return;
    const height = dot(plane.normal, from);
    const crossing = lerp(from, to, (plane.offset - height) / (dot(plane.normal, to) - height));
    front.push(crossing);
    back.push(crossing);
  });
  return [
    { corners: front, normal, offset },
    { corners: back, normal, offset },
  ];
}

/** The polygons must close a solid and look outward. Give the largest first, since their planes are the truest. */
export function partitionBy(polygons: readonly Polygon[]): Partition | null {
  if (polygons.length === 0) return null;
  const [plane] = polygons;
  const [front, back]: Polygon[][] = [[], []];
  for (let at = 1; at < polygons.length; at++) {
    const polygon = polygons[at];
    const sides = sidesOf(polygon, plane);
    if (sides === ACROSS) {
      const halves = split(polygon, plane);
      front.push(halves[0]);
      back.push(halves[1]);
    } else if (sides !== ON) (sides === FRONT ? front : back).push(polygon);
  }
  return { plane, front: partitionBy(front), back: partitionBy(back) };
}

/** Adds to `kept` the pieces of a polygon that are inside the solid, or outside it. Returns whether all of it is. */
export function keepPieces(
  polygon: Polygon,
  node: Partition,
  wantsInside: boolean,
  side: Side,
  kept: Polygon[],
): boolean {
  const descend = (piece: Polygon, isBack: boolean): boolean => {
    const next = isBack ? node.back : node.front;
    if (next) return keepPieces(piece, next, wantsInside, side, kept);
    if (isBack === wantsInside) kept.push(piece);
    return isBack === wantsInside;
  };
  const sides = sidesOf(polygon, node.plane);
  if (sides === ON) return descend(polygon, dot(polygon.normal, node.plane.normal) > 0 === (side === 'back'));
  if (sides !== ACROSS) return descend(polygon, sides === BACK);

  const count = kept.length;
  const [front, back] = split(polygon, node.plane);
  const isFrontWhole = descend(front, false);
  if (!descend(back, true) || !isFrontWhole) return false;
  // The split has changed nothing, so it is undone.
  kept.length = count;
  kept.push(polygon);
  return true;
}
