import { countUpTo } from '../../geometry/index-lists';
import { triangulatePolygon } from '../../geometry/mesh/polygon';
import { damaged } from '../import-error';
import { packColor, PLAIN_COLOR } from '../mesh/colors';
import { VertexPool, type MeshData } from '../mesh/mesh-data';
import type { Run, Statements } from './statements';

export interface RunMaterial {
  readonly number: number;
  readonly isTextured: boolean;
}

/** Makes a mesh of each group of a file. */
export class GroupMeshes {
  readonly #coordinates: Float64Array;
  readonly #pool: VertexPool;
  readonly #starts: Uint32Array;
  /** Per corner of the file, counted from 0. */
  readonly #vertices: Uint32Array;

  constructor(
    private readonly file: Statements,
    private readonly materialOf: (name: string) => RunMaterial,
  ) {
    this.#coordinates = file.coordinates.values;
    this.#starts = file.starts.values;
    const count = this.#coordinates.length / 3;
    this.#pool = new VertexPool(this.#coordinates, packedColors(file.colors.valuesIfAny(count * 3, -1)));
    const vertices = (this.#vertices = file.cornerVertices.values);
    for (let corner = 0; corner < vertices.length; corner++) {
      if (vertices[corner] > count)
        throw damaged(`it refers to vertex ${vertices[corner]}, but has only ${count.toLocaleString('en')}`);
      vertices[corner]--;
    }
  }

  pointCloud(): MeshData {
    const points = countUpTo(this.#coordinates.length / 3);
    return { ...this.#pool.take({ points }), points };
  }

  meshOf(runs: readonly Run[]): MeshData {
    const faces = runs.filter(({ kind }) => kind === 'triangles');
    const { corners, materials, smoothingGroups } = this.#triangulate(faces);
    const isTextured = faces.some(({ material }) => this.materialOf(material).isTextured);
    const cornerUvs = isTextured ? this.#uvsAt(corners) : undefined;
    const normals = this.#normalsAt(corners);
    const [lines, points] = [this.#wires(runs, 'lines'), this.#wires(runs, 'points')];
    for (let at = 0; at < corners.length; at++) corners[at] = this.#vertices[corners[at]];
    const lists = { triangles: corners, lines: lines.indices, points: points.indices };
    return {
      ...this.#pool.take(lists),
      ...lists,
      materials: { triangles: materials, lines: lines.materials, points: points.materials },
      cornerUvs,
      hints: { normals, smoothingGroups },
    };
  }

  /** Gives triangles as places in the file's lists of corners. */
  #triangulate(runs: readonly Run[]): Record<'corners' | 'materials' | 'smoothingGroups', Uint32Array> {
    const starts = this.#starts;
    const most = runs.reduce(
      (sum, { first, end }) => sum + starts[end] - starts[first] - 2 * (end - first),
      0,
    );
    const [corners, materials, smoothingGroups] = [most * 3, most, most].map(
      (length) => new Uint32Array(length),
    );
    let count = 0;
    const add = (a: number, b: number, c: number): void => {
      corners[count * 3] = a;
      corners[count * 3 + 1] = b;
      corners[count++ * 3 + 2] = c;
    };
    for (const { first, end, material, smoothingGroup } of runs) {
      const before = count;
      for (let face = first; face < end; face++)
        triangulatePolygon(this.#coordinates, this.#vertices, starts[face], starts[face + 1], add);
      materials.fill(this.materialOf(material).number, before, count);
      smoothingGroups.fill(smoothingGroup, before, count);
    }
    return {
      corners: corners.subarray(0, count * 3),
      materials: materials.subarray(0, count),
      smoothingGroups,
    };
  }

  #wires(runs: readonly Run[], kind: 'lines' | 'points'): Record<'indices' | 'materials', Uint32Array> {
    const [indices, materials]: number[][] = [[], []];
    const reach = kind === 'lines' ? 1 : 0;
    for (const { first, end, material } of runs.filter((run) => run.kind === kind)) {
      const { number } = this.materialOf(material);
      for (let statement = first; statement < end; statement++) {
        for (let corner = this.#starts[statement] + reach; corner < this.#starts[statement + 1]; corner++) {
          for (let at = corner - reach; at <= corner; at++) indices.push(this.#vertices[at]);
          materials.push(number);
        }
      }
    }
    return { indices: new Uint32Array(indices), materials: new Uint32Array(materials) };
  }

  // Exporters often name normals and texture coordinates that they never wrote. The shape does not depend on those.

  #normalsAt(corners: Uint32Array): Uint32Array | undefined {
    const indices = this.file.cornerNormals.valuesIfAny(this.#vertices.length, 0);
    if (!indices) return undefined;
    const { values } = this.file.normals;
    const normals = new Uint32Array(corners.length);
    for (let at = 0; at < corners.length; at++) {
      const index = indices[corners[at]];
      if (index > 0 && index <= values.length) normals[at] = values[index - 1];
    }
    return normals;
  }

  #uvsAt(corners: Uint32Array): Float32Array | undefined {
    const indices = this.file.cornerUvs.valuesIfAny(this.#vertices.length, 0);
    if (!indices) return undefined;
    const { values } = this.file.uvs;
    const uvs = new Float32Array(corners.length * 2);
    for (let at = 0; at < corners.length; at++) {
      const end = indices[corners[at]] * 2;
      if (end === 0 || end > values.length) continue;
      uvs[at * 2] = values[end - 2];
      uvs[at * 2 + 1] = values[end - 1];
    }
    return uvs;
  }
}

/** Channels run to 1, or in some programs to 255. */
function packedColors(channels: Float32Array | undefined): Uint32Array | undefined {
  if (!channels) return undefined;
  const full = channels.some((value) => value > 1.5) ? 255 : 1;
  const colors = new Uint32Array(channels.length / 3);
  for (let vertex = 0, at = 0; at < channels.length; vertex++, at += 3)
    colors[vertex] =
      channels[at] === -1 ? PLAIN_COLOR : packColor(channels[at], channels[at + 1], channels[at + 2], full);
  return colors;
}
