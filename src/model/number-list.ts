type NumberArray = Uint32Array | Float32Array | Float64Array;

/** A typed array that grows, for files that do not say how much they hold. */
export class NumberList<Values extends NumberArray> {
  length = 0;
  #values: Values;

  constructor(
    private readonly Type: new (length: number) => Values,
    expectedLength = 16,
  ) {
    this.#values = new Type(expectedLength);
  }

  push(value: number): void {
    if (this.length === this.#values.length) this.#reserve(this.length + 1);
    this.#values[this.length++] = value;
  }

  /** Lets a list that few files need stay empty until one does. */
  padTo(length: number, value: number): void {
    if (length <= this.length) return;
    if (length > this.#values.length) this.#reserve(length);
    this.#values.fill(value, this.length, length);
    this.length = length;
  }

  /** A view, not a copy. */
  get values(): Values {
    return this.#values.subarray(0, this.length) as Values;
  }

  /** A copy with no room to spare, for what is kept or sent. */
  finish(): Values {
    return this.values.slice() as Values;
  }

  /** Padded to a length; undefined if nothing was ever added. */
  valuesIfAny(length: number, padding: number): Values | undefined {
    if (this.length === 0) return undefined;
    this.padTo(length, padding);
    return this.values;
  }

  #reserve(length: number): void {
    const grown = new this.Type(length * 2);
    grown.set(this.#values);
    this.#values = grown;
  }
}
