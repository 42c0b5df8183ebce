import { assertPart, NONE, type Model } from './model';
import { Signal } from './signal';
import { outermost } from './tree';

/** Which parts are hidden. An assembly counts as hidden when all within it is. */
export class Visibility {
  readonly changed = new Signal();
  readonly #model: () => Model;
  /** 1 per hidden part. Parts that were added since the last change lie past its end, and are shown. */
  #hidden = new Uint8Array(0);

  constructor(model: () => Model) {
    this.#model = model;
  }

  /** Differs after every change. */
  get revision(): unknown {
    return this.#hidden;
  }

  isHidden(id: number): boolean {
    return id < this.#hidden.length && this.#hidden[id] === 1;
  }

  get anyHidden(): boolean {
    return this.#hidden.includes(1);
  }

  hide(ids: readonly number[]): void {
    this.#write(ids, 1);
  }

  show(ids: readonly number[]): void {
    this.#write(ids, 0);
  }

  /** Shows these parts alone. */
  isolate(ids: readonly number[]): void {
    if (ids.length > 0) this.#write(ids, 0, new Uint8Array(this.#model().parts.count).fill(1));
  }

  showAll(): void {
    this.#hidden = new Uint8Array(0);
    this.changed.emit();
  }

  #write(ids: readonly number[], value: 0 | 1, start: Uint8Array = this.#hidden): void {
    const model = this.#model();
    const { count, parent, subtreeEnd } = model.parts;
    for (const id of ids) assertPart(model, id);
    const hidden = new Uint8Array(count);
    hidden.set(start);
    for (const id of outermost(model, ids)) hidden.fill(value, id, subtreeEnd[id]);
    for (let part = 0; part < count; part++) if (subtreeEnd[part] > part + 1) hidden[part] = 1;
    for (let part = count - 1; part >= 0; part--)
      if (parent[part] !== NONE) hidden[parent[part]] &= hidden[part];
    this.#hidden = hidden;
    this.changed.emit();
  }
}
