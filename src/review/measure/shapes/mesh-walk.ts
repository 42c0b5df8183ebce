import { greatestScale, transformPoint, type Affine } from '../../../geometry/affine';
import { DEGREE } from '../../../geometry/angles';
import { diagonal } from '../../../geometry/box';
import type { Corners } from '../../../geometry/closest-point';
import { sideEnd } from '../../../geometry/mesh/topology';
import { triangleOf } from '../../../geometry/proximity/bodies';
import { itemsNear } from '../../../geometry/proximity/near-items';
import { clamp, distance, dot, length, lerp, subtract, vec3At, type Vec3 } from '../../../geometry/vec3';
import { elementIndex, type Definition } from '../../../model/definition';
import { edgeIndexOf } from '../../../model/spatial/edge-index';

/** A few float32 steps, as a share of the largest coordinate. */
const FLOAT_NOISE = 2.5e-7;
/** Files of text keep five to seven digits. */
const TEXT_NOISE = 1e-5;
/** Vertices this many times the noise apart are one. */
const SEAM = 4;

/** A circle has at least ten sides where they meet in creases, and eight where they are shaded as one. In radians. */
export function mostTurn(isCreased: boolean): number {
  return (isCreased ? 37 : 46) * DEGREE;
}

/** How far rounding has surely moved a mesh's points, and how far it may have. */
export interface Rounding {
  readonly noise: number;
  readonly doubt: number;
}

/**
 * Steps from a segment or a triangle to its neighbours, by asking the mesh's trees what else is there. So it needs no
 * table of the whole mesh, costs as little on a huge one, and crosses seams and T-junctions.
 */
export class MeshWalk implements Rounding {
  readonly noise: number;
  readonly doubt: number;
  readonly #seam: number;

  /** All points are given with `stretch` applied, since it decides what is round. */
  constructor(
    readonly definition: Definition,
    readonly stretch: Affine,
  ) {
    const { box, shift } = definition;
    const extent = Math.max(...[...box.min, ...box.max].map(Math.abs));
    // A far mesh may have been rounded where it lay.
    const noise =
      FLOAT_NOISE * extent + Math.min((FLOAT_NOISE / 2) * length(shift), TEXT_NOISE * diagonal(box));
    const factor = greatestScale(stretch);
    this.#seam = SEAM * noise;
    this.noise = noise * factor;
    this.doubt = Math.max(noise, TEXT_NOISE * extent) * factor;
  }

  point(vertex: number): Vec3 {
    return transformPoint(this.stretch, this.#stored(vertex));
  }

  triangle(triangle: number): Corners {
    return triangleOf(this.definition.mesh, this.stretch, triangle);
  }

  isSamePlace(a: number, b: number): boolean {
    const { positions } = this.definition.mesh;
    for (let axis = 0; axis < 3; axis++)
      if (Math.abs(positions[a * 3 + axis] - positions[b * 3 + axis]) > this.#seam) return false;
    return true;
  }

  /** The edge segments that end at a vertex, each with the vertex at its other end. */
  segmentsAt(vertex: number): { segment: number; far: number }[] {
    const { edges } = this.definition;
    const found = [];
    for (const segment of edgeIndexOf(this.definition).near(this.#stored(vertex), this.#seam)) {
      const isFrom = this.isSamePlace(edges[segment * 2], vertex);
      if (isFrom !== this.isSamePlace(edges[segment * 2 + 1], vertex))
        found.push({ segment, far: edges[segment * 2 + Number(isFrom)] });
    }
    return found;
  }

  /** The edge segment that runs along a side of a triangle, if one does. A side is named as in `Topology`. */
  segmentAlong(side: number): number | undefined {
    const [{ edges }, middle] = [this.definition, this.#middleOf(side)];
    return edgeIndexOf(this.definition)
      .near(middle, this.#seam)
      .find((segment) => this.#passesThrough(edges[segment * 2], edges[segment * 2 + 1], middle));
  }

  /** The other triangles on a side. */
  across(side: number): number[] {
    const { triangles } = this.definition.mesh;
    const [middle, own] = [this.#middleOf(side), Math.floor(side / 3)];
    return itemsNear(elementIndex(this.definition, 'triangles'), middle, this.#seam).filter((other) => {
      for (let at = other * 3; at < other * 3 + 3 && other !== own; at++)
        if (this.#passesThrough(triangles[at], triangles[sideEnd(at)], middle)) return true;
      return false;
    });
  }

  /** The triangles that are joined to `seed` through ones that `belongs` accepts, nearest first, up to `most`. */
  flood(seed: number, most: number, belongs: (triangle: number, side: number) => boolean): number[] {
    const found = new Set([seed]);
    for (const triangle of found) {
      if (found.size >= most) break;
      for (let side = triangle * 3; side < triangle * 3 + 3; side++)
        for (const other of this.across(side))
          if (!found.has(other) && belongs(other, side)) found.add(other);
    }
    return [...found];
  }

  sideEnds(side: number): [Vec3, Vec3] {
    const { triangles } = this.definition.mesh;
    return [this.point(triangles[side]), this.point(triangles[sideEnd(side)])];
  }

  #stored(vertex: number): Vec3 {
    return vec3At(this.definition.mesh.positions, vertex * 3);
  }

  #middleOf(side: number): Vec3 {
    const { triangles } = this.definition.mesh;
    return lerp(this.#stored(triangles[side]), this.#stored(triangles[sideEnd(side)]), 0.5);
  }

  #passesThrough(fromVertex: number, toVertex: number, point: Vec3): boolean {
    const from = this.#stored(fromVertex);
    const to = this.#stored(toVertex);
    const step = subtract(to, from);
    const along = clamp(dot(subtract(point, from), step) / (dot(step, step) || 1), 0, 1);
    return distance(lerp(from, to, along), point) <= this.#seam;
  }
}
