import { IDENTITY } from '../geometry/affine';
import { boxOfPoints, diagonal, type Box } from '../geometry/box';
import { buildElementBvh, type Bvh } from '../geometry/bvh/bvh';
import { findFeatureEdges } from '../geometry/mesh/feature-edges';
import { enclosesNothing, surfaceArea, type Solid } from '../geometry/mass/mass-properties';
import { ORIGIN, type Vec3 } from '../geometry/vec3';
import { featureHolding, type Features } from './shape/features';
import { CORNER_COUNT, ELEMENT_KINDS, type ElementKind, type Mesh } from './mesh';
import type { PropertyText } from './properties';
import { ENCLOSES_NOTHING, solidOfMesh, type NoSolid } from './shape/solid';

/** Where figures come from, best first: true surfaces; the file's own mesh; a mesh that stands in for surfaces. */
export const ACCURACIES = ['exact', 'mesh', 'approximate'] as const;
export type Accuracy = (typeof ACCURACIES)[number];

export interface DefinitionSource {
  readonly name: string;
  readonly mesh: Mesh;
  readonly properties?: PropertyText;
  /** Where the mesh's zero lies in the file's coordinates. A far mesh is shifted to keep float32 exact. */
  readonly shift?: Vec3;
  /** For another pose or colour of a shape, the definition that it varies. They count as one distinct part. */
  readonly variantOf?: number | null;
  readonly features?: Features | null;
  readonly accuracy?: Accuracy;
  /** How far a vertex may be from where it was meant to be, in the mesh's own units, if the file snaps them to a grid. */
  readonly precision?: number;
}

export interface Measurements {
  /** The lines that outline its faces, as pairs of vertices. */
  readonly edges: Uint32Array;
  readonly area: number;
  readonly solid: Solid | NoSolid;
}

/** A shape, stored and measured once however often it is placed. */
export interface Definition extends Required<DefinitionSource>, Measurements {
  readonly box: Box;
  /** Filled as needed; see `elementIndex`. */
  readonly indexes: Partial<Record<ElementKind, Bvh>>;
}

/** Indexing more elements than this at the first hover would be felt, so the reader's worker does it. */
const INDEX_EAGERLY_ABOVE = 10_000;

/** A reader that knows the true surfaces gives its own measurements. Otherwise they are taken from the mesh. */
export function createDefinition(source: DefinitionSource, known?: Measurements): Definition {
  const box = boxOfPoints(source.mesh.positions, IDENTITY);
  const { edges, area, solid } = known ?? measure(source, box);
  const isEmpty = 'signedVolume' in solid && enclosesNothing(solid.signedVolume, area);
  const definition: Definition = {
    properties: '',
    shift: ORIGIN,
    variantOf: null,
    features: null,
    accuracy: 'mesh',
    precision: 0,
    ...source,
    edges,
    area,
    solid: isEmpty ? ENCLOSES_NOTHING : solid,
    box,
    indexes: {},
  };
  for (const kind of ELEMENT_KINDS) {
    if (source.mesh[kind].length > INDEX_EAGERLY_ABOVE * CORNER_COUNT[kind]) elementIndex(definition, kind);
  }
  return definition;
}

function measure(
  { mesh: { positions, normals, triangles }, features }: DefinitionSource,
  box: Box,
): Measurements {
  const { topology, solid } = solidOfMesh(positions, triangles, diagonal(box));
  const faceOf = features ? (triangle: number) => featureHolding(features.face, triangle) : undefined;
  return {
    edges: findFeatureEdges(positions, normals, triangles, topology, faceOf),
    area: surfaceArea(positions, triangles, IDENTITY),
    solid,
  };
}

export function elementIndex({ mesh, indexes }: Definition, kind: ElementKind): Bvh {
  return (indexes[kind] ??= buildElementBvh(mesh.positions, mesh[kind], CORNER_COUNT[kind]));
}
