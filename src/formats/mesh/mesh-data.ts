import type { ShadingHints } from '../../geometry/mesh/creases';
import { valuesAt } from '../../geometry/index-lists';
import type { Vec3 } from '../../geometry/vec3';
import { ELEMENT_KINDS, type ElementKind } from '../../model/mesh';
import { damaged } from '../import-error';
import { nearOrigin } from '../near-origin';

/** A mesh as a file gives it, before it is shaded. Every vertex is used. A corner is a place in `triangles`. */
export interface MeshData extends Readonly<Partial<Record<ElementKind, Uint32Array>>> {
  readonly positions: Float32Array;
  readonly shift: Vec3;
  /** As a definition's. */
  readonly precision?: number;
  /** No two vertices have the same position. */
  readonly isWelded?: boolean;
  /** One an element. Where there is no list, all are plain. */
  readonly materials?: Readonly<Partial<Record<ElementKind, Uint32Array>>>;
  /** Packed, one a vertex. */
  readonly vertexColors?: Uint32Array;
  /** Packed, one a corner. These outrank those of the vertices. */
  readonly cornerColors?: Uint32Array;
  /** Two a corner, with v running upward. */
  readonly cornerUvs?: Float32Array;
  readonly hints?: ShadingHints;
}

export const NO_ELEMENTS: Uint32Array = new Uint32Array(0);

type Vertices = Pick<MeshData, 'positions' | 'shift' | 'vertexColors'>;

/** A file's list of vertices, from which each of its meshes takes those that it uses. */
export class VertexPool {
  /** Per vertex of the file, its number in the mesh plus one. All zero between meshes. */
  readonly #numbering: Uint32Array;

  constructor(
    private readonly coordinates: Float64Array,
    private readonly colors?: Uint32Array,
  ) {
    this.#numbering = new Uint32Array(coordinates.length / 3);
  }

  /** Renumbers the lists in place. */
  take(lists: Partial<Record<ElementKind, Uint32Array>>): Vertices {
    const { coordinates, colors } = this;
    const numbering = this.#numbering;
    const all = ELEMENT_KINDS.map((kind) => lists[kind] ?? NO_ELEMENTS);
    const used = new Uint32Array(
      Math.min(
        numbering.length,
        all.reduce((sum, list) => sum + list.length, 0),
      ),
    );
    let count = 0;
    for (const list of all) {
      for (let at = 0; at < list.length; at++) {
        const vertex = list[at];
        if (numbering[vertex] === 0) {
          used[count++] = vertex;
          numbering[vertex] = count;
        }
        list[at] = numbering[vertex] - 1;
      }
    }
    const exact = new Float64Array(count * 3);
    for (let at = 0; at < count; at++) {
      numbering[used[at]] = 0;
      for (let axis = 0; axis < 3; axis++) exact[at * 3 + axis] = coordinates[used[at] * 3 + axis];
    }
    return { ...nearOrigin(exact), vertexColors: colors && valuesAt(colors, used.subarray(0, count)) };
  }
}

/** Returns the index, which counts from 0, if there is such a vertex. */
export function checkedIndex(index: number, vertexCount: number): number {
  if (index >>> 0 === index && index < vertexCount) return index;
  throw damaged(`a mesh with ${vertexCount.toLocaleString('en')} vertices refers to vertex ${index}`);
}

export function checkedIndices(written: Float64Array, vertexCount: number): Uint32Array {
  const indices = new Uint32Array(written.length);
  for (let at = 0; at < written.length; at++) indices[at] = checkedIndex(written[at], vertexCount);
  return indices;
}
