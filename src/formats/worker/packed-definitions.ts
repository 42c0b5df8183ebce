import { BOX_SIZE, boxAt, setBoxAt } from '../../geometry/box';
import { LARGE_ARRAY } from '../../geometry/slab';
import { ORIGIN, vec3At } from '../../geometry/vec3';
import type { Definition } from '../../model/definition';
import type { Mesh } from '../../model/mesh';

type Words = Uint32Array | Float32Array;
type ArrayName = 'positions' | 'normals' | 'triangles' | 'lines' | 'points';

/** What is not packed, and crosses as objects. */
type Remainder = Omit<Definition, 'mesh' | 'edges' | 'box' | 'area' | 'shift' | 'solid'>;

/** Definitions in a few buffers: cloning each one's own arrays and vectors would take longer than reading it did. */
export interface PackedDefinitions {
  /** The small arrays, end to end. */
  readonly words: Uint32Array;
  /** Per array, its length in `words`, or APART for the next of `large`. */
  readonly lengths: Int32Array;
  readonly large: readonly Words[];
  readonly boxes: Float64Array;
  /** Per definition: area, shift, signed volume and centroid. */
  readonly figures: Float64Array;
  /** Null where `figures` has all of it, as for a closed mesh. */
  readonly solids: readonly (Definition['solid'] | null)[];
  readonly meshes: readonly Omit<Mesh, ArrayName>[];
  readonly remainders: readonly Remainder[];
}

const APART = -1;
const FIGURES = 8;
const NO_WORDS = new Uint32Array(0);

export function packDefinitions(definitions: readonly Definition[]): PackedDefinitions {
  const boxes = new Float64Array(definitions.length * BOX_SIZE);
  const figures = new Float64Array(definitions.length * FIGURES);
  const arrays: Words[] = [];
  const solids: (Definition['solid'] | null)[] = [];
  const meshes: Omit<Mesh, ArrayName>[] = [];
  const remainders = definitions.map(({ mesh, edges, box, area, shift, solid, ...remainder }, at) => {
    const { positions, normals, triangles, lines, points, ...restOfMesh } = mesh;
    arrays.push(positions, normals, triangles, lines, points, edges);
    meshes.push(restOfMesh);
    setBoxAt(boxes, at, box);
    figures[at * FIGURES] = area;
    figures.set(shift, at * FIGURES + 1);
    // Most have only a volume and a centroid, which go in the figures.
    solids.push('whyNot' in solid || Object.keys(solid).length > 2 ? solid : null);
    if ('signedVolume' in solid) {
      figures[at * FIGURES + 4] = solid.signedVolume;
      figures.set(solid.centroid, at * FIGURES + 5);
    }
    return remainder;
  });

  const lengths = new Int32Array(arrays.map(({ length }) => (length * 4 < LARGE_ARRAY ? length : APART)));
  const words = new Uint32Array(lengths.reduce((sum, length) => sum + Math.max(0, length), 0));
  const floats = new Float32Array(words.buffer);
  for (let at = 0, end = 0; at < arrays.length; at++) {
    if (lengths[at] <= 0) continue;
    (arrays[at] instanceof Float32Array ? floats : words).set(arrays[at], end);
    end += lengths[at];
  }
  const large = arrays.filter((_, at) => lengths[at] === APART);
  return { words, lengths, large, boxes, figures, solids, meshes, remainders };
}

export function unpackDefinitions(packed: PackedDefinitions): Definition[] {
  const { words, lengths, large, boxes, figures, solids, meshes, remainders } = packed;
  const floats = new Float32Array(words.buffer);
  let [array, start, apart] = [0, 0, 0];
  const next = <T extends Words>(source: T): T => {
    const length = lengths[array++];
    if (length === APART) return large[apart++] as T;
    if (length === 0 && source === words) return NO_WORDS as T;
    return source.subarray(start, (start += length)) as T;
  };
  return remainders.map((remainder, at) => {
    const first = at * FIGURES;
    const shift = vec3At(figures, first + 1);
    return {
      mesh: {
        positions: next(floats),
        normals: next(words),
        triangles: next(words),
        lines: next(words),
        points: next(words),
        ...meshes[at],
      },
      edges: next(words),
      box: boxAt(boxes, at),
      area: figures[first],
      shift: shift.some(Boolean) ? shift : ORIGIN,
      solid: solids[at] ?? { signedVolume: figures[first + 4], centroid: vec3At(figures, first + 5) },
      ...remainder,
    };
  });
}
