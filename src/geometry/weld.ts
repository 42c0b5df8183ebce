/** Per vertex, the first vertex at exactly the same position. */
export function weldEqual(positions: Float32Array): Uint32Array {
  const count = positions.length / 3;
  const bits = new Int32Array(positions.buffer, positions.byteOffset, positions.length);
  const mask = (4 << (31 - Math.clz32(count + 1))) - 1;
  const table = new Uint32Array(mask + 1); // Open addressing; holds vertex + 1.
  const welded = new Uint32Array(count);
  for (let vertex = 0; vertex < count; vertex++) {
    const at = vertex * 3;
    let hash = 0;
    for (let axis = 0; axis < 3; axis++) {
      // 0 and -0 are equal but differ in their bits.
      hash = Math.imul(hash ^ (positions[at + axis] === 0 ? 0 : bits[at + axis]), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    let slot = hash & mask;
    for (; table[slot] !== 0; slot = (slot + 1) & mask) {
      const other = (table[slot] - 1) * 3;
      const same =
        positions[other] === positions[at] &&
        positions[other + 1] === positions[at + 1] &&
        positions[other + 2] === positions[at + 2];
      if (same) break;
    }
    table[slot] ||= vertex + 1;
    welded[vertex] = table[slot] - 1;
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
  const along = (vertex: number): number =>
    SWEEP[0] * positions[vertex * 3] +
    SWEEP[1] * positions[vertex * 3 + 1] +
    SWEEP[2] * positions[vertex * 3 + 2];
  const apart = (a: number, b: number, axis: number): number =>
    positions[a * 3 + axis] - positions[b * 3 + axis];
  const kept: number[] = [];
  for (const vertex of loose.toSorted((a, b) => along(a) - along(b))) {
    for (let at = kept.length - 1; at >= 0 && along(vertex) - along(kept[at]) <= tolerance; at--) {
      const other = kept[at];
      if (Math.hypot(apart(vertex, other, 0), apart(vertex, other, 1), apart(vertex, other, 2)) > tolerance)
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
