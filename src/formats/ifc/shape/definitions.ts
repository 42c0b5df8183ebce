import { IDENTITY } from '../../../geometry/affine';
import { boxOfPoints, centre, diagonal, isEmpty } from '../../../geometry/box';
import { length, ORIGIN, type Vec3 } from '../../../geometry/vec3';
import type { Definition } from '../../../model/definition';
import type { ElementGroup } from '../../../model/mesh';
import type { Palette } from '../../cad/palette';
import { checkLimit } from '../../limits';
import { defineMesh } from '../../mesh/mesh-definition';
import { isRealSize } from '../../near-origin';
import { BrokenEntity } from '../../step/part21/parser';
import { solidOfPieces } from './mending';
import { mergeFacets, type Painted } from './merge';

/** A definition, and where its zero lies in the shape's coordinates, in metres. */
export interface Stored {
  readonly definition: number;
  readonly origin: Vec3;
}

interface Known {
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
  readonly lines: Uint32Array;
  /** The first is the one that the others vary. */
  readonly byColors: Map<string, number>;
}

/** Positions that agree to this share of a mesh's diagonal are the same: it is a few steps of float32. */
const SAME_SHAPE = 2e-7;
/** Bounds the search among meshes that hash alike and yet differ. */
const MOST_CANDIDATES = 8;

/** Makes the model's definitions. Exporters write a repeated shape out each time, and this stores it only once. */
export class Definitions {
  readonly list: Definition[] = [];
  readonly #byHash = new Map<number, Known[]>();
  #vertexCount = 0;

  constructor(
    private readonly metres: number,
    private readonly palette: Palette,
  ) {}

  store(pieces: readonly Painted[]): Stored {
    const { points, triangles, lines, groups } = mergeFacets(pieces, this.metres);

    const box = boxOfPoints(points, IDENTITY);
    const [origin, size] = [isEmpty(box) ? ORIGIN : centre(box), diagonal(box)];
    const positions = new Float32Array(points.length);
    let sum = 0;
    for (let at = 0; at < points.length; at++) sum += positions[at] = points[at] - origin[at % 3];
    if (!Number.isFinite(sum) || !isRealSize(size + length(origin)))
      throw new BrokenEntity('a position is not a number');

    const hash = hashOf(triangles, positions, size);
    const candidates = this.#byHash.get(hash) ?? [];
    let known = candidates.find(
      (other) =>
        agree(other.positions, positions, size * SAME_SHAPE) &&
        agree(other.triangles, triangles) &&
        agree(other.lines, lines),
    );
    if (!known) {
      known = { positions, triangles, lines, byColors: new Map() };
      this.#byHash.set(hash, [known, ...candidates].slice(0, MOST_CANDIDATES));
    }
    const colors = colorsOf(groups);
    if (!known.byColors.has(colors)) {
      checkLimit('stored vertices', (this.#vertexCount += positions.length / 3));
      const [variantOf = null] = known.byColors.values();
      // Shading renumbers the triangles' corners, and those here are kept to compare with later shapes.
      const plain = defineMesh(
        '',
        { positions, triangles: triangles.slice(), lines, shift: ORIGIN },
        this.palette,
      );
      const solid = ('whyNot' in plain.solid && solidOfPieces(pieces, this.metres, origin)) || plain.solid;
      known.byColors.set(
        colors,
        this.list.push({
          ...plain,
          solid,
          variantOf,
          accuracy: 'approximate',
          mesh: { ...plain.mesh, groups },
        }) - 1,
      );
    }
    return { definition: known.byColors.get(colors)!, origin };
  }
}

function colorsOf(groups: readonly ElementGroup[]): string {
  return groups.map(({ count, material }) => `${count} ${material}`).join();
}

/** Of the triangles, and of the positions to about a millimetre. */
function hashOf(triangles: Uint32Array, positions: Float32Array, size: number): number {
  let hash = Math.round(size * 997) | 0;
  for (let at = 0; at < triangles.length; at++) hash = Math.imul(hash ^ triangles[at], 0x01000193);
  // The odd factor keeps round sizes away from where rounding noise would change the result.
  for (let at = 0; at < Math.min(positions.length, 24); at++)
    hash = Math.imul(hash ^ Math.round(positions[at] * 997.3), 0x01000193);
  return hash;
}

function agree(a: Float32Array | Uint32Array, b: Float32Array | Uint32Array, tolerance = 0): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (Math.abs(a[at] - b[at]) > tolerance) return false;
  return true;
}
