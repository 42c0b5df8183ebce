import { checkedIds, sealed, topsOf, typedIds } from '../id-lists';
import { kindOf, type Model } from '../model';
import { Signal } from '../signal';
import { rowsOfKind } from '../tree';

/**
 * Which parts are hidden. An assembly counts as hidden when all within it is. A void would fill its room or its
 * doorway, so it is shown only when it is asked for by itself, or with other voids alone.
 */
export class Visibility {
  readonly changed = new Signal();
  readonly #model: () => Model;
  /** 1 per hidden part. Parts that were added since the last change lie past its end, and are shown. */
  #hidden = new Uint8Array(0);
  #anyHidden = false;
  #outermost: readonly number[] | null = null;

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

  /** 1 per hidden row. The same array until what is hidden, or the number of rows, changes. */
  get flags(): Uint8Array {
    const { count } = this.#model().parts;
    if (this.#hidden.length !== count) this.#hidden = resized(this.#hidden, count);
    return this.#hidden;
  }

  /** Apart from voids. */
  get anyHidden(): boolean {
    return this.#anyHidden;
  }

  /** The hidden rows that lie in no hidden assembly, which `hideOnly` takes. The same list until there is a change. */
  snapshot(): readonly number[] {
    if (this.#outermost) return this.#outermost;
    const [{ flags }, { subtreeEnd }] = [this, this.#model().parts];
    const rows: number[] = [];
    for (let row = 0; row < flags.length; row = flags[row] ? subtreeEnd[row] : row + 1)
      if (flags[row]) rows.push(row);
    return (this.#outermost = sealed(rows));
  }

  areHidden(ids: readonly number[]): boolean {
    const [rows, hidden] = [typedIds(ids), this.#hidden];
    for (let at = 0; at < rows.length; at++) if (!hidden[rows[at]]) return false;
    return true;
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

  #write(given: Iterable<number>, value: 0 | 1, start: Uint8Array = this.#hidden): void {
    const model = this.#model();
    const [tops, { count, subtreeEnd }] = [topsOf(model, checkedIds(model, given)), model.parts];
    const hidden = resized(start, count);
    for (let at = 0; at < tops.length; at++) {
      const id = tops[at];
      const keepsVoids = value === 0 && subtreeEnd[id] > id + 1 && hasSubstance(model, id);
      for (let part = id; part < subtreeEnd[id]; part++)
        if (!keepsVoids || kindOf(model, part) !== 'void') hidden[part] = value;
    }
    [this.#hidden, this.#anyHidden, this.#outermost] = [hidden, settleAssemblies(model, hidden), null];
    this.changed.emit();
  }
}

function resized(flags: Uint8Array, count: number): Uint8Array<ArrayBuffer> {
  const copy = new Uint8Array(count);
  copy.set(flags.subarray(0, count));
  return copy;
}

/** Hides just those assemblies in which all is hidden. Returns whether any leaf but a void is. */
function settleAssemblies(model: Model, hidden: Uint8Array): boolean {
  const { count, subtreeEnd } = model.parts;
  let isAnyHidden = false;
  for (let part = count - 1, nextShown = count; part >= 0; part--) {
    if (subtreeEnd[part] > part + 1) hidden[part] = nextShown < subtreeEnd[part] ? 0 : 1;
    else if (hidden[part] === 0) nextShown = part;
    else isAnyHidden ||= kindOf(model, part) !== 'void';
  }
  return isAnyHidden;
}

function hasSubstance(model: Model, id: number): boolean {
  for (let part = id; part < model.parts.subtreeEnd[id]; part++)
    if (kindOf(model, part) === 'part') return true;
  return false;
}
