import { scratch } from '../slab';

const MINUS_ZERO = 1 << 31;

/** Of a position, from the bits of its three float32s. 0 and -0 hash alike. */
function hashOfPosition(x: number, y: number, z: number): number {
  let hash = Math.imul(x === MINUS_ZERO ? 0 : x ^ (x >>> 16), 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15) ^ (y === MINUS_ZERO ? 0 : y), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15) ^ (z === MINUS_ZERO ? 0 : z), 0xc2b2ae35);
  hash = Math.imul(hash ^ (hash >>> 16), 0x9e3779b1);
  return hash ^ (hash >>> 15);
}

/** Per vertex, the first vertex at exactly the same position. */
export function weldEqual(positions: Float32Array): Uint32Array {
  const count = positions.length / 3;
  const bits = new Int32Array(positions.buffer, positions.byteOffset, positions.length);
  const welded = scratch(Uint32Array, count);
  // Hashing first leaves a loop so short that the processor waits for several slots at once.
  const hashes = new Int32Array(welded.buffer, welded.byteOffset, count);
  for (let vertex = 0, at = 0; vertex < count; vertex++, at += 3)
    hashes[vertex] = hashOfPosition(bits[at], bits[at + 1], bits[at + 2]);

  const mask = (4 << (31 - Math.clz32(count + 1))) - 1;
  // Open addressing. The masked bits hold vertex + 1, and the rest those of its hash, which saves most comparisons.
  const table = scratch(Int32Array, mask + 1);
  for (let vertex = 0, at = 0; vertex < count; vertex++, at += 3) {
    const hash = hashes[vertex];
    let slot = hash & mask;
    for (; table[slot] !== 0; slot = (slot + 1) & mask) {
      if (((table[slot] ^ hash) & ~mask) !== 0) continue;
      const other = ((table[slot] & mask) - 1) * 3;
      const same =
        positions[other] === positions[at] &&
        positions[other + 1] === positions[at + 1] &&
        positions[other + 2] === positions[at + 2];
      if (same) break;
    }
    table[slot] ||= (hash & ~mask) | (vertex + 1);
    welded[vertex] = (table[slot] & mask) - 1;
  }
  return welded;
}

/** No axis or diagonal of a real part is square to this, so few vertices share a place along it. */
const SWEEP = [0.5377, 0.6711, 0.5104];

/** Joins those of the `loose` vertices that lie within `tolerance` of each other. Returns whether any did. */
export function weldClose(
  positions: Float32Array,
  welded: Uint32Array,
  loose: readonly number[],
  tolerance: number,
): boolean {
  const along = scratch(Float64Array, welded.length);
  for (const vertex of loose)
    along[vertex] =
      SWEEP[0] * positions[vertex * 3] +
      SWEEP[1] * positions[vertex * 3 + 1] +
      SWEEP[2] * positions[vertex * 3 + 2];
  const apart = (a: number, b: number, axis: number): number =>
    positions[a * 3 + axis] - positions[b * 3 + axis];
  const kept: number[] = [];
  for (const vertex of loose.toSorted((a, b) => along[a] - along[b])) {
    for (let at = kept.length - 1; at >= 0 && along[vertex] - along[kept[at]] <= tolerance; at--) {
      const other = kept[at];
      if (
        apart(vertex, other, 0) ** 2 + apart(vertex, other, 1) ** 2 + apart(vertex, other, 2) ** 2 >
        tolerance ** 2
      )
        continue;
      welded[vertex] = other;
      break;
    }
    if (welded[vertex] === vertex) kept.push(vertex);
  }
  if (kept.length === loose.length) return false;
  for (let vertex = 0; vertex < welded.length; vertex++) welded[vertex] = welded[welded[vertex]];
  return true;
}
