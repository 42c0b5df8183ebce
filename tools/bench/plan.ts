import type { bbox } from '@gltf-transform/core';
import { VIEWPORT, type Pixel, type Plan, type Vec3, type View } from './protocol';
import { between, seededRandom } from './random';

const FRAME_SAMPLES = 11;
const PICK_SAMPLES = 25;
const PIXEL_SEED = 2;

// Radians.
const FIELD_OF_VIEW = Math.PI / 4;
const ELEVATION = 0.45;
const STILL_AZIMUTH = 0.6;
const ORBIT_STEP = 0.05;

/** The views and pixels for a model with these bounds. They depend on nothing else. */
export function planFor(bounds: bbox, modelUrl: string): Plan {
  const orbit = Array.from({ length: FRAME_SAMPLES }, (_, frame) =>
    viewOfWhole(bounds, STILL_AZIMUTH + (frame + 1) * ORBIT_STEP),
  );
  return { modelUrl, stillView: viewOfWhole(bounds, STILL_AZIMUTH), orbit, pixels: pickPixels() };
}

/** The model's bounding sphere just fills the height of the view. */
function viewOfWhole({ min, max }: bbox, azimuth: number): View {
  const target: Vec3 = [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2, (min[2] + max[2]) / 2];
  const radius = Math.hypot(max[0] - min[0], max[1] - min[1], max[2] - min[2]) / 2;
  const distance = radius / Math.sin(FIELD_OF_VIEW / 2);
  const eye: Vec3 = [
    target[0] + distance * Math.cos(ELEVATION) * Math.sin(azimuth),
    target[1] + distance * Math.sin(ELEVATION),
    target[2] + distance * Math.cos(ELEVATION) * Math.cos(azimuth),
  ];
  return { eye, target, up: [0, 1, 0], fov: FIELD_OF_VIEW, near: distance - radius, far: distance + radius };
}

/** Pixel centres, where a ray and a rasteriser see the same thing, in the middle of the view. */
function pickPixels(): Pixel[] {
  const random = seededRandom(PIXEL_SEED);
  const reach = VIEWPORT.height / 4;
  const near = (middle: number): number => Math.floor(between(random, middle - reach, middle + reach)) + 0.5;
  return Array.from({ length: PICK_SAMPLES }, () => [near(VIEWPORT.width / 2), near(VIEWPORT.height / 2)]);
}
