import { countUpTo, gatherInto, valuesAt } from '../geometry/index-lists';
import { elementIndex, type Definition } from '../model/definition';
import type { Material } from '../model/material';
import { CORNER_COUNT, PAINT_SIZE, type Mesh } from '../model/mesh';
import { ELEMENTS_PER_SLOT, INDICES_PER_ELEMENT, type DrawKind } from './batch';

type Vertices = Pick<Mesh, 'positions' | 'normals' | 'paint'>;

interface Run {
  readonly kind: DrawKind;
  readonly material: number;
  readonly firstElement: number;
  readonly indices: Uint32Array;
  /** The order in which its elements are to lie, if not their own. */
  readonly order: Uint32Array | null;
  /** It has all of its mesh's triangles. */
  readonly isWholeSurface: boolean;
}

/** Vertices and the runs that use them, which must share a page. */
interface Block extends Vertices {
  readonly runs: readonly Run[];
}

export interface PlacedRun extends Run {
  readonly definition: number;
  readonly block: Block;
  readonly firstIndex: number;
  readonly firstVertex: number;
}

/** Geometry that fits one binding of each buffer. Painted meshes have pages of their own, and so have large ones. */
export interface Page {
  readonly blocks: readonly Block[];
  readonly runs: readonly PlacedRun[];
  readonly indexCount: number;
  readonly painted: boolean;
  /** Its indices need 32 bits. */
  readonly wide: boolean;
}

/** A page takes no further mesh once it has this many indices or coordinates, so that it is prepared in a frame or two. */
const FULL = 2 ** 21;
/** Indices count from their own mesh's first vertex. The top bit of one is kept for the levels of detail. */
const MOST_NARROW_VERTICES = 2 ** 15;
/** A mesh with more elements than this is laid out along its BVH, so that each stretch of them is compact. */
const SORTED_ABOVE = 10_000;

/** Packs the geometry of each definition from `first` on, once, into pages of at most `maxBytes` a buffer. */
export function* packPages(
  definitions: readonly Definition[],
  first: number,
  materials: readonly Material[],
  maxBytes: number,
): Generator<Page> {
  const pending = new Map<number, { blocks: [number, Block][]; vertices: number; indices: number }>();
  for (let id = first; id < definitions.length; id++) {
    const whole = blockOf(definitions[id], materials);
    const maxVertices = Math.floor(maxBytes / (4 * (whole.paint ? PAINT_SIZE : 3)));
    const fits = (vertices: number, indices: number): boolean =>
      vertices <= maxVertices && indices * 4 <= maxBytes;
    for (const block of fits(whole.normals.length, indexCount(whole)) ? [whole] : split(whole, maxVertices)) {
      const [vertices, indices] = [block.normals.length, indexCount(block)];
      const sort = Number(block.paint !== null) * 2 + Number(vertices > MOST_NARROW_VERTICES);
      let page = pending.get(sort);
      if (
        page &&
        (Math.max((page.vertices + vertices) * 3, page.indices + indices) > FULL ||
          !fits(page.vertices + vertices, page.indices + indices))
      ) {
        yield pageOf(page.blocks);
        page = undefined;
      }
      if (!page) pending.set(sort, (page = { blocks: [], vertices: 0, indices: 0 }));
      page.blocks.push([id, block]);
      page.vertices += vertices;
      page.indices += indices;
    }
  }
  for (const { blocks } of pending.values()) yield pageOf(blocks);
}

function indexCount({ runs }: Block): number {
  return runs.reduce((sum, run) => sum + run.indices.length, 0);
}

function blockOf(definition: Definition, materials: readonly Material[]): Block {
  const { mesh, edges } = definition;
  const runs: Run[] = mesh.groups.map(({ kind, first, count, material }) => ({
    kind,
    material,
    firstElement: first,
    isWholeSurface: kind === 'triangles' && count * 3 === mesh.triangles.length,
    order:
      count > SORTED_ABOVE && count * CORNER_COUNT[kind] === mesh[kind].length
        ? elementIndex(definition, kind).items
        : null,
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
    runs.push({
      kind: 'edges',
      material: outlined.material,
      firstElement: 0,
      indices: edges,
      order: null,
      isWholeSurface: false,
    });
  return { positions: mesh.positions, normals: mesh.normals, paint: mesh.paint, runs };
}

/** Cuts up a mesh that is larger than a page. Each part gets a copy of every corner, so none needs another. */
function* split({ positions, normals, paint, runs }: Block, maxVertices: number): Generator<Block> {
  for (const run of runs) {
    const perElement = INDICES_PER_ELEMENT[run.kind];
    const step = Math.floor(maxVertices / (perElement * ELEMENTS_PER_SLOT)) * perElement * ELEMENTS_PER_SLOT;
    for (let start = 0; start < run.indices.length; start += step) {
      const corners = run.indices.subarray(start, start + step);
      yield {
        positions: gatherInto(new Float32Array(corners.length * 3), positions, 3, corners),
        normals: valuesAt(normals, corners),
        paint: paint && gatherInto(new Float32Array(corners.length * PAINT_SIZE), paint, PAINT_SIZE, corners),
        runs: [
          {
            ...run,
            firstElement: run.firstElement + start / perElement,
            indices: countUpTo(corners.length),
            order: null,
            isWholeSurface: false,
          },
        ],
      };
    }
  }
}

function pageOf(blocks: readonly [number, Block][]): Page {
  const runs: PlacedRun[] = [];
  let [firstVertex, firstIndex] = [0, 0];
  for (const [definition, block] of blocks) {
    for (const { kind, material, firstElement, indices, order, isWholeSurface } of block.runs) {
      runs.push({
        kind,
        material,
        firstElement,
        indices,
        order,
        isWholeSurface,
        definition,
        block,
        firstIndex,
        firstVertex,
      });
      firstIndex += indices.length;
    }
    firstVertex += block.normals.length;
  }
  const [[, { paint, normals }]] = blocks;
  return {
    blocks: blocks.map(([, block]) => block),
    runs,
    indexCount: firstIndex,
    painted: paint !== null,
    wide: normals.length > MOST_NARROW_VERTICES,
  };
}
