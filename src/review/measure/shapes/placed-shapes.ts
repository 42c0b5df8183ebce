import {
  column,
  IDENTITY,
  transformPoint,
  translation,
  uniformScale,
  type Affine,
} from '../../../geometry/affine';
import { placeCurve } from '../../../geometry/analytic/curve';
import { placeSurface } from '../../../geometry/analytic/surface';
import { boxAround } from '../../../geometry/box';
import { itemsInRegion } from '../../../geometry/bvh/bvh';
import { closestToPoint, type Corners } from '../../../geometry/closest-point';
import { sideEnd } from '../../../geometry/mesh/topology';
import { triangleOf } from '../../../geometry/proximity/bodies';
import { boxRegion, regionInFrame, type Region } from '../../../geometry/region';
import { distance, length, vec3At, type Vec3 } from '../../../geometry/vec3';
import { elementIndex, type Definition } from '../../../model/definition';
import { definitionOf, placementOf, type Model } from '../../../model/model';
import { edgeIndexOf } from '../../../model/spatial/edge-index';
import type { Edge, Face } from './shape';
import { ShapeStore } from './shape-store';

const stores = new WeakMap<Definition, Map<string, ShapeStore>>();

function keptStore(definition: Definition, stretch: Affine): ShapeStore {
  if (!stores.has(definition)) stores.set(definition, new Map());
  const [byStretch, key] = [stores.get(definition)!, stretch.join()];
  if (!byStretch.has(key)) byStretch.set(key, new ShapeStore(definition, stretch));
  return byStretch.get(key)!;
}

/** The edges and faces of one part's mesh, in the world. */
export class PlacedShapes {
  readonly definition: Definition;
  readonly placement: Affine;
  readonly store: ShapeStore;
  /** What is left of the placement once the store has stretched the mesh, and its factor on lengths. */
  readonly #rest: Affine;
  readonly #factor: number;

  /**
   * What a rough mesh is taken for can depend on where it was first asked about. The pointer shares what has been found, to
   * be quick. A measurement starts afresh, so that its number is the same whenever it is worked out.
   */
  constructor(
    model: Model,
    readonly part: number,
    isForPointer = false,
  ) {
    const [definition, placement] = [definitionOf(model, part)!, placementOf(model, part)];
    const factor = uniformScale(placement);
    const stretch = factor ? IDENTITY : Array.from(placement, (value, at) => (at % 4 === 3 ? 0 : value));
    [this.definition, this.placement] = [definition, placement];
    this.store = isForPointer ? keptStore(definition, stretch) : new ShapeStore(definition, stretch);
    [this.#rest, this.#factor] = factor ? [placement, factor] : [translation(column(placement, 3)), 1];
  }

  /** How far rounding has moved its points, the world's own included. */
  get noise(): number {
    return this.store.walk.noise * this.#factor + 4 * Number.EPSILON * length(column(this.placement, 3));
  }

  place(point: Vec3): Vec3 {
    return transformPoint(this.#rest, point);
  }

  placeEdge(edge: Edge): Edge {
    return {
      ...edge,
      curve: placeCurve(edge.curve, this.#rest, this.#factor),
      ends: edge.ends.map((end) => this.place(end)),
    };
  }

  edgeAt(segment: number): Edge {
    return this.placeEdge(this.store.edgeAt(segment));
  }

  faceAt(triangle: number, isWhole = false): Face {
    const face = this.store.faceAt(triangle, isWhole);
    return { ...face, surface: face.surface && placeSurface(face.surface, this.#rest, this.#factor) };
  }

  segment(segment: number): Corners {
    const { edges } = this.definition;
    return [this.#vertex(edges[segment * 2]), this.#vertex(edges[segment * 2 + 1])];
  }

  triangle(triangle: number): Corners {
    return triangleOf(this.definition.mesh, this.placement, triangle);
  }

  /** A side is named as in `Topology`. */
  side(side: number): Corners {
    const { triangles } = this.definition.mesh;
    return [this.#vertex(triangles[side]), this.#vertex(triangles[sideEnd(side)])];
  }

  segmentsIn(region: Region, most?: number): number[] {
    return edgeIndexOf(this.definition).inRegion(regionInFrame(region, this.placement), most);
  }

  /** The edge segments or triangles within `reach` of a point, nearest first, each with its closest point. */
  near(
    kind: 'segment' | 'triangle',
    target: Vec3,
    reach: number,
  ): { element: number; point: Vec3; distance: number }[] {
    const region = boxRegion(boxAround(target, reach));
    const elements =
      kind === 'segment'
        ? this.segmentsIn(region)
        : itemsInRegion(elementIndex(this.definition, 'triangles'), regionInFrame(region, this.placement));
    return elements
      .map((element) => {
        const point = closestToPoint(this[kind](element), target);
        return { element, point, distance: distance(point, target) };
      })
      .filter((found) => found.distance <= reach)
      .sort((a, b) => a.distance - b.distance || a.element - b.element);
  }

  #vertex(vertex: number): Vec3 {
    return transformPoint(this.placement, vec3At(this.definition.mesh.positions, vertex * 3));
  }
}
