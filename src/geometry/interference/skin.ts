import { IDENTITY } from '../affine';
import { boxOfPoints, type Box } from '../box';
import { buildElementBvh, type Bvh } from '../bvh/bvh';

import { areaNormal } from '../triangles';
import { length } from '../vec3';
import { enclosureOf } from './enclosure';
import { joinPieces, topologyOf, type SkinMesh, type SkinPiece } from './skin-mesh';
import { slackOf, type Slack } from './slack';

/** The surface of one body, made ready to be tested against others. */
export interface Skin extends SkinMesh, Slack {
  /** Three a triangle: its unit normal, which points out of a solid. NaN if it has no area. */
  readonly normals: Float64Array;
  readonly bvh: Bvh;
  readonly box: Box;
  /** Whether it has an inside. It may still have cracks, unless it is closed. */
  readonly isSolid: boolean;
  readonly isClosed: boolean;
  /** A triangle of each of its separate pieces. */
  readonly shells: readonly number[];
  /** How far the numbers in its file may have moved a vertex. */
  readonly noise: number;
}

/** Of the largest coordinate. Text formats keep six or seven digits. */
const ROUNDING = 1e-6;
export const TRIANGLES_PER_LEAF = 4;

function unitNormals({ positions, triangles }: SkinMesh): Float64Array {
  const normals = new Float64Array(triangles.length);
  for (let at = 0; at < triangles.length; at += 3) {
    const normal = areaNormal(positions, triangles, at);
    const size = length(normal);
    for (let axis = 0; axis < 3; axis++) normals[at + axis] = normal[axis] / size;
  }
  return normals;
}

function noiseOf({ positions, placement, precision }: SkinPiece): number {
  const { min, max } = boxOfPoints(positions, IDENTITY);
  const stretches = [0, 1, 2].map((axis) =>
    Math.hypot(placement[axis], placement[4 + axis], placement[8 + axis]),
  );
  const farthest = stretches.map((factor, axis) => factor * Math.max(-min[axis], max[axis]));
  return ROUNDING * Math.max(...farthest) + precision * Math.max(...stretches);
}

export function skinOf(pieces: readonly SkinPiece[]): Skin {
  const mesh = joinPieces(pieces);
  const { positions, triangles } = mesh;
  const box = boxOfPoints(positions, IDENTITY);
  const topology = topologyOf(mesh);
  const { isSolid, isClosed, shells, isInward } = enclosureOf(mesh, topology, box);
  const normals = unitNormals(mesh);
  for (let at = 0; at < normals.length; at++) if (isInward(triangles[at])) normals[at] = -normals[at];
  const { proud, shy, rim, bulge, mostProud, mostShy } = slackOf(mesh, normals, topology, isSolid);
  // Spelled out, so that every skin has one layout for the loops that read it.
  return {
    positions,
    triangles,
    shading: mesh.shading,
    surfaces: mesh.surfaces,
    normals,
    bvh: buildElementBvh(positions, triangles, 3, TRIANGLES_PER_LEAF),
    box,
    isSolid,
    isClosed,
    shells,
    proud,
    shy,
    rim,
    bulge,
    mostProud,
    mostShy,
    noise: pieces.reduce((most, piece) => Math.max(most, noiseOf(piece)), 0),
  };
}
