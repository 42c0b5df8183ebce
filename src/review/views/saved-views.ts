import { Signal } from '../../model/signal';
import { newGuid } from '../hash';
import { PICTURE_URL } from '../picture';
import { checkedViewpoint, type Viewpoint } from './viewpoint';

export interface SavedView {
  /** Unique, also among the reviews of other people and other tabs. */
  readonly id: string;
  readonly name: string;
  readonly viewpoint: Viewpoint;
  /** A small picture, as a data URL. Null if there was no GPU to draw it. */
  readonly thumbnail: string | null;
}

/** The saved views, in the order of the tour. Each change makes a new list. */
export class SavedViews {
  readonly changed = new Signal();
  #list: readonly SavedView[] = Object.freeze([]);
  /** So that a view that comes back from an undo is the very same, and is not checked again. */
  readonly #checked = new WeakSet<SavedView>();

  get list(): readonly SavedView[] {
    return this.#list;
  }

  get(id: string): SavedView {
    const view = this.#list.find((each) => each.id === id);
    if (!view) throw new RangeError(`There is no saved view with the id ${id}.`);
    return view;
  }

  /** With no name it is “View 1”, or the next after the highest such. */
  add(viewpoint: Viewpoint, thumbnail: string | null, name = this.#nextName()): SavedView {
    const id = newGuid();
    this.set([...this.#list, { id, name, viewpoint, thumbnail }]);
    return this.get(id);
  }

  change(id: string, changes: Partial<Omit<SavedView, 'id'>>): void {
    const view = this.get(id);
    this.set(this.#list.map((each) => (each === view ? { ...view, ...changes } : each)));
  }

  /** `index` is its place afterwards. */
  move(id: string, index: number): void {
    const view = this.get(id);
    if (!Number.isInteger(index) || index < 0 || index >= this.#list.length)
      throw new RangeError(`A view’s place is a whole number from 0 to ${this.#list.length - 1}.`);
    const others = this.#list.filter((each) => each !== view);
    this.set([...others.slice(0, index), view, ...others.slice(index)]);
  }

  remove(id: string): void {
    const view = this.get(id);
    this.set(this.#list.filter((each) => each !== view));
  }

  /** Bad data is refused, and changes nothing. */
  set(views: readonly SavedView[]): void {
    const given: unknown = views;
    if (!Array.isArray(given)) throw new TypeError('Saved views are a list.');
    const list = views.map((view) => (this.#checked.has(view) ? view : this.#check(view)));
    if (new Set(list.map(({ id }) => id)).size < list.length)
      throw new RangeError('Two saved views have the same id.');
    if (list.length === this.#list.length && list.every((view, at) => view === this.#list[at])) return;
    this.#list = Object.freeze(list);
    this.changed.emit();
  }

  #check(view: SavedView): SavedView {
    if (typeof view?.id !== 'string' || view.id === '') throw new TypeError('A saved view’s id is text.');
    const { id, name, viewpoint, thumbnail } = view;
    if (thumbnail !== null && !(typeof thumbnail === 'string' && PICTURE_URL.test(thumbnail)))
      throw new TypeError('A thumbnail is null, or the data URL of a PNG, JPEG or WebP picture.');
    const isKnown = this.#list.some((each) => each.viewpoint === viewpoint);
    const checked = Object.freeze({
      id,
      name: checkedName(name),
      viewpoint: isKnown ? viewpoint : checkedViewpoint(viewpoint),
      thumbnail,
    });
    this.#checked.add(checked);
    return checked;
  }

  #nextName(): string {
    const numbers = this.#list.map(({ name }) => Number(/^View (\d{1,9})$/.exec(name)?.[1] ?? 0));
    return `View ${Math.max(this.#list.length, ...numbers) + 1}`;
  }
}

export function checkedName(name: string): string {
  if (typeof name !== 'string' || name.trim() === '')
    throw new TypeError('A view’s name is text that is not blank.');
  return name.trim();
}
