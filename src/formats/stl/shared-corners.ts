import { weldEqual } from '../../geometry/mesh/weld';

const MOST_TABLE_BITS = 14;

export interface IndexedTriangles {
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
}

/**
 * STL writes every corner in full. This numbers the distinct ones, from `count` triangles of nine little-endian
 * float32s each, which start `stride` bytes apart.
 */
export function shareCorners(view: DataView, count: number, stride: number): IndexedTriangles {
  const { positions, triangles } = shareRecent(view, count, stride);
  const numbers = weldEqual(positions);
  let kept = 0;
  for (let vertex = 0; vertex < numbers.length; vertex++) {
    const isFirst = numbers[vertex] === vertex;
    if (isFirst)
      for (let axis = 0; axis < 3; axis++) positions[kept * 3 + axis] = positions[vertex * 3 + axis];
    numbers[vertex] = isFirst ? kept++ : numbers[numbers[vertex]];
  }
  for (let corner = 0; corner < triangles.length; corner++) triangles[corner] = numbers[triangles[corner]];
  return { positions: positions.subarray(0, kept * 3), triangles };
}

/** Most corners repeat one that came shortly before. A table of those fits the processor's cache; one of all does not. */
function shareRecent(view: DataView, count: number, stride: number): IndexedTriangles {
  const triangles = new Uint32Array(count * 3);
  const bits = new Int32Array(count * 9);
  // By hash, the latest vertex.
  const tableBits = Math.min(MOST_TABLE_BITS, 34 - Math.clz32(count));
  const recent = new Int32Array(1 << tableBits).fill(-1);
  let vertexCount = 0;
  for (let corner = 0, start = 0; corner < triangles.length; start += stride) {
    for (let at = start; at < start + 36; at += 12) {
      const x = view.getInt32(at, true);
      const y = view.getInt32(at + 4, true);
      const z = view.getInt32(at + 8, true);
      const slot =
        (Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b) ^ Math.imul(z, 0xc2b2ae35)) >>> (32 - tableBits);
      let vertex = recent[slot];
      if (vertex < 0 || bits[vertex * 3] !== x || bits[vertex * 3 + 1] !== y || bits[vertex * 3 + 2] !== z) {
        vertex = recent[slot] = vertexCount++;
        bits[vertex * 3] = x;
        bits[vertex * 3 + 1] = y;
        bits[vertex * 3 + 2] = z;
      }
      triangles[corner++] = vertex;
    }
  }
  return { positions: new Float32Array(bits.buffer, 0, vertexCount * 3), triangles };
}
