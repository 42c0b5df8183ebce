import type { IndexList } from '../page-arrays';

/** Floats: the centre of a box, the radius of a sphere about that, and the box's half sides. */
export const BOUNDS_SIZE = 7;

/** A run of up to twice this many elements is one cluster. Longer ones are cut to this size. */
const CLUSTER_ELEMENTS = 128;

export function elementsPerCluster(elements: number): number {
  return elements <= 2 * CLUSTER_ELEMENTS ? 2 * CLUSTER_ELEMENTS : CLUSTER_ELEMENTS;
}

/** Writes the bounds of the vertices that some indices name. */
export function writeBounds(
  target: Float32Array,
  to: number,
  positions: Float32Array,
  indices: IndexList,
  start: number,
  end: number,
): void {
  // prettier-ignore
  let minX = Infinity, minY = Infinity, minZ = Infinity, maxX = -Infinity, maxY = -Infinity, maxZ = -Infinity;
  for (let at = start; at < end; at++) {
    const vertex = indices[at] * 3;
    // prettier-ignore
    const x = positions[vertex], y = positions[vertex + 1], z = positions[vertex + 2];
    if (x < minX) minX = x;
    if (x > maxX) maxX = x;
    if (y < minY) minY = y;
    if (y > maxY) maxY = y;
    if (z < minZ) minZ = z;
    if (z > maxZ) maxZ = z;
  }
  // prettier-ignore
  const x = Math.fround((minX + maxX) / 2), y = Math.fround((minY + maxY) / 2), z = Math.fround((minZ + maxZ) / 2);
  let farthest = 0;
  for (let at = start; at < end; at++) {
    const vertex = indices[at] * 3;
    // prettier-ignore
    const dx = positions[vertex] - x, dy = positions[vertex + 1] - y, dz = positions[vertex + 2] - z;
    const square = dx * dx + dy * dy + dz * dz;
    if (square > farthest) farthest = square;
  }
  target[to] = x;
  target[to + 1] = y;
  target[to + 2] = z;
  target[to + 3] = Math.sqrt(farthest);
  target[to + 4] = Math.max(maxX - x, x - minX);
  target[to + 5] = Math.max(maxY - y, y - minY);
  target[to + 6] = Math.max(maxZ - z, z - minZ);
}
