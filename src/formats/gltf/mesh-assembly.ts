import { packNormal } from '../../geometry/mesh/packed-normal';
import { scratch, Slab } from '../../geometry/slab';
import type { Vec3 } from '../../geometry/vec3';
import {
  CORNER_COUNT,
  PAINT_COLOR,
  PAINT_SIZE,
  type ElementGroup,
  type ElementKind,
  type Mesh,
} from '../../model/mesh';
import { damaged } from '../import-error';
import { nearOrigin, zeroNonNumbers } from '../near-origin';
import type { Primitive } from './primitive';

export interface MaterialPrimitive extends Primitive {
  readonly material: number;
}

const PAINT_FIELDS = [
  ['TEXCOORD_0', 0],
  ['TEXCOORD_1', 2],
  ['COLOR_0', PAINT_COLOR],
] as const;

const NO_ELEMENTS = new Uint32Array(0);

/** Joins primitives into meshes. Only the vertices that a primitive uses are kept: many share one list. */
export class MeshAssembler {
  /** Per source vertex, its number in the mesh plus one. All zero between primitives, so it is reused. */
  #numbering = new Uint32Array(0);
  readonly #slab = new Slab();

  assemble(primitives: readonly MaterialPrimitive[]): { mesh: Mesh; shift: Vec3 } {
    const listOf = (kind: ElementKind): Uint32Array => {
      const length = primitives.reduce(
        (sum, each) => sum + (each.kind === kind ? each.indices.length : 0),
        0,
      );
      return length === 0 ? NO_ELEMENTS : this.#slab.take(Uint32Array, length);
    };
    const lists = { triangles: listOf('triangles'), lines: listOf('lines'), points: listOf('points') };
    const filled = { triangles: 0, lines: 0, points: 0 };
    const groups: ElementGroup[] = [];
    let vertexCount = 0;
    const used = primitives.map((primitive) => {
      const { kind, indices, material } = primitive;
      const vertices = this.#renumber(primitive, vertexCount, lists[kind].subarray(filled[kind]));
      groups.push({
        kind,
        material,
        first: filled[kind] / CORNER_COUNT[kind],
        count: indices.length / CORNER_COUNT[kind],
      });
      filled[kind] += indices.length;
      vertexCount += vertices.length;
      return vertices;
    });

    const exact = scratch(Float64Array, vertexCount * 3);
    const normals = this.#slab.take(Uint32Array, vertexCount);
    const isPainted = primitives.some(({ attributes }) => PAINT_FIELDS.some(([name]) => attributes[name]));
    const paint = isPainted ? new Float32Array(vertexCount * PAINT_SIZE).fill(1) : null;
    let first = 0;
    primitives.forEach(({ positions, attributes }, index) => {
      gather(positions, 3, used[index], exact, first * 3, 3);
      if (attributes.NORMAL) gatherNormals(attributes.NORMAL.values, used[index], normals, first);
      for (const [name, field] of PAINT_FIELDS) {
        const source = attributes[name];
        if (paint && source)
          gather(source.values, source.size, used[index], paint, first * PAINT_SIZE + field, PAINT_SIZE);
      }
      first += used[index].length;
    });
    if (paint) zeroNonNumbers(paint);
    const { positions, shift } = nearOrigin(exact, this.#slab.take(Float32Array, exact.length));
    const { triangles, lines, points } = lists;
    return { mesh: { triangles, lines, points, positions, normals, paint, groups }, shift };
  }

  /** Writes the primitive's indices in the mesh's numbering. Returns the source vertices, in that order. */
  #renumber({ indices, positions }: Primitive, first: number, target: Uint32Array): Uint32Array {
    const available = positions.length / 3;
    if (this.#numbering.length < available) this.#numbering = new Uint32Array(available * 2);
    const numbering = this.#numbering;
    const vertices = scratch(Uint32Array, Math.min(available, indices.length));
    let count = 0;
    for (let at = 0; at < indices.length; at++) {
      const vertex = indices[at];
      if (vertex >= available) throw damaged(`a mesh with ${available} vertices refers to vertex ${vertex}`);
      if (numbering[vertex] === 0) {
        vertices[count++] = vertex;
        numbering[vertex] = count;
      }
      target[at] = first + numbering[vertex] - 1;
    }
    for (let at = 0; at < count; at++) numbering[vertices[at]] = 0;
    return vertices.subarray(0, count);
  }
}

function gather(
  source: Float32Array | Float64Array,
  size: number,
  vertices: Uint32Array,
  target: Float32Array | Float64Array,
  offset: number,
  stride: number,
): void {
  for (let at = 0; at < vertices.length; at++) {
    for (let field = 0; field < size; field++)
      target[offset + at * stride + field] = source[vertices[at] * size + field];
  }
}

function gatherNormals(
  source: Float32Array,
  vertices: Uint32Array,
  target: Uint32Array,
  offset: number,
): void {
  for (let at = 0; at < vertices.length; at++) {
    const from = vertices[at] * 3;
    target[offset + at] = packNormal(source[from], source[from + 1], source[from + 2]);
  }
}
