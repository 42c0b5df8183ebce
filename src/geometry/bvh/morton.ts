import { BOX_SIZE } from '../box';

/** A code has this many bits of each axis, interleaved. It is sorted in three digits of the same size. */
const BITS = 10;
const CELLS = 1 << BITS;
/** Up to this many are sorted sooner than the digits are counted. */
const FEW = 96;

/** Per cell number, its bits with two zeros after each. */
const SPREAD = Uint32Array.from({ length: CELLS }, (_, cell) => parseInt(cell.toString(2), 8));

/** Reorders `items` by the cubic cells that their boxes' centres lie in, and fills `codes` with those cells. */
export function sortAlongCurve(boxes: Float32Array, items: Uint32Array, codes: Uint32Array): void {
  // prettier-ignore
  let minX = Infinity, minY = Infinity, minZ = Infinity, maxX = -Infinity, maxY = -Infinity, maxZ = -Infinity;
  // Sums of two corners stand for the centres.
  for (let at = 0; at < items.length; at++) {
    const box = items[at] * BOX_SIZE;
    const x = boxes[box] + boxes[box + 3];
    const y = boxes[box + 1] + boxes[box + 4];
    const z = boxes[box + 2] + boxes[box + 5];
    if (x < minX) minX = x;
    if (x > maxX) maxX = x;
    if (y < minY) minY = y;
    if (y > maxY) maxY = y;
    if (z < minZ) minZ = z;
    if (z > maxZ) maxZ = z;
  }
  const toCells = (CELLS - 0.5) / Math.max(maxX - minX, maxY - minY, maxZ - minZ);
  for (let at = 0; at < items.length; at++) {
    const box = items[at] * BOX_SIZE;
    codes[at] =
      SPREAD[((boxes[box] + boxes[box + 3] - minX) * toCells) | 0] |
      (SPREAD[((boxes[box + 1] + boxes[box + 4] - minY) * toCells) | 0] << 1) |
      (SPREAD[((boxes[box + 2] + boxes[box + 5] - minZ) * toCells) | 0] << 2);
  }
  if (items.length <= FEW) insertionSort(items, codes);
  else radixSort(items, codes);
}

/** In a sorted range whose ends differ, the first code that has the highest bit in which they do. */
export function splitOf(codes: Uint32Array, start: number, end: number): number {
  const bit = 1 << (31 - Math.clz32(codes[start] ^ codes[end - 1]));
  let low = start;
  let high = end - 1;
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (codes[middle] & bit) high = middle;
    else low = middle;
  }
  return high;
}

function insertionSort(items: Uint32Array, codes: Uint32Array): void {
  for (let next = 1; next < items.length; next++) {
    const item = items[next];
    const code = codes[next];
    let at = next;
    for (; at > 0 && codes[at - 1] > code; at--) {
      items[at] = items[at - 1];
      codes[at] = codes[at - 1];
    }
    items[at] = item;
    codes[at] = code;
  }
}

function radixSort(items: Uint32Array, codes: Uint32Array): void {
  const [spareItems, spareCodes] = [items.slice(), codes.slice()];
  sortByDigit(spareItems, spareCodes, items, codes, 0);
  sortByDigit(items, codes, spareItems, spareCodes, BITS);
  sortByDigit(spareItems, spareCodes, items, codes, 2 * BITS);
}

function sortByDigit(
  items: Uint32Array,
  codes: Uint32Array,
  toItems: Uint32Array,
  toCodes: Uint32Array,
  shift: number,
): void {
  const next = new Uint32Array(CELLS + 1);
  for (let at = 0; at < codes.length; at++) next[((codes[at] >>> shift) & (CELLS - 1)) + 1]++;
  for (let digit = 1; digit < CELLS; digit++) next[digit] += next[digit - 1];
  for (let at = 0; at < codes.length; at++) {
    const to = next[(codes[at] >>> shift) & (CELLS - 1)]++;
    toItems[to] = items[at];
    toCodes[to] = codes[at];
  }
}
