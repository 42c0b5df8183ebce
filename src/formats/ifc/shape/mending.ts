import { IDENTITY } from '../../../geometry/affine';
import { boxOfPoints, diagonal } from '../../../geometry/box';
import { enclosedSolid, type Solid } from '../../../geometry/mass/mass-properties';
import { MassSum } from '../../../geometry/mass/mass-sum';
import { findTopology, NO_SIDE } from '../../../geometry/mesh/topology';
import { vec3At, type Vec3 } from '../../../geometry/vec3';
import { meshCovariance } from '../../../model/shape/mesh-covariance';
import { solidOfMesh } from '../../../model/shape/solid';
import { atOnce } from '../../../model/steps';
import { sealSeams } from '../cut/seams';
import { turnedOver, type Facets } from './facets';
import type { Painted } from './merge';

/** With more open edges than this, a piece is an open surface rather than a solid with a flaw. */
const MOST_SEAMS = 64;

function about(origin: Vec3, points: readonly number[], factor: number): number[] {
  return points.map((value, at) => value * factor - origin[at % 3]);
}

/** The faces of a surface model may look either way. This makes neighbours agree, and a closed shell look outward. */
export function orient(facets: Facets): Facets {
  const positions = new Float32Array(about(vec3At(facets.points, 0), facets.points, 1));
  const triangles = new Uint32Array(facets.triangles);
  const { edges, nextOnEdge, welded, openEdges, flippedEdges } = findTopology(positions, triangles, 0);
  if (flippedEdges === 0) return facets;

  const across = new Int32Array(triangles.length).fill(NO_SIDE);
  for (const side of edges) {
    const other = nextOnEdge[side];
    if (other !== NO_SIDE && nextOnEdge[other] === NO_SIDE) [across[side], across[other]] = [other, side];
  }
  /** Per triangle: 1 to keep it, -1 to turn it over, 0 until it is reached. */
  const senses = new Int8Array(triangles.length / 3);
  for (let seed = 0; seed < senses.length; seed++) {
    if (senses[seed] !== 0) continue;
    senses[seed] = 1;
    for (const pending = [seed]; pending.length > 0;) {
      const triangle = pending.pop()!;
      for (let side = triangle * 3; side < triangle * 3 + 3; side++) {
        const neighbour = Math.floor(across[side] / 3);
        if (across[side] === NO_SIDE || senses[neighbour] !== 0) continue;
        senses[neighbour] =
          senses[triangle] * (welded[triangles[side]] === welded[triangles[across[side]]] ? -1 : 1);
        pending.push(neighbour);
      }
    }
  }
  const oriented = turnedOver(facets.triangles).map((corner, at) =>
    senses[Math.floor(at / 3)] < 0 ? corner : triangles[at],
  );
  const isInward = openEdges === 0 && enclosedSolid(positions, new Uint32Array(oriented)).signedVolume < 0;
  return { ...facets, triangles: isInward ? turnedOver(oriented) : oriented };
}

/**
 * What some pieces enclose, in metres about `origin`, where each is closed though together they do not seem so:
 * they overlap, or have corners part way along their sides. Null if any is open.
 */
export function solidOfPieces(pieces: readonly Painted[], metres: number, origin: Vec3): Solid | null {
  const sum = new MassSum();
  for (const { facets: piece } of pieces) {
    if (piece.triangles.length === 0) continue;
    const points = about(origin, piece.points, metres);
    const sealed = sealSeams(points, piece.triangles, MOST_SEAMS);
    if (!sealed) return null;
    const [positions, triangles] = [new Float32Array(points), new Uint32Array(sealed)];
    const { solid, topology } = solidOfMesh(positions, triangles, diagonal(boxOfPoints(positions, IDENTITY)));
    if ('whyNot' in solid) return null;
    const covariance = atOnce(meshCovariance(positions, triangles, solid, () => topology.welded));
    sum.add(Math.abs(solid.signedVolume), solid.centroid, covariance, IDENTITY);
  }
  return sum.mass > 0 ? { signedVolume: sum.mass, centroid: sum.centre, covariance: sum.covariance } : null;
}
