import { IDENTITY } from '../geometry/affine';
import { boxOfPoints, diagonal, type Box } from '../geometry/box';
import { buildElementBvh, type Bvh } from '../geometry/bvh';
import { findFeatureEdges } from '../geometry/feature-edges';
import { enclosedSolid, surfaceArea, type Solid } from '../geometry/mass-properties';
import { findTopology, type Topology } from '../geometry/topology';
import { ORIGIN, type Vec3 } from '../geometry/vec3';
import { CORNER_COUNT, ELEMENT_KINDS, type ElementKind, type Mesh } from './mesh';
import type { PropertyText } from './properties';

export interface DefinitionSource {
  readonly name: string;
  readonly mesh: Mesh;
  readonly properties?: PropertyText;
  /** Where the mesh's zero lies in the file's coordinates. A far mesh is shifted to keep float32 exact. */
  readonly shift?: Vec3;
  /** A further pose of a shape that has a definition already, so not counted as a distinct part. */
  readonly isVariant?: boolean;
}

/** A shape, stored and measured once however often it is placed. */
export interface Definition extends Required<DefinitionSource> {
  /** The lines that outline its faces, as pairs of vertices. */
  readonly edges: Uint32Array;
  readonly box: Box;
  readonly area: number;
  /** What it encloses, or why it encloses nothing. */
  readonly solid: Solid | { readonly whyNot: string };
  /** Filled as needed; see `elementIndex`. */
  readonly indexes: Partial<Record<ElementKind, Bvh>>;
}

/** Rounding in an exporter splits seams by a few float32 steps. As a fraction of the diagonal. */
const SEAM_TOLERANCE = 1e-6;
/** Indexing more elements than this at the first hover would be felt, so the reader's worker does it. */
const INDEX_EAGERLY_ABOVE = 10_000;

export function createDefinition(source: DefinitionSource): Definition {
  const { positions, normals, triangles } = source.mesh;
  const box = boxOfPoints(positions, IDENTITY);
  const topology = findTopology(positions, triangles, diagonal(box) * SEAM_TOLERANCE);
  const whyNot = whyNotSolid(topology);
  const definition: Definition = {
    properties: '',
    shift: ORIGIN,
    isVariant: false,
    ...source,
    box,
    edges: findFeatureEdges(positions, normals, triangles, topology),
    area: surfaceArea(positions, triangles, IDENTITY),
    solid: whyNot ? { whyNot } : enclosedSolid(positions, triangles),
    indexes: {},
  };
  for (const kind of ELEMENT_KINDS) {
    if (source.mesh[kind].length > INDEX_EAGERLY_ABOVE * CORNER_COUNT[kind]) elementIndex(definition, kind);
  }
  return definition;
}

function whyNotSolid({ edges, openEdges, flippedEdges }: Topology): string | null {
  const counted = (count: number): string =>
    `${count.toLocaleString('en')} ${count === 1 ? 'edge' : 'edges'}`;
  if (edges.length === 0) return 'It has no surfaces.';
  if (openEdges > 0) return `The mesh is not closed: it is open along ${counted(openEdges)}.`;
  if (flippedEdges > 0)
    return `Its triangles disagree about which side is out along ${counted(flippedEdges)}.`;
  return null;
}

export function elementIndex({ mesh, indexes }: Definition, kind: ElementKind): Bvh {
  return (indexes[kind] ??= buildElementBvh(mesh.positions, mesh[kind], CORNER_COUNT[kind]));
}
