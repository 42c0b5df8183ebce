import type { Affine } from '../../geometry/affine';

interface Entry<T> {
  readonly key: readonly number[];
  readonly value: T;
  readonly next: Entry<T> | undefined;
}

/** Two numbers, the step of a turn, and the twelve numbers of a placement. */
const KEY_SIZE = 15;

/** Remembers a value for two numbered things in a placement. Placements that differ only by rounding mostly count as one. */
export class Arrangements<T> {
  readonly #entries = new Map<number, Entry<T>>();
  readonly #key = new Array<number>(KEY_SIZE).fill(0.5);

  /** Past `room` entries all are forgotten, so that a model in which nothing repeats does not fill the memory. */
  constructor(private readonly room = Infinity) {}

  /** The placement's factors are rounded to `turnStep`, and its translation to `shiftStep`. */
  get(one: number, other: number, placement: Affine, turnStep: number, shiftStep: number, make: () => T): T {
    const key = this.#key;
    key[0] = one;
    key[1] = other;
    key[2] = turnStep;
    for (let at = 0; at < 12; at++)
      key[at + 3] = Math.round(placement[at] / (at % 4 === 3 ? shiftStep : turnStep));
    let hash = 0;
    for (let at = 0; at < KEY_SIZE; at++) {
      hash = Math.imul(hash ^ (key[at] | 0), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    // Small integers are quicker keys.
    hash &= 0x3fffffff;
    for (let entry = this.#entries.get(hash); entry; entry = entry.next) {
      let same = 0;
      while (same < KEY_SIZE && entry.key[same] === key[same]) same++;
      if (same === KEY_SIZE) return entry.value;
    }
    if (this.#entries.size >= this.room) this.#entries.clear();
    const entry = { key: key.slice(), value: make(), next: this.#entries.get(hash) };
    this.#entries.set(hash, entry);
    return entry.value;
  }
}
