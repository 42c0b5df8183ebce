import { TURN } from '../angles';
import { addScaled, dot, normalize, scale, subtract, type Vec3 } from '../vec3';
import { frameAlong, inFrame, type Frame } from '../frame';
import type { Pole, Surface, Uv } from './surface';

export class Plane implements Surface {
  readonly type = 'plane';
  readonly periods = [0, 0] as const;
  readonly poles = [];
  readonly measures: NonNullable<Surface['measures']>;

  constructor(frame: Frame) {
    this.measures = { frame, radius: 0, second: 0 };
  }

  evaluate(u: number, v: number, out: Float64Array): void {
    const { origin, x, y } = this.measures.frame;
    for (let axis = 0; axis < 3; axis++) {
      out[axis] = origin[axis] + u * x[axis] + v * y[axis];
      out[axis + 3] = x[axis];
      out[axis + 6] = y[axis];
    }
  }

  locate(point: Vec3): Uv {
    const local = inFrame(this.measures.frame, point);
    return [local[0], local[1]];
  }
}

/**
 * A line or a circle turned about an axis; u is the angle about it. The line's distance from the axis is
 * radius + slope × v at height v. The circle's centre is `radius` out, and v is the angle around it.
 */
class Turned implements Surface {
  readonly periods: readonly [number, number];
  readonly poles: Pole[] = [];
  readonly #isRound: boolean;

  constructor(
    readonly type: 'cylinder' | 'cone' | 'sphere' | 'torus',
    readonly measures: NonNullable<Surface['measures']>,
    private readonly frame: Frame,
    private readonly radius: number,
    private readonly slopeOrTube: number,
  ) {
    this.#isRound = type === 'sphere' || type === 'torus';
    const addPole = (at: number, isLow: boolean, height: number): void =>
      void this.poles.push({ direction: 1, at, isLow, point: addScaled(frame.origin, frame.z, height) });
    if (type === 'cone') addPole(-radius / slopeOrTube, slopeOrTube > 0, -radius / slopeOrTube);
    else if (this.#isRound && radius <= slopeOrTube * (1 + 1e-9)) {
      const reach = Math.acos(Math.max(-1, -radius / slopeOrTube));
      for (const at of [-reach, reach]) addPole(at, at < 0, slopeOrTube * Math.sin(at));
    }
    this.periods = [TURN, this.#isRound && this.poles.length === 0 ? TURN : 0];
  }

  evaluate(u: number, v: number, out: Float64Array): void {
    const { origin, x, y, z } = this.frame;
    const size = this.slopeOrTube;
    const height = this.#isRound ? size * Math.sin(v) : v;
    const rise = this.#isRound ? size * Math.cos(v) : 1;
    const reach = this.radius + (this.#isRound ? rise : size * v);
    const spread = this.#isRound ? -height : size;
    const cos = Math.cos(u);
    const sin = Math.sin(u);
    for (let axis = 0; axis < 3; axis++) {
      const outward = cos * x[axis] + sin * y[axis];
      out[axis] = origin[axis] + reach * outward + height * z[axis];
      out[axis + 3] = reach * (cos * y[axis] - sin * x[axis]);
      out[axis + 6] = spread * outward + rise * z[axis];
    }
  }

  locate(point: Vec3): Uv {
    const [x, y, z] = inFrame(this.frame, point);
    const beyond = Math.sqrt(x * x + y * y) - this.radius;
    const size = this.slopeOrTube;
    return [
      Math.atan2(y, x),
      this.#isRound ? Math.atan2(z, beyond) : (z + size * beyond) / (1 + size * size),
    ];
  }
}

export function cylinder(frame: Frame, radius: number): Surface {
  return new Turned('cylinder', { frame, radius, second: 0 }, frame, radius, 0);
}

/** `boundary` tells which side of the apex the face is on. */
export function cone(frame: Frame, radius: number, halfAngle: number, boundary: readonly Vec3[]): Surface {
  const slope = Math.tan(halfAngle);
  if (Math.abs(slope) < 1e-12) return cylinder(frame, radius);
  const side =
    boundary.reduce((sum, point) => sum + radius + slope * inFrame(frame, point)[2], 0) < 0 ? -1 : 1;
  return new Turned(
    'cone',
    { frame, radius, second: Math.abs(halfAngle) },
    frame,
    radius * side,
    slope * side,
  );
}

/** A torus that passes through its own axis has an outer and an inner skin; `boundary` tells which is meant. */
export function torus(frame: Frame, major: number, minor: number, boundary: readonly Vec3[]): Surface {
  const misfit = (radius: number): number =>
    boundary.reduce((sum, point) => {
      const [x, y, z] = inFrame(frame, point);
      return sum + Math.abs(Math.hypot(Math.hypot(x, y) - radius, z) - minor);
    }, 0);
  let radius = Math.abs(major);
  if (radius < minor) radius = misfit(-major) < misfit(major) - 1e-9 * minor ? -major : major;
  // By the standard's formula, a skin on the far side of the axis is inside out, as it is in a mirrored frame.
  const own = radius === major ? frame : { ...frame, z: scale(frame.z, -1) };
  return new Turned('torus', { frame, radius: Math.abs(major), second: minor }, own, radius, minor);
}

/** Directions spread over a hemisphere, by the golden angle. */
const SPHERE_AXES = Array.from({ length: 24 }, (_, index): Vec3 => {
  const height = (index + 0.5) / 24;
  const reach = Math.sqrt(1 - height * height);
  return [reach * Math.cos(index * 2.39996), reach * Math.sin(index * 2.39996), height];
});

/** A sphere can be turned about any axis, so it gets the one whose poles are furthest from the boundary. */
export function sphere(frame: Frame, radius: number, boundary: readonly Vec3[]): Surface {
  const directions = boundary.map((point) => normalize(subtract(point, frame.origin)));
  const nearness = (axis: Vec3): number =>
    directions.reduce((most, each) => Math.max(most, Math.abs(dot(each, axis))), 0);
  const ranked = [frame.z, ...SPHERE_AXES].map((axis) => ({ axis, nearness: nearness(axis) }));
  const { axis } = ranked.reduce((best, each) => (each.nearness < best.nearness - 0.05 ? each : best));
  return new Turned(
    'sphere',
    { frame, radius, second: 0 },
    frameAlong(frame.origin, axis, frame.x),
    0,
    radius,
  );
}
