import { featureOf, type FeatureRef } from './feature-queries';
import { assertPart, NONE, type Model } from './model';
import { Signal } from './signal';
import { ownerOf } from './tree';

/** What a click selects: whole parts, or the faces and edges of parts that have them. */
export type SelectionMode = 'parts' | 'features';

/** The one selection that the tree and the 3D view share. Selecting an assembly selects all within it. */
export class Selection {
  readonly changed = new Signal();
  readonly modeChanged = new Signal();
  readonly #model: () => Model;
  #ids: readonly number[] = Object.freeze([]);
  #feature: FeatureRef | null = null;
  #mode: SelectionMode = 'parts';
  #members = new Set<number>();

  constructor(model: () => Model) {
    this.#model = model;
  }

  /** In the order in which they were selected. */
  get ids(): readonly number[] {
    return this.#ids;
  }

  /** The face or edge that is selected, if any. `ids` then holds its part. */
  get feature(): FeatureRef | null {
    return this.#feature;
  }

  get mode(): SelectionMode {
    return this.#mode;
  }

  set mode(mode: SelectionMode) {
    if (mode !== 'parts' && mode !== 'features')
      throw new TypeError('The selection mode is parts or features.');
    this.#mode = mode;
    if (mode === 'parts') this.set(this.#ids);
    this.modeChanged.emit();
  }

  has(id: number): boolean {
    return this.#members.has(id);
  }

  set(ids: Iterable<number>): void {
    const members = new Set(ids);
    for (const id of members) assertPart(this.#model(), id);
    const isSame = members.size === this.#ids.length && this.#ids.every((id) => members.has(id));
    if (!isSame || this.#feature) this.#change(members, null);
  }

  setFeature({ part, kind, index }: FeatureRef): void {
    featureOf(this.#model(), { part, kind, index });
    this.#change(new Set([ownerOf(this.#model(), part)]), Object.freeze({ part, kind, index }));
  }

  clear(): void {
    this.set([]);
  }

  /** Several are taken out if all are in, and otherwise put in. */
  toggle(which: number | readonly number[]): void {
    const ids = new Set([which].flat());
    const areIn = [...ids].every((id) => this.has(id));
    this.set(areIn ? this.#ids.filter((id) => !ids.has(id)) : [...this.#ids, ...ids]);
  }

  /** Goes up one level, from a face to its part, and from parts to the assemblies that hold them. */
  selectParents(): void {
    if (this.#feature) return this.set(this.#ids);
    const { parent } = this.#model().parts;
    this.set(this.#ids.map((id) => (parent[id] === NONE ? id : parent[id])));
  }

  #change(members: Set<number>, feature: FeatureRef | null): void {
    this.#members = members;
    this.#ids = Object.freeze([...members]);
    this.#feature = feature;
    this.changed.emit();
  }
}
