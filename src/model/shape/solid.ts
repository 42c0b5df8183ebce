import type { Solid } from '../../geometry/mass/mass-properties';
import { solidOfShells } from '../../geometry/mass/shells';
import { findTopology, repeatsFaces, SEAM_TOLERANCE, type Topology } from '../../geometry/mesh/topology';

/** Why a mesh has no volume, in words for the user. */
export interface NoSolid {
  readonly whyNot: string;
  /** Never meant to enclose anything, so it does not spoil the volume of the solids beside it. */
  readonly isSheet?: boolean;
}

export const NO_SURFACES: NoSolid = { whyNot: 'It has no surfaces.', isSheet: true };
export const ENCLOSES_NOTHING: NoSolid = { whyNot: 'Its surfaces enclose no space.', isSheet: true };

/** `welded` saves looking for equal vertices, where the caller knows them. */
export function solidOfMesh(
  positions: Float32Array,
  triangles: Uint32Array,
  size: number,
  welded?: Uint32Array,
): { topology: Topology; solid: Solid | NoSolid } {
  const topology = findTopology(positions, triangles, size * SEAM_TOLERANCE, welded);
  return {
    topology,
    solid: whyNotSolid(topology, triangles) ?? solidOfShells(positions, triangles, topology.welded),
  };
}

export function countedEdges(count: number): string {
  return `${count.toLocaleString('en')} ${count === 1 ? 'edge' : 'edges'}`;
}

function whyNotSolid(topology: Topology, triangles: Uint32Array): NoSolid | null {
  const { edges, openEdges, flippedEdges } = topology;
  if (edges.length === 0) return NO_SURFACES;
  if (openEdges > 0)
    return { whyNot: `The mesh is not closed: it is open along ${countedEdges(openEdges)}.` };
  if (flippedEdges > 0)
    return { whyNot: `Its triangles disagree about which side is out along ${countedEdges(flippedEdges)}.` };
  return repeatsFaces(topology, triangles) ? { whyNot: 'Some of its faces are written twice.' } : null;
}
