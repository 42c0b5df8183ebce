import { VIEWPORT, type Bounds, type Pixel, type Vec3, type View } from './protocol';
import { between, seededRandom } from './random';

// Radians.
const FIELD_OF_VIEW = Math.PI / 4;
const ELEVATION = 0.45;
export const STILL_AZIMUTH = 0.6;
const ORBIT_STEP = 0.05;

// Shares of the diagonal.
const FLIGHT_STEP = 1 / 400;
const NEAR_INSIDE = 1 / 2000;

const PIXEL_SEED = 2;

/** The model's bounding sphere just fills the height of the view. */
export function viewOfWhole({ min, max }: Bounds, azimuth: number): View {
  const target: Vec3 = [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2, (min[2] + max[2]) / 2];
  const radius = diagonalOf({ min, max }) / 2;
  const distance = radius / Math.sin(FIELD_OF_VIEW / 2);
  const eye: Vec3 = [
    target[0] + distance * Math.cos(ELEVATION) * Math.sin(azimuth),
    target[1] + distance * Math.sin(ELEVATION),
    target[2] + distance * Math.cos(ELEVATION) * Math.cos(azimuth),
  ];
  return { eye, target, up: [0, 1, 0], fov: FIELD_OF_VIEW, near: distance - radius, far: distance + radius };
}

/** Ten times closer, on the top corner that is nearest in the still view. */
export function viewOfCorner({ min, max }: Bounds): View {
  const [x, y, z] = max.map((side, axis) => side - (side - min[axis]) / 10);
  return viewOfWhole({ min: [x, y, z], max }, STILL_AZIMUTH);
}

/** Goes on round the model from the still view. */
export function orbitOf(bounds: Bounds, length: number): View[] {
  return Array.from({ length }, (_, step) => viewOfWhole(bounds, STILL_AZIMUTH + (step + 1) * ORBIT_STEP));
}

/** A step of a level flight, which starts half way from the model's side to its middle and heads for the far side. */
export function viewInside(bounds: Bounds, step: number): View {
  const { min, max } = bounds;
  const diagonal = diagonalOf(bounds);
  const back = [Math.sin(STILL_AZIMUTH), 0, Math.cos(STILL_AZIMUTH)];
  const after = (distance: number): Vec3 => {
    const [x, y, z] = back.map(
      (share, axis) => (min[axis] + max[axis]) / 2 + share * ((max[axis] - min[axis]) / 4 - distance),
    );
    return [x, y, z];
  };
  const flown = step * FLIGHT_STEP * diagonal;
  const [eye, target] = [after(flown), after(flown + diagonal / 4)];
  return { eye, target, up: [0, 1, 0], fov: FIELD_OF_VIEW, near: NEAR_INSIDE * diagonal, far: diagonal };
}

/** Pixel centres, where a ray and a rasteriser see the same thing. Always the same ones. */
export function pixelsNearMiddle(count: number): Pixel[] {
  const random = seededRandom(PIXEL_SEED);
  const reach = VIEWPORT.height / 4;
  const near = (middle: number): number => Math.floor(between(random, middle - reach, middle + reach)) + 0.5;
  return Array.from({ length: count }, () => [near(VIEWPORT.width / 2), near(VIEWPORT.height / 2)]);
}

export function diagonalOf({ min, max }: Bounds): number {
  return Math.hypot(max[0] - min[0], max[1] - min[1], max[2] - min[2]);
}
