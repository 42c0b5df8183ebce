type Numbers = Uint8Array | Int32Array | Uint32Array | Float32Array | Float64Array;

export interface NumbersType<T extends Numbers> {
  readonly BYTES_PER_ELEMENT: number;
  new (length: number): T;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): T;
}

/** An array of this many bytes or more is worth a buffer of its own. */
export const LARGE_ARRAY = 64 * 1024;
const SLAB_BYTES = 16 * LARGE_ARRAY;

/** Cuts small zeroed arrays from shared buffers. A buffer costs microseconds, which is more than a small mesh's sums do. */
export class Slab {
  #bytes = new Uint8Array(0);
  #used = 0;

  take<T extends Numbers>(Type: NumbersType<T>, length: number): T {
    const size = length * Type.BYTES_PER_ELEMENT;
    if (size >= LARGE_ARRAY) return new Type(length);
    if (this.#used + size > this.#bytes.length) [this.#bytes, this.#used] = [new Uint8Array(SLAB_BYTES), 0];
    const array = new Type(this.#bytes.buffer, this.#used, length);
    this.#used += (size + 7) & ~7;
    return array;
  }

  /** What has been taken must no longer be in use. */
  reuse(): void {
    this.#bytes.fill(0, 0, this.#used);
    this.#used = 0;
  }
}

const scratchSlab = new Slab();
let isScratching = false;

/** A zeroed array for working. Within `withScratch` it lasts only until that returns. */
export function scratch<T extends Numbers>(Type: NumbersType<T>, length: number): T {
  return isScratching ? scratchSlab.take(Type, length) : new Type(length);
}

/** For work that is repeated on many small meshes, and whose result holds no scratch array. Calls do not nest. */
export function withScratch<T>(work: () => T): T {
  isScratching = true;
  try {
    return work();
  } finally {
    isScratching = false;
    scratchSlab.reuse();
  }
}
