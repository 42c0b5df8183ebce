import { countLeading } from '../../../geometry/index-lists';
import type { Model } from '../../../model/model';
import { childrenOf } from '../../../model/tree';
import { hashOf } from '../../hash';

/** The children of one row, by name. The table is typed arrays, since a `Map` of a million names would stall the page. */
export class Siblings {
  readonly #children: readonly number[];
  /** By hash, one more than the place of the first child that has it; `#next` goes on from there. */
  readonly #first: Uint32Array;
  readonly #next: Uint32Array;
  readonly #twins = new Map<string, readonly number[]>();

  constructor(
    private readonly model: Model,
    parent: number,
  ) {
    const children = (this.#children = childrenOf(model, parent));
    [this.#first, this.#next] = [new Uint32Array(children.length + 1), new Uint32Array(children.length + 1)];
    for (let place = children.length; place > 0; place--) {
      const slot = this.#slotOf(model.parts.name[children[place - 1]]);
      this.#next[place] = this.#first[slot];
      this.#first[slot] = place;
    }
  }

  /** In order. */
  named(name: string): readonly number[] {
    const known = this.#twins.get(name);
    if (known) return known;
    const rows: number[] = [];
    for (let place = this.#first[this.#slotOf(name)]; place > 0; place = this.#next[place])
      if (this.model.parts.name[this.#children[place - 1]] === name) rows.push(this.#children[place - 1]);
    if (rows.length > 1) this.#twins.set(name, rows);
    return rows;
  }

  /** Where a child comes among those of its name, from 0. */
  rankOf(row: number): number {
    const twins = this.named(this.model.parts.name[row]);
    return countLeading(twins.length - 1, (at) => twins[at] < row);
  }

  #slotOf(name: string): number {
    return hashOf(name) % this.#first.length;
  }
}
