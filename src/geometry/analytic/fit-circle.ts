import { frameAlong, inFrame } from '../frame';
import { addScaled, cross, normalize, ORIGIN, scale, add, subtract, type Vec3 } from '../vec3';

export interface FittedCircle {
  readonly centre: Vec3;
  readonly axis: Vec3;
  readonly radius: number;
  /** How far the worst point is from the cylinder that stands on it, and from its plane. NaN if the points are in line. */
  readonly radialError: number;
  readonly axialError: number;
}

/** The normal about which a run of points turns anticlockwise. */
export function turningAxis(points: readonly Vec3[]): Vec3 {
  const spokes = points.map((point) => subtract(point, points[0]));
  return normalize(
    spokes.reduce((sum, spoke, at) => add(sum, cross(spokes[Math.max(0, at - 1)], spoke)), ORIGIN),
  );
}

/** The circle about an axis that suits some points best, by least squares on its equation. */
export function fitCircle(points: readonly Vec3[], axis: Vec3): FittedCircle {
  const frame = frameAlong(scale(points.reduce(add), 1 / points.length), axis);
  const flat = points.map((point) => inFrame(frame, point));
  let [xx, xy, yy, xr, yr, squares] = [0, 0, 0, 0, 0, 0];
  for (const [x, y] of flat) {
    const square = x * x + y * y;
    xx += x * x;
    xy += x * y;
    yy += y * y;
    xr += x * square;
    yr += y * square;
    squares += square;
  }
  const twice = 2 * (xx * yy - xy * xy);
  const [centreX, centreY] = [(xr * yy - yr * xy) / twice, (yr * xx - xr * xy) / twice];
  const radius = Math.sqrt(centreX ** 2 + centreY ** 2 + squares / points.length);
  let [radialError, axialError] = [0, 0];
  for (const [x, y, z] of flat) {
    radialError = Math.max(
      radialError,
      Math.abs(Math.sqrt((x - centreX) ** 2 + (y - centreY) ** 2) - radius),
    );
    axialError = Math.max(axialError, Math.abs(z));
  }
  const centre = addScaled(addScaled(frame.origin, frame.x, centreX), frame.y, centreY);
  return { centre, axis: frame.z, radius, radialError, axialError };
}
