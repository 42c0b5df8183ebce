import type { Model } from '../../model/model';
import { isPause, shared, type Steps } from '../../model/steps';
import { childrenOf } from '../../model/tree';
import { groupItems } from './items';
import { flatLines, indentedLines, type Lines } from './lines';
import { FactReader } from './part-facts';
import { PartSolids } from './part-solids';

const bills = new WeakMap<Model, Bill>();

/** What is known of a model's parts whatever their densities. Each thing is worked out once, when it is first asked for. */
export class Bill {
  readonly facts: FactReader;
  readonly solids: PartSolids;
  readonly flat = shared(this.#listItems());
  readonly indented = shared(this.#listTree());
  /** False only if the files surely give no density, which is far quicker to tell than what any part weighs. */
  readonly mayStateDensity = shared(this.#seekDensity());

  private constructor(readonly model: Model) {
    this.facts = new FactReader(model);
    this.solids = new PartSolids(model);
  }

  static of(model: Model): Bill {
    if (!bills.has(model)) bills.set(model, new Bill(model));
    return bills.get(model)!;
  }

  *#listItems(): Steps<Lines> {
    const { model, solids, facts } = this;
    const parts: number[] = [];
    for (const file of childrenOf(model)) yield* solids.partsUnder(file, parts);
    return yield* flatLines(model, yield* groupItems(model, parts, facts));
  }

  *#seekDensity(): Steps<boolean> {
    const { parts, definitions, materials } = this.model;
    const mentions = (text: string): boolean => /density/i.test(text);
    if ([...materials, ...definitions].some(({ properties }) => mentions(properties))) return true;
    for (let row = 0; row < parts.count; row++) {
      if (mentions(parts.properties[row])) return true;
      if (isPause(row)) yield;
    }
    return false;
  }

  *#listTree(): Steps<Lines> {
    return yield* indentedLines(this.model, yield* this.flat());
  }
}
