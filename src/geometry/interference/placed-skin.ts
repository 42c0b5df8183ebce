import { transformDirection, transformPoint, type Affine } from '../affine';
import { footOn } from '../analytic/surface';
import { nearestAlong, RayFrame } from '../bvh/nearest-along';
import { SKEW_WAYS, windingAlong } from '../bvh/winding';
import { itemsNear } from '../proximity/near-items';
import { NearestPoint } from '../proximity/nearest-point';
import { rigidInverse } from '../rigid';
import { triangleAt } from '../triangles';
import { addScaled, dot, lerp, normalize, scale, subtract, vec3At, type Vec3 } from '../vec3';
import type { Skin } from './skin';

/** A triangle of a skin, as it is seen from a point. */
export interface Wall {
  readonly side: PlacedSkin;
  readonly triangle: number;
  readonly distance: number;
  /** The unit direction from it to the point. */
  readonly away: Vec3;
}

const [nearest, ray] = [new NearestPoint(), new RayFrame()];

/** A skin in a rigid frame. Its queries take and give that frame's coordinates. */
export class PlacedSkin {
  readonly #back: Affine;

  constructor(
    readonly skin: Skin,
    readonly placement: Affine,
  ) {
    this.#back = rigidInverse(placement);
  }

  normalAt(triangle: number): Vec3 {
    return transformDirection(this.placement, vec3At(this.skin.normals, triangle * 3));
  }

  cornersAt(triangle: number): Vec3[] {
    return triangleAt(this.skin.positions, this.skin.triangles, triangle).map((corner) =>
      transformPoint(this.placement, corner),
    );
  }

  centreAt(triangle: number): Vec3 {
    const [a, b, c] = triangleAt(this.skin.positions, this.skin.triangles, triangle);
    return transformPoint(this.placement, lerp(lerp(a, b, 0.5), c, 1 / 3));
  }

  /** By winding, so that a point where two shells overlap is inside. A ray may slip through a crack, so several vote. */
  holds(point: Vec3): boolean {
    const { normals, box, isSolid, isClosed } = this.skin;
    const origin = transformPoint(this.#back, point);
    if (!isSolid || origin.some((value, axis) => value < box.min[axis] || value > box.max[axis]))
      return false;
    const isInsideAlong = (direction: Vec3): boolean =>
      windingAlong(
        this.skin,
        ray.set({ origin, direction }),
        (triangle) => Math.sign(dot(vec3At(normals, triangle * 3), direction)) || 0,
      ) !== 0;
    return isClosed ? isInsideAlong(SKEW_WAYS[0]) : SKEW_WAYS.filter(isInsideAlong).length > 1;
  }

  /** The first triangle that a ray meets before `within`. */
  hit(point: Vec3, way: Vec3, within = Infinity): { triangle: number; distance: number } | null {
    const { positions, triangles, bvh } = this.skin;
    const first = { triangle: -1, distance: within };
    ray.set({ origin: transformPoint(this.#back, point), direction: transformDirection(this.#back, way) });
    nearestAlong(bvh, ray, 0, within, (triangle) => {
      const distance = ray.crossTriangle(positions, triangles, triangle * 3);
      if (distance > 0 && distance < first.distance) {
        first.triangle = triangle;
        first.distance = distance;
      }
      return first.distance;
    });
    return first.triangle < 0 ? null : first;
  }

  nearestWall(point: Vec3, within = Infinity): Wall | null {
    return nearest.find(this.skin, transformPoint(this.#back, point), within).triangle < 0
      ? null
      : this.#found();
  }

  /** The triangles that a point of the skin lies on. */
  trianglesAt(point: Vec3): number[] {
    const [{ skin }, local] = [this, transformPoint(this.#back, point)];
    return itemsNear(skin.bvh, local, skin.noise).filter(
      (triangle) => nearest.findOn(skin, triangle, local).distance <= skin.noise,
    );
  }

  wallAt(triangle: number, point: Vec3): Wall {
    nearest.findOn(this.skin, triangle, transformPoint(this.#back, point));
    return this.#found();
  }

  /** How deep a point within the mesh is sure to lie in the true solid. Less than 0 if it may lie outside. */
  sureDepth(point: Vec3): number {
    const { skin } = this;
    const local = transformPoint(this.#back, point);
    const { distance, triangle } = nearest.find(skin, local);
    let depth = distance - skin.proud[triangle];
    if (skin.proud[triangle] === skin.mostProud) return depth;
    for (const other of itemsNear(skin.bvh, local, depth + skin.mostProud)) {
      if (skin.proud[other] > skin.proud[triangle])
        depth = Math.min(depth, nearest.findOn(skin, other, local).distance - skin.proud[other]);
    }
    return depth;
  }

  /** The nearest point of the true surface that a triangle stands for, and the outward normal there. */
  trueFoot(triangle: number, point: Vec3): { point: Vec3; normal: Vec3 } {
    const foot = footOn(this.skin.surfaces[triangle]!, transformPoint(this.#back, point));
    const outward = scale(foot.normal, Math.sign(dot(foot.normal, vec3At(this.skin.normals, triangle * 3))));
    return {
      point: transformPoint(this.placement, foot.point),
      normal: transformDirection(this.placement, outward),
    };
  }

  /** Where a wall is nearest to the point that it was seen from: on its true surface, if that is known. */
  footOf({ triangle, away, distance }: Wall, point: Vec3): Vec3 {
    const onMesh = addScaled(point, away, -distance);
    if (!this.skin.surfaces[triangle]) return onMesh;
    const foot = this.trueFoot(triangle, point).point;
    // Past the edge of its face, the true surface goes on where the part does not.
    return dot(normalize(subtract(point, foot)), away) > 0.95 ? foot : onMesh;
  }

  #found(): Wall {
    const { triangle, distance, offset } = nearest;
    const away = scale(transformDirection(this.placement, vec3At(offset, 0)), 1 / (distance || 1));
    return { side: this, triangle, distance, away };
  }
}
