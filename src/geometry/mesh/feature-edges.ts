import { cosineOfDegrees } from '../angles';
import { facetsOf } from './facets';
import { NO_NORMAL, packedCosine } from './packed-normal';
import { NO_SIDE, sideEnd, type Topology } from './topology';

/** A gentler fold than this is a facet of a curved face. */
export const CREASE = cosineOfDegrees(28);
/** A sharper fold than this is an edge even where the file shades across it. */
export const CORNER = cosineOfDegrees(75);
/** Vertex normals that differ by less than this shade smoothly. */
export const SMOOTH = cosineOfDegrees(12);

/** The creases and rims of a mesh, as pairs of vertices. Given `faceOf`, also the lines between its faces. */
export function findFeatureEdges(
  positions: Float32Array,
  normals: Uint32Array,
  triangles: Uint32Array,
  { welded, edges, nextOnEdge }: Topology,
  faceOf?: (triangle: number) => number,
): Uint32Array {
  const faces = facetsOf(positions, triangles).normals;

  function isCrease(side: number, other: number): boolean {
    const a = side - (side % 3);
    const b = other - (other % 3);
    if (faceOf && faceOf(a / 3) !== faceOf(b / 3)) return true;
    const sameWay = welded[triangles[side]] === welded[triangles[other]];
    const facing = faces[a] * faces[b] + faces[a + 1] * faces[b + 1] + faces[a + 2] * faces[b + 2];
    const fold = sameWay ? -facing : facing;
    // Negated so that a triangle with no area, whose normal is NaN, makes no crease.
    if (!(fold < CREASE)) return false;
    if (fold < CORNER) return true;
    const mine = normals[triangles[side]];
    const theirs = normals[triangles[sameWay ? other : sideEnd(other)]];
    return mine === NO_NORMAL || theirs === NO_NORMAL || packedCosine(mine, theirs) < SMOOTH;
  }

  const found: number[] = [];
  for (let edge = 0; edge < edges.length; edge++) {
    const side = edges[edge];
    let other = nextOnEdge[side];
    const isRim = other === NO_SIDE;
    while (other !== NO_SIDE && !isCrease(side, other)) other = nextOnEdge[other];
    if (isRim || other !== NO_SIDE) found.push(triangles[side], triangles[sideEnd(side)]);
  }
  return new Uint32Array(found);
}
