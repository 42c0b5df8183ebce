import type { Bounds, Vec3, View } from './protocol';

// Radians.
const FIELD_OF_VIEW = Math.PI / 4;
const ELEVATION = 0.45;
export const STILL_AZIMUTH = 0.6;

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

export function diagonalOf({ min, max }: Bounds): number {
  return Math.hypot(max[0] - min[0], max[1] - min[1], max[2] - min[2]);
}
