import { VIEWPORT, type Bounds, type Pixel, type Plan } from '../protocol';
import { between, seededRandom } from '../random';
import { STILL_AZIMUTH, viewOfWhole } from '../view';

const FRAME_SAMPLES = 11;
const PICK_SAMPLES = 25;
const PIXEL_SEED = 2;

const ORBIT_STEP = 0.05; // radians

/** The views and pixels for a model with these bounds. They depend on nothing else. */
export function planFor(bounds: Bounds, modelUrl: string): Plan {
  const orbit = Array.from({ length: FRAME_SAMPLES }, (_, frame) =>
    viewOfWhole(bounds, STILL_AZIMUTH + (frame + 1) * ORBIT_STEP),
  );
  return { modelUrl, stillView: viewOfWhole(bounds, STILL_AZIMUTH), orbit, pixels: pickPixels() };
}

/** Pixel centres, where a ray and a rasteriser see the same thing, in the middle of the view. */
function pickPixels(): Pixel[] {
  const random = seededRandom(PIXEL_SEED);
  const reach = VIEWPORT.height / 4;
  const near = (middle: number): number => Math.floor(between(random, middle - reach, middle + reach)) + 0.5;
  return Array.from({ length: PICK_SAMPLES }, () => [near(VIEWPORT.width / 2), near(VIEWPORT.height / 2)]);
}
