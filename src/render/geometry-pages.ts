import { countUpTo, valuesAt } from '../geometry/index-lists';
import type { Definition } from '../model/definition';
import type { Material } from '../model/material';
import { PAINT_SIZE, type Mesh } from '../model/mesh';
import { ELEMENTS_PER_SLOT, INDICES_PER_ELEMENT, type DrawKind } from './batch';

type Vertices = Pick<Mesh, 'positions' | 'normals' | 'paint'>;

interface Run {
  readonly kind: DrawKind;
  readonly material: number;
  readonly firstElement: number;
  readonly indices: Uint32Array;
}

/** Vertices and the runs that use them, which must share a page. */
interface Block extends Vertices {
  readonly runs: readonly Run[];
}

export interface PlacedRun extends Run {
  readonly definition: number;
  readonly firstIndex: number;
  readonly firstVertex: number;
}

/** Geometry that fits one binding of each buffer. Painted meshes have pages of their own. */
export interface Page extends Vertices {
  readonly indices: Uint32Array;
  readonly runs: readonly PlacedRun[];
  /** More pages follow it. */
  readonly isFull: boolean;
}

/** A page takes no further mesh once its indices or positions have this size, so that it uploads in a frame or two. */
const FULL_BYTES = 8 * 2 ** 20;

/** Packs the geometry of each definition from `first` on, once, into pages of at most `maxBytes` a buffer. */
export function* packPages(
  definitions: readonly Definition[],
  first: number,
  materials: readonly Material[],
  maxBytes: number,
): Generator<Page> {
  for (const painted of [false, true]) {
    const maxVertices = Math.floor(maxBytes / (4 * (painted ? PAINT_SIZE : 3)));
    const fits = (vertices: number, indices: number): boolean =>
      vertices <= maxVertices && indices * 4 <= maxBytes;
    let pending: [number, Block][] = [];
    let [vertices, indices] = [0, 0];
    for (const [id, definition] of definitions.entries()) {
      if (id < first || (definition.mesh.paint !== null) !== painted) continue;
      const whole = blockOf(definition, materials);
      for (const block of fits(whole.normals.length, indexCount(whole))
        ? [whole]
        : split(whole, maxVertices)) {
        const isFull = Math.max(vertices * 3, indices) * 4 > FULL_BYTES;
        if (isFull || !fits(vertices + block.normals.length, indices + indexCount(block))) {
          yield { ...joined(pending), isFull: true };
          [pending, vertices, indices] = [[], 0, 0];
        }
        pending.push([id, block]);
        vertices += block.normals.length;
        indices += indexCount(block);
      }
    }
    if (pending.length > 0) yield { ...joined(pending), isFull: false };
  }
}

function indexCount({ runs }: Block): number {
  return runs.reduce((sum, run) => sum + run.indices.length, 0);
}

function blockOf({ mesh, edges }: Definition, materials: readonly Material[]): Block {
  const runs: Run[] = mesh.groups.map(({ kind, first, count, material }) => ({
    kind,
    material,
    firstElement: first,
    indices: mesh[kind].subarray(
      first * INDICES_PER_ELEMENT[kind],
      (first + count) * INDICES_PER_ELEMENT[kind],
    ),
  }));
  // The outline of a decal is in its texture; its mesh's rim would only be a stray frame around it.
  const isDecal = ({ alphaMode, textures }: Material): boolean =>
    alphaMode !== 'opaque' && textures.color !== undefined;
  const solid = runs.filter((run) => run.kind === 'triangles' && !isDecal(materials[run.material]));
  // Edges are coloured to show against the material that most of the mesh has.
  const [outlined] = solid.sort((a, b) => b.indices.length - a.indices.length);
  if (outlined && edges.length > 0)
    runs.push({ kind: 'edges', material: outlined.material, firstElement: 0, indices: edges });
  return { ...mesh, runs };
}

/** Cuts up a mesh that is larger than a page. Each part gets a copy of every corner, so none needs another. */
function* split({ positions, normals, paint, runs }: Block, maxVertices: number): Generator<Block> {
  for (const run of runs) {
    const perElement = INDICES_PER_ELEMENT[run.kind];
    const step = Math.floor(maxVertices / (perElement * ELEMENTS_PER_SLOT)) * perElement * ELEMENTS_PER_SLOT;
    for (let start = 0; start < run.indices.length; start += step) {
      const corners = run.indices.subarray(start, start + step);
      yield {
        positions: gathered(positions, 3, corners),
        normals: valuesAt(normals, corners),
        paint: paint && gathered(paint, PAINT_SIZE, corners),
        runs: [
          {
            ...run,
            firstElement: run.firstElement + start / perElement,
            indices: countUpTo(corners.length),
          },
        ],
      };
    }
  }
}

function gathered(source: Float32Array, size: number, vertices: Uint32Array): Float32Array {
  const values = new Float32Array(vertices.length * size);
  for (let at = 0; at < vertices.length; at++)
    for (let field = 0; field < size; field++)
      values[at * size + field] = source[vertices[at] * size + field];
  return values;
}

function joined(blocks: readonly [number, Block][]): Omit<Page, 'isFull'> {
  const runs: PlacedRun[] = [];
  let [firstVertex, firstIndex] = [0, 0];
  for (const [definition, block] of blocks) {
    for (const run of block.runs) {
      runs.push({ ...run, definition, firstIndex, firstVertex });
      firstIndex += run.indices.length;
    }
    firstVertex += block.normals.length;
  }
  return {
    positions: endToEnd(
      Float32Array,
      blocks.map(([, block]) => block.positions),
    ),
    normals: endToEnd(
      Uint32Array,
      blocks.map(([, block]) => block.normals),
    ),
    paint:
      blocks[0][1].paint &&
      endToEnd(
        Float32Array,
        blocks.map(([, block]) => block.paint!),
      ),
    indices: endToEnd(
      Uint32Array,
      runs.map((run) => run.indices),
    ),
    runs,
  };
}

/** A lone list, which may be a large mesh's, is not copied. */
function endToEnd<List extends Float32Array | Uint32Array>(
  Type: new (length: number) => NoInfer<List>,
  lists: readonly List[],
): List {
  if (lists.length === 1) return lists[0];
  const all = new Type(lists.reduce((sum, list) => sum + list.length, 0));
  let at = 0;
  for (const list of lists) {
    all.set(list, at);
    at += list.length;
  }
  return all;
}
