import { IDENTITY, type Affine } from '../../../geometry/affine';
import { lengthOf } from '../../../geometry/analytic/curve';
import { boxAround } from '../../../geometry/box';
import { boxRegion } from '../../../geometry/region';
import type { Definition } from '../../../model/definition';
import {
  featureAt,
  featureCount,
  featureHolding,
  featuresIn,
  type Features,
} from '../../../model/shape/features';
import { edgeIndexOf } from '../../../model/spatial/edge-index';
import { cadEdge, cadFace, runOf } from './cad-shapes';
import { recoverEdges } from './mesh-edges';
import { MeshFaces } from './mesh-faces';
import { MeshWalk } from './mesh-walk';
import type { Edge, Face } from './shape';
import { wholeCircle } from './whole-circle';

/** Enough to know a face's surface and show it, and few enough to gather within a hover. */
const HOVER_TRIANGLES = 2000;
/** Recovering every edge of a mesh with more segments would be felt. */
const MOST_SEGMENTS_AT_ONCE = 1500;
/** As a share of an arc's length: the next one starts this near to its end. */
const END_REACH = 1e-3;

/** The edges and faces of one definition, each worked out when it is first asked for. */
export class ShapeStore {
  readonly walk: MeshWalk;
  readonly #features: Features | null;
  readonly #meshFaces: MeshFaces;
  readonly #edges = new Map<number, Edge>();
  readonly #faces = new Map<number, Face>();
  #circles: Edge[] | undefined;

  constructor(definition: Definition, stretch: Affine) {
    this.walk = new MeshWalk(definition, stretch);
    this.#features = stretch === IDENTITY ? definition.features : null;
    this.#meshFaces = new MeshFaces(this.walk, (segment) => this.edgeAt(segment));
  }

  edgeAt(segment: number): Edge {
    if (!this.#edges.has(segment)) {
      const cad = this.#cadEdges;
      const edges = cad ? [this.#wholeCadEdge(cad, segment)] : recoverEdges(this.walk, segment);
      for (const edge of edges)
        for (const each of edge.segments) if (!this.#edges.has(each)) this.#edges.set(each, edge);
    }
    return this.#edges.get(segment)!;
  }

  faceAt(triangle: number, isWhole = false): Face {
    const known = this.#faces.get(triangle);
    if (known && !(isWhole && known.isPartial)) return known;
    const face = this.#findFace(triangle, isWhole ? Infinity : HOVER_TRIANGLES);
    // A facet is cheap, and a cylinder that is found later may claim it.
    if (!face.isFacet) for (const each of face.triangles) this.#faces.set(each, face);
    return face;
  }

  /** All its circles and arcs; null for a mesh so large that they must be looked for where they are wanted. */
  get circles(): readonly Edge[] | null {
    if (this.#circles) return this.#circles;
    const [cad, count] = [this.#cadEdges, this.walk.definition.edges.length / 2];
    if (cad ? featureCount(cad) > MOST_SEGMENTS_AT_ONCE : count > MOST_SEGMENTS_AT_ONCE) return null;
    const seeds = cad
      ? featuresIn(cad)
          .filter(({ type }) => type === 'circle' || type === 'spline')
          .map(({ first }) => first)
      : Array.from({ length: count }, (_, segment) => segment);
    return (this.#circles = this.circlesAmong(seeds));
  }

  circlesAmong(segments: readonly number[]): Edge[] {
    return [...new Set(segments.map((segment) => this.edgeAt(segment)))].filter(
      ({ curve }) => curve.type === 'arc',
    );
  }

  get #cadEdges(): Float64Array | null {
    return this.#features?.edge.length ? this.#features.edge : null;
  }

  #wholeCadEdge(cad: Float64Array, segment: number): Edge {
    const { walk } = this;
    const edgesOf = (segments: number[]): Edge[] =>
      [...new Set(segments.map((each) => featureHolding(cad, each)))].map((at) =>
        cadEdge(walk, featureAt(cad, at)),
      );
    const [edge] = edgesOf([segment]);
    const reach = END_REACH * lengthOf(edge.curve) + walk.noise;
    return wholeCircle(edge, (end) =>
      edgesOf(edgeIndexOf(walk.definition).inRegion(boxRegion(boxAround(end, reach)))),
    );
  }

  #findFace(triangle: number, most: number): Face {
    const faces = this.#features?.face;
    const feature = faces && featureAt(faces, featureHolding(faces, triangle));
    const exact = feature && cadFace(this.walk, feature);
    if (exact) return exact;
    const face = this.#meshFaces.recover(triangle, most);
    if (!feature) return face;
    // A spline may well be a plane or a cylinder, but only if all of it is.
    const triangles = runOf(feature);
    const found = new Set(face.triangles);
    const isAll = face.isPartial === true || triangles.every((each) => found.has(each));
    return { surface: isAll ? face.surface : null, triangles, isExact: false };
  }
}
