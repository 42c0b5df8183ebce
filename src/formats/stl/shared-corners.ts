/** Most corners repeat one that came shortly before. A table of those fits the processor's cache; the whole one does not. */
const RECENT_SIZE = 1 << 15;
const MINUS_ZERO = 1 << 31;

export interface IndexedTriangles {
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
}

/**
 * STL writes every corner in full. This numbers the distinct ones, from `count` triangles of nine little-endian
 * float32s each, which start `stride` bytes apart.
 */
export function shareCorners(view: DataView, count: number, stride: number): IndexedTriangles {
  const triangles = new Uint32Array(count * 3);
  // A closed mesh has half as many vertices as triangles.
  const vertices = new VertexSet(Math.ceil(count * 0.6) + 3);
  for (let corner = 0, start = 0; corner < triangles.length; start += stride) {
    for (let at = start; at < start + 36; at += 12)
      triangles[corner++] = vertices.numberOf(bitsAt(view, at), bitsAt(view, at + 4), bitsAt(view, at + 8));
  }
  return { positions: vertices.positions, triangles };
}

function bitsAt(view: DataView, at: number): number {
  const bits = view.getInt32(at, true);
  return bits === MINUS_ZERO ? 0 : bits;
}

function hashOf(x: number, y: number, z: number): number {
  let hash = Math.imul(x ^ (x >>> 16), 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15) ^ y, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15) ^ z, 0xc2b2ae35);
  hash = Math.imul(hash ^ (hash >>> 16), 0x9e3779b1);
  return hash ^ (hash >>> 15);
}

/** Positions by their bits. Both tables hold a vertex's number plus one; the whole one has open addressing. */
class VertexSet {
  #count = 0;
  #bits = new Int32Array(0);
  #table = new Int32Array(0);
  readonly #recent: Int32Array;

  constructor(capacity: number) {
    this.#reserve(capacity);
    this.#recent = new Int32Array(Math.min(RECENT_SIZE, this.#table.length));
  }

  get positions(): Float32Array {
    return new Float32Array(this.#bits.buffer, 0, this.#count * 3);
  }

  numberOf(x: number, y: number, z: number): number {
    const hash = hashOf(x, y, z);
    const recent = this.#recent;
    const slot = hash & (recent.length - 1);
    if (recent[slot] === 0 || !this.#isAt(recent[slot], x, y, z))
      recent[slot] = this.#findOrAdd(hash, x, y, z);
    return recent[slot] - 1;
  }

  #isAt(entry: number, x: number, y: number, z: number): boolean {
    const bits = this.#bits;
    return bits[entry * 3 - 3] === x && bits[entry * 3 - 2] === y && bits[entry * 3 - 1] === z;
  }

  #findOrAdd(hash: number, x: number, y: number, z: number): number {
    if (this.#count * 3 === this.#bits.length) this.#reserve(this.#count * 2);
    const table = this.#table;
    const mask = table.length - 1;
    let slot = hash & mask;
    for (; table[slot] !== 0; slot = (slot + 1) & mask)
      if (this.#isAt(table[slot], x, y, z)) return table[slot];
    const at = this.#count * 3;
    this.#bits[at] = x;
    this.#bits[at + 1] = y;
    this.#bits[at + 2] = z;
    return (table[slot] = ++this.#count);
  }

  #reserve(capacity: number): void {
    const old = this.#bits;
    this.#bits = new Int32Array(capacity * 3);
    this.#table = new Int32Array(2 << (32 - Math.clz32(capacity)));
    this.#count = 0;
    for (let at = 0; at < old.length; at += 3)
      this.#findOrAdd(hashOf(old[at], old[at + 1], old[at + 2]), old[at], old[at + 1], old[at + 2]);
  }
}
