import { intersect, type Rect } from '../flat/rect';
import { EXTENT_SIZE, type Occluders } from './occluders';

export const OCCLUDERS_A_CELL = 20;
/** The cells that an occluder may be listed in, on average. It keeps a pile of large faces from filling the memory. */
const MOST_LISTINGS = 8;
const SAMPLES = 256;

/** How many cells suit some occluders in a rectangle, judged from a sample of their sizes. */
export function cellsFor(occluders: Occluders, members: Uint32Array, rect: Rect): number {
  const [width, height] = [rect[2] - rect[0], rect[3] - rect[1]];
  const step = Math.ceil(members.length / SAMPLES);
  // Sums of their breadths and areas, as fractions of the rectangle's.
  let [count, breadth, area] = [0, 0, 0];
  for (let member = 0; member < members.length; member += step, count++) {
    const [minX, minY, maxX, maxY] = occluders.extents.subarray(members[member] * EXTENT_SIZE);
    const [left, bottom, right, top] = intersect(rect, [minX, minY, maxX, maxY]);
    const [across, up] = [Math.max(0, right - left), Math.max(0, top - bottom)];
    breadth += (across + up) / Math.sqrt(width * height);
    area += Math.min(occluders.areaOf(members[member]), across * up) / (width * height);
  }
  // With n cells a side they make about count + breadth * n + area * n² listings.
  const allowed = (MOST_LISTINGS - 1) * count;
  const side = (2 * allowed) / (breadth + Math.sqrt(breadth ** 2 + 4 * area * allowed));
  return Math.max(4, Math.min(side ** 2 || 0, members.length / OCCLUDERS_A_CELL));
}
