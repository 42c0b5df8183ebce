import { diagonal } from '../geometry/box';
import { distanceAlong, pointAlong, type Ray } from '../geometry/ray';
import { dot, type Vec3 } from '../geometry/vec3';
import { placeOf } from '../model/extent';
import type { Workspace } from '../model/workspace';
import type { Picker } from './picker';

/** A point to fly toward, and how close to come. */
export interface Waypoint {
  readonly point: Vec3;
  readonly stop: number;
}

/** As a fraction of the part's diagonal. From there a chamfer on it fills the view. */
const CLOSE_STOP = 0.01;

/** Finds where the wheel should stop, and what lies beyond. */
export class FlightPath {
  constructor(
    private readonly workspace: Workspace,
    private readonly picker: Picker,
  ) {}

  /** With no part, or one with no size, the stop suits the whole model. */
  waypointAt(point: Vec3, part?: number): Waypoint {
    const { model, mainBody } = this.workspace;
    const size = part === undefined ? 0 : diagonal(placeOf(model, [part]));
    return { point, stop: CLOSE_STOP * (size || diagonal(mainBody.bounds) / 10 || 1) };
  }

  /** Where to come out after passing through a surface, and the next thing ahead from there. */
  through(ray: Ray, { point, stop }: Waypoint, part: number): { landing: Vec3; next: Waypoint } {
    const entry = distanceAlong(ray, point);
    const ahead = this.picker.crossings(ray).filter((hit) => hit.distance > entry + stop * 1e-3);
    // There is nothing to see inside a solid, so the flight goes on to its far side.
    const farSide = ahead.find((hit) => hit.part === part);
    const exit = farSide && dot(farSide.normal, ray.direction) > 0 ? farSide.distance : entry;
    const next = ahead.find((hit) => hit.distance > exit + stop * 1e-3);
    const landing = exit + Math.min(stop / 2, next ? (next.distance - exit) / 2 : Infinity);
    return {
      landing: pointAlong(ray, landing),
      next: next
        ? this.waypointAt(next.point, next.part)
        : { point: pointAlong(ray, landing + stop / CLOSE_STOP), stop },
    };
  }
}
