import { withPlainSeparators } from '../instance-names';

/** Gives texts that are alike, in any letter case, equal small numbers, across both revisions. */
export class Numbering {
  readonly #numbers = new Map<string, number>();

  of(text: string): number {
    let number = this.#numbers.get(text);
    if (number !== undefined) return number;
    const folded = withPlainSeparators(text).toLowerCase();
    number = folded === text ? this.#numbers.size + 1 : this.of(folded);
    this.#numbers.set(text, number);
    return number;
  }
}
