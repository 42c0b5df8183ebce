import { NumberList } from '../number-list';

const STRINGS_A_JOIN = 512;

/** Many strings as one, because half a million separate strings cross from a worker slowly. */
export interface PackedStrings {
  readonly joined: string;
  readonly ends: Uint32Array;
}

export function stringAt({ joined, ends }: PackedStrings, index: number): string {
  return joined.slice(index === 0 ? 0 : ends[index - 1], ends[index]);
}

/** Joins strings as they come, since half a million live ones keep the garbage collector busy. */
export class StringPacker {
  readonly #ends = new NumberList(Uint32Array);
  #joined = '';
  #waiting: string[] = [];
  #length = 0;

  add(text: string): void {
    this.#ends.push((this.#length += text.length));
    if (text === '' || this.#waiting.push(text) < STRINGS_A_JOIN) return;
    this.#joined += this.#waiting.join('');
    this.#waiting = [];
  }

  finish(): PackedStrings {
    return { joined: this.#joined + this.#waiting.join(''), ends: this.#ends.finish() };
  }
}
