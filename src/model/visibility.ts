import { assertPart, kindOf, NONE, type Model } from './model';
import { Signal } from './signal';
import { outermost, rowsOfKind } from './tree';

/**
 * Which parts are hidden. An assembly counts as hidden when all within it is. A void would fill its room or its
 * doorway, so it is shown only when it is asked for by itself, or with other voids alone.
 */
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

  /** Apart from voids. */
  get anyHidden(): boolean {
    const model = this.#model();
    for (let id = this.#hidden.indexOf(1); id >= 0; id = this.#hidden.indexOf(1, id + 1))
      if (model.parts.subtreeEnd[id] === id + 1 && kindOf(model, id) !== 'void') return true;
    return false;
  }

  get hiddenIds(): number[] {
    return [...this.#hidden.keys()].filter((id) => this.#hidden[id]);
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
    this.hideOnly(rowsOfKind(this.#model(), 'void'));
  }

  hideOnly(ids: readonly number[]): void {
    this.#write(ids, 1, new Uint8Array(0));
  }

  #write(ids: readonly number[], value: 0 | 1, start: Uint8Array = this.#hidden): void {
    const model = this.#model();
    const { count, parent, subtreeEnd } = model.parts;
    for (const id of ids) assertPart(model, id);
    const hidden = new Uint8Array(count);
    hidden.set(start.subarray(0, count));
    for (const id of outermost(model, ids)) {
      const keepsVoids = value === 0 && hasSubstance(model, id);
      for (let part = id; part < subtreeEnd[id]; part++)
        if (!keepsVoids || kindOf(model, part) !== 'void') hidden[part] = value;
    }
    for (let part = 0; part < count; part++) if (subtreeEnd[part] > part + 1) hidden[part] = 1;
    for (let part = count - 1; part >= 0; part--)
      if (parent[part] !== NONE) hidden[parent[part]] &= hidden[part];
    this.#hidden = hidden;
    this.changed.emit();
  }
}

function hasSubstance(model: Model, id: number): boolean {
  for (let part = id; part < model.parts.subtreeEnd[id]; part++)
    if (kindOf(model, part) === 'part') return true;
  return false;
}
