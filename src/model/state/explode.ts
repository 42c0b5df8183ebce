import type { Model, Spread } from '../model';
import { Signal } from '../signal';

/** How far the model is drawn apart. The model itself stays assembled, and so do its figures. */
export class Explode {
  readonly changed = new Signal();
  #spread: Spread | null = null;
  #amount = 0;
  #drawn: { readonly from: Model; readonly model: Model } | null = null;

  /** `amount` runs from 0 to 1. */
  set(spread: Spread | null, amount: number): void {
    [this.#spread, this.#amount, this.#drawn] = [spread, amount, null];
    this.changed.emit();
  }

  /** The model as it is drawn. It shares all its arrays, so a step of the slider costs nothing a part. */
  applyTo(model: Model): Model {
    const [spread, amount] = [this.#spread, this.#amount];
    if (amount === 0 || spread?.bounds.length !== model.parts.bounds.length) return model;
    if (this.#drawn?.from !== model)
      this.#drawn = { from: model, model: { ...model, explosion: { spread, amount } } };
    return this.#drawn.model;
  }
}
