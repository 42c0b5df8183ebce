import { createHash } from 'node:crypto';
import { seededRandom, type Random } from '../bench/random';

/** Choices that depend only on a name, so that any case can be made again without those before it. */
export class Dice {
  readonly #next: Random;

  constructor(name: string) {
    this.#next = seededRandom(createHash('sha256').update(name).digest().readUInt32LE());
  }

  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number {
    return Math.floor(this.#next() * count);
  }

  chance(probability: number): boolean {
    return this.#next() < probability;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }
}
