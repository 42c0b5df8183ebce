import { closestOnCurve } from '../../../geometry/analytic/curve';
import { footOn, type Surface } from '../../../geometry/analytic/surface';
import { closestToPoint, type Corners } from '../../../geometry/closest-point';
import { sideEnd } from '../../../geometry/mesh/topology';
import { cross, distance, dot, lerp, subtract, type Vec3 } from '../../../geometry/vec3';
import { outlineOf } from '../shapes/outline';
import type { PlacedShapes } from '../shapes/placed-shapes';
import type { Edge } from '../shapes/shape';

interface Border {
  readonly chord: Corners;
  /** The third corner of its triangle. */
  readonly within: Vec3;
  readonly edge: Edge | null;
}

export interface FacePoint {
  readonly point: Vec3;
  /** False on an edge that has no closed form. */
  readonly isExact: boolean;
}

/** A CAD face as its true surface within its true edges. The mesh only says which edge is near. */
export class TrimmedFace {
  /** The furthest that the mesh strays from it. */
  readonly sag: number;
  readonly #borders: Border[];
  readonly #own: Set<number>;

  constructor(
    private readonly shapes: PlacedShapes,
    readonly surface: Surface,
    triangles: readonly number[],
  ) {
    this.#own = new Set(triangles);
    this.#borders = outlineOf(shapes.definition.mesh, triangles).map((side) => {
      const segment = shapes.store.walk.segmentAlong(side);
      const edge = segment === undefined ? null : shapes.edgeAt(segment);
      const hasClosedForm = edge?.isExact && edge.curve.type !== 'curve';
      return {
        chord: shapes.side(side),
        within: shapes.side(sideEnd(side))[1],
        edge: hasClosedForm ? edge : null,
      };
    });
    let sag = 0;
    for (const { chord, edge } of this.#borders) {
      const middle = lerp(chord[0], chord[1], 0.5);
      if (edge) sag = Math.max(sag, distance(middle, closestOnCurve(edge.curve, middle)));
    }
    for (const triangle of surface.type === 'plane' ? [] : triangles) {
      for (let side = triangle * 3; side < triangle * 3 + 3; side++) {
        const [from, to] = shapes.side(side);
        const middle = lerp(from, to, 0.5);
        sag = Math.max(sag, distance(middle, footOn(surface, middle).point));
      }
    }
    // The middle of a triangle strays further than those of its sides.
    this.sag = 1.5 * sag + 4 * shapes.noise;
  }

  closestTo(target: Vec3): FacePoint {
    const { point } = footOn(this.surface, target);
    const border = this.#holds(point) ? null : this.#nearestBorder(target);
    if (!border) return { point, isExact: true };
    const { edge, chord } = border;
    return {
      point: edge ? closestOnCurve(edge.curve, target) : closestToPoint(chord, target),
      isExact: edge !== null,
    };
  }

  #nearestBorder(target: Vec3): Border | null {
    let [nearest, least] = [null as Border | null, Infinity];
    for (const border of this.#borders) {
      const away = distance(closestToPoint(border.chord, target), target);
      if (away < least) [nearest, least] = [border, away];
    }
    return nearest;
  }

  #holds(point: Vec3): boolean {
    if (!this.shapes.near('triangle', point, this.sag).some(({ element }) => this.#own.has(element)))
      return false;
    const border = this.#nearestBorder(point);
    if (!border || distance(closestToPoint(border.chord, point), point) > this.sag) return true;
    // Between a chord and its arc the mesh is wrong, so the true edge decides.
    const { chord, within, edge } = border;
    const onEdge = edge ? closestOnCurve(edge.curve, point) : closestToPoint(chord, point);
    const across = cross(footOn(this.surface, onEdge).normal, subtract(chord[1], chord[0]));
    const offset = subtract(point, onEdge);
    const isPastEnd = (edge?.ends ?? []).some((end) => distance(end, onEdge) <= this.shapes.noise);
    return !isPastEnd && dot(offset, across) * dot(subtract(within, chord[0]), across) > 0;
  }
}

/** Null unless the triangle is of a true face that has a closed form. */
export function trimmedFace(shapes: PlacedShapes, triangle: number): TrimmedFace | null {
  if (shapes.definition.accuracy !== 'exact') return null;
  const { surface, triangles, isExact } = shapes.faceAt(triangle);
  return surface && isExact ? new TrimmedFace(shapes, surface, triangles) : null;
}
