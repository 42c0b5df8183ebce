import { assertPart, NONE, type Model } from './model';
import { Signal } from './signal';

/** The one selection that the tree and the 3D view share. Selecting an assembly selects all within it. */
export class Selection {
  readonly changed = new Signal();
  readonly #model: () => Model;
  #ids: readonly number[] = Object.freeze([]);
  #members = new Set<number>();

  constructor(model: () => Model) {
    this.#model = model;
  }

  /** In the order in which they were selected. */
  get ids(): readonly number[] {
    return this.#ids;
  }

  has(id: number): boolean {
    return this.#members.has(id);
  }

  set(ids: Iterable<number>): void {
    const members = new Set(ids);
    for (const id of members) assertPart(this.#model(), id);
    if (members.size === this.#ids.length && this.#ids.every((id) => members.has(id))) return;
    this.#members = members;
    this.#ids = Object.freeze([...members]);
    this.changed.emit();
  }

  clear(): void {
    this.set([]);
  }

  toggle(id: number): void {
    this.set(this.has(id) ? this.#ids.filter((other) => other !== id) : [...this.#ids, id]);
  }

  /** Goes up one level, to the assemblies that hold what is selected. */
  selectParents(): void {
    const { parent } = this.#model().parts;
    this.set(this.#ids.map((id) => (parent[id] === NONE ? id : parent[id])));
  }
}
