/** Numbers points, giving one number to those that lie within `tolerance` of each other on both axes. */
export class PointSet {
  /** x and y of each distinct point. */
  readonly coordinates: number[] = [];
  /** Open addressing by grid cell; holds a point's number + 1. */
  readonly #table: Uint32Array;

  constructor(
    capacity: number,
    private readonly tolerance: number,
  ) {
    this.#table = new Uint32Array(4 << (31 - Math.clz32(capacity + 1)));
  }

  numberOf(x: number, y: number): number {
    const { coordinates, tolerance } = this;
    const table = this.#table;
    const mask = table.length - 1;
    for (let column = this.#cellOf(x - tolerance); column <= this.#cellOf(x + tolerance); column++) {
      for (let row = this.#cellOf(y - tolerance); row <= this.#cellOf(y + tolerance); row++) {
        for (let slot = hash(column, row) & mask; table[slot] !== 0; slot = (slot + 1) & mask) {
          const at = (table[slot] - 1) * 2;
          if (Math.abs(coordinates[at] - x) <= tolerance && Math.abs(coordinates[at + 1] - y) <= tolerance)
            return at / 2;
        }
      }
    }
    let slot = hash(this.#cellOf(x), this.#cellOf(y)) & mask;
    while (table[slot] !== 0) slot = (slot + 1) & mask;
    return (table[slot] = coordinates.push(x, y) / 2) - 1;
  }

  /** Cells are much wider than the tolerance, so that most points need only their own searched. */
  #cellOf(coordinate: number): number {
    return Math.round(coordinate / (16 * this.tolerance));
  }
}

function hash(column: number, row: number): number {
  const mixed = Math.imul(Math.imul(column, 0x9e3779b1) ^ row, 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}
