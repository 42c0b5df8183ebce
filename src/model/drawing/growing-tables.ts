import type { PackedStrings } from './packed-strings';

const FIRST_CAPACITY = 1024;
const STRINGS_A_JOIN = 512;

/** Whole numbers, which take a quarter of the time and memory that a list of objects would. */
export class Column {
  count = 0;
  #cells = new Uint32Array(FIRST_CAPACITY);

  add(value: number): void {
    if (this.count === this.#cells.length) {
      const larger = new Uint32Array(this.count * 4);
      larger.set(this.#cells);
      this.#cells = larger;
    }
    this.#cells[this.count++] = value;
  }

  /** With `closing` after the last, if that is given. */
  finish(closing?: number): Uint32Array {
    if (closing === undefined) return this.#cells.slice(0, this.count);
    this.add(closing);
    return this.#cells.slice(0, this.count--);
  }
}

/** Joins strings as they come, since half a million live ones keep the garbage collector busy. */
export class StringColumn {
  readonly #ends = new Column();
  #joined = '';
  #waiting: string[] = [];
  #length = 0;

  add(text: string): void {
    this.#ends.add((this.#length += text.length));
    if (text === '' || this.#waiting.push(text) < STRINGS_A_JOIN) return;
    this.#joined += this.#waiting.join('');
    this.#waiting = [];
  }

  finish(): PackedStrings {
    return { joined: this.#joined + this.#waiting.join(''), ends: this.#ends.finish() };
  }
}
