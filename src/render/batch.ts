import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import type { ThinTexture } from '@babylonjs/core/Materials/Textures/thinTexture';
import { CORNER_COUNT, type ElementKind } from '../model/mesh';

export type DrawKind = ElementKind | 'edges';

export const INDICES_PER_ELEMENT: Record<DrawKind, number> = { ...CORNER_COUNT, edges: 2 };

/** A file's own lines and points are drawn as quads, so that they have a width. Edges are plain lines. */
export const VERTICES_PER_ELEMENT: Record<DrawKind, number> = { triangles: 3, edges: 2, lines: 6, points: 6 };

/** Every slot of a draw list is drawn at this size. More would waste vertices on small parts; fewer, memory. */
export const ELEMENTS_PER_SLOT = 32;

/**
 * A slot is four words: the part, the first index, the first vertex, and then the material above a byte that holds
 * the count of elements and these flags.
 */
export const SLOT_WORDS = 4;
export const SLOT_FLAGS = {
  /** The page's indices have 32 bits, and not 16. */
  wide: 64,
  /** In full detail, whatever the frame allows. */
  exact: 128,
} as const;

/** All that one draw call has in common: a geometry page, a texture set and a way of drawing. */
export interface Batch {
  readonly kind: DrawKind;
  readonly painted: boolean;
  readonly cutsOut: boolean;
  readonly blended: boolean;
  /** Its meshes are opaque solids that face outward, so from outside their backs cannot be seen. */
  readonly closed: boolean;
  readonly wide: boolean;
  /** By their names in the shaders. */
  readonly page: Readonly<Record<string, DataBuffer>>;
  /** The model's parts, tints, offsets and materials, which are replaced as it grows. */
  readonly records: Readonly<Record<string, DataBuffer>>;
  readonly textures: Readonly<Record<string, ThinTexture>>;
}

/** A run of one mesh's elements, as it lies in a page. */
export interface Piece {
  readonly batch: Batch;
  readonly material: number;
  /** Numbered within the mesh. */
  readonly firstElement: number;
  readonly count: number;
  /** The mesh's elements in the order in which they lie here, if that is not their own. */
  readonly order: Uint32Array | null;
  /** Its rows of the cluster table. */
  readonly firstCluster: number;
  readonly clusterCount: number;
  /** Numbered within the page. */
  readonly firstIndex: number;
  readonly firstVertex: number;
}

/** A file's own lines or points. */
export function isWire({ kind }: Batch): boolean {
  return kind === 'lines' || kind === 'points';
}

/** Batches by when they are drawn. */
export type Layer = 'opaque' | 'edges' | 'blended';
export const SURFACES: readonly Layer[] = ['opaque', 'blended'];

export function layerOf(batch: Batch): Layer {
  return batch.kind === 'edges' ? 'edges' : batch.blended ? 'blended' : 'opaque';
}
