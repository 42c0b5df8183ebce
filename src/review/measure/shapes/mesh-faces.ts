import { acuteAngle, angleBetween } from '../../../geometry/analytic/axes';
import type { Arc } from '../../../geometry/analytic/curve';
import { awayFromAxis, footOn, type Surface } from '../../../geometry/analytic/surface';
import { normalOf, ontoPlane } from '../../../geometry/closest-point';
import { cross, distance, dot, normalize, subtract, type Vec3 } from '../../../geometry/vec3';
import { gatherFlat, type Flat } from './flats';
import type { MeshWalk } from './mesh-walk';
import type { Edge, Face } from './shape';
import { splitChain } from './split-chain';

/** In radians: the folds of one cylinder are parallel to within this. */
const PARALLEL = 5e-3;
/** In each direction. */
const MOST_STRIPS = 1500;
/** How many triangles about a place are searched for a rim. */
const RIM_SEARCH = 24;

const cylinderOn = ({ centre, axis, radius }: Arc): Surface => ({
  type: 'cylinder',
  origin: centre,
  axis,
  radius,
  second: 0,
});

/** Recovers planes and cylinders from a mesh, each when it is first asked for. */
export class MeshFaces {
  readonly #flats = new Map<number, Flat>();

  constructor(
    private readonly walk: MeshWalk,
    private readonly edgeAt: (segment: number) => Edge,
  ) {}

  /** A face of more than `most` triangles is partial. Its surface is right all the same. */
  recover(triangle: number, most: number): Face {
    const flat = this.#flatAt(triangle, most);
    const { origin, normal, triangles, folds, isPartial } = flat;
    const cylinder = folds.length > 0 && (this.#ofStrips(flat, most) ?? this.#fromRim(triangle, most));
    if (cylinder) return cylinder;
    const isFacet = triangles.length <= 2 && folds.length >= 2 && this.#isAmongItsLike(flat, most);
    const surface: Surface = { type: 'plane', origin, axis: normal, radius: 0, second: 0 };
    return { surface, triangles, isExact: false, isFacet, isPartial };
  }

  #flatAt(triangle: number, most: number): Flat {
    const known = this.#flats.get(triangle);
    if (known && (!known.isPartial || known.triangles.length >= most)) return known;
    const flat = gatherFlat(this.walk, triangle, most);
    for (const each of flat.triangles) this.#flats.set(each, flat);
    return flat;
  }

  /** A flat face between fillets has gentle folds too, but is far wider than what lies beyond them. */
  #isAmongItsLike({ triangles, folds }: Flat, most: number): boolean {
    const areaOf = (some: readonly number[]): number =>
      some.reduce((sum, each) => sum + Math.hypot(...normalOf(this.walk.triangle(each))), 0);
    return folds.some(({ beyond }) => areaOf(this.#flatAt(beyond, most).triangles) > areaOf(triangles) / 3);
  }

  /** Most meshes make a cylinder of flat strips. Seen along their folds they are a chain, whose arcs are the cylinders. */
  #ofStrips(seed: Flat, most: number): Face | null {
    const { walk } = this;
    const tried: Vec3[] = [];
    for (const { side } of seed.folds) {
      const axis = this.#directionOf(side);
      if (tried.length >= 3 || tried.some((other) => acuteAngle(axis, other) < PARALLEL)) continue;
      tried.push(axis);
      const [left, right] = this.#profileOf(seed, axis, seed.origin);
      const ahead = this.#stripsBeyond(seed, right, axis, most);
      const isClosed = ahead.length > 0 && distance(ahead.at(-1)!.far, left) <= walk.doubt;
      const behind = isClosed ? [] : this.#stripsBeyond(seed, left, axis, most).reverse();
      const points = [...behind.map(({ far }) => far), left, right, ...ahead.map(({ far }) => far)];
      const strips = [...behind, { flat: seed }, ...ahead].map(({ flat }) => flat);
      const { curve, links } = splitChain(points, isClosed, walk).find((piece) =>
        piece.links.includes(behind.length),
      )!;
      if (curve.type !== 'arc') continue;
      return {
        surface: { ...cylinderOn(curve), axis },
        triangles: links.flatMap((link) => strips[link].triangles),
        isExact: false,
        isPartial: links.some((link) => strips[link].isPartial),
      };
    }
    return null;
  }

  #directionOf(side: number): Vec3 {
    const [from, to] = this.walk.sideEnds(side);
    return normalize(subtract(to, from));
  }

  /** The two ends of a strip as it is seen along an axis, in the plane through `level`. */
  #profileOf({ normal, triangles }: Flat, axis: Vec3, level: Vec3): [Vec3, Vec3] {
    const across = cross(axis, normal);
    const corners = triangles.flatMap((triangle) => this.walk.triangle(triangle));
    const furthest = (sign: number): Vec3 =>
      ontoPlane(
        corners.reduce((best, each) => (sign * dot(subtract(each, best), across) > 0 ? each : best)),
        level,
        axis,
      );
    return [furthest(-1), furthest(1)];
  }

  #stripsBeyond(seed: Flat, end: Vec3, axis: Vec3, most: number): { flat: Flat; far: Vec3 }[] {
    const { walk } = this;
    const strips: { flat: Flat; far: Vec3 }[] = [];
    const seen = new Set([seed]);
    for (let [flat, at] = [seed, end]; strips.length < MOST_STRIPS;) {
      const fold = flat.folds.find(({ side }) =>
        walk.sideEnds(side).every((point) => distance(ontoPlane(point, at, axis), at) <= 2 * walk.doubt),
      );
      const next = fold && this.#flatAt(fold.beyond, most);
      if (!next || seen.has(next) || Math.abs(dot(next.normal, axis)) > PARALLEL) break;
      seen.add(next);
      const [a, b] = this.#profileOf(next, axis, at);
      [flat, at] = [next, distance(a, at) > distance(b, at) ? a : b];
      strips.push({ flat, far: at });
    }
    return strips;
  }

  /** Where the rims' vertices are not in step there are no strips, but a round edge nearby says what cylinder to try. */
  #fromRim(seed: number, most: number): Face | null {
    const { walk } = this;
    const rims = new Set<Edge>();
    for (const triangle of walk.flood(seed, RIM_SEARCH, (_, side) => walk.segmentAlong(side) === undefined))
      for (const vertex of walk.definition.mesh.triangles.subarray(triangle * 3, triangle * 3 + 3))
        for (const { segment } of walk.segmentsAt(vertex)) rims.add(this.edgeAt(segment));
    for (const { curve, segments } of rims) {
      if (curve.type !== 'arc') continue;
      const [surface, step] = [cylinderOn(curve), curve.sweep / segments.length];
      const slack = Math.min(4 * walk.doubt, (curve.radius * step ** 2) / 8);
      const liesOn = (triangle: number): boolean => {
        const corners = walk.triangle(triangle);
        const spokes = corners.map((corner) => awayFromAxis(surface, corner));
        return (
          corners.every((corner) => distance(corner, footOn(surface, corner).point) <= slack) &&
          spokes.every((spoke, at) => angleBetween(spoke, spokes[(at + 1) % 3]) <= 2.1 * step) &&
          acuteAngle(normalOf(corners), spokes[0]) <= 2.1 * step
        );
      };
      if (!liesOn(seed)) continue;
      const triangles = walk.flood(seed, most, liesOn);
      return { surface, triangles, isExact: false, isPartial: triangles.length >= most };
    }
    return null;
  }
}
