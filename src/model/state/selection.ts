import { LatestJob } from '../jobs';
import { featureOf, type FeatureRef } from '../spatial/feature-queries';
import { checkedIds, sealed, topsOf, typedIds } from '../id-lists';
import { NONE, type Model } from '../model';
import { Signal } from '../signal';
import type { Steps } from '../steps';
import { ownerOf } from '../tree';

/** What a click selects: whole parts, or the faces and edges of parts that have them. */
export type SelectionMode = 'parts' | 'features';

/** The one selection that the tree and the 3D view share. Selecting an assembly selects all within it. */
export class Selection {
  readonly changed = new Signal();
  /** Even if nothing was selected. */
  readonly cleared = new Signal();
  readonly modeChanged = new Signal();
  readonly #model: () => Model;
  #ids: readonly number[] = Object.freeze([]);
  #feature: FeatureRef | null = null;
  #mode: SelectionMode = 'parts';
  /** 1 per row in `ids`. Rows that were added since the last change lie past its end. */
  #members: Uint8Array = new Uint8Array(0);
  #flags: Uint8Array | null = null;
  readonly #finding = new LatestJob();

  constructor(model: () => Model) {
    this.#model = model;
  }

  /** In the order in which they were selected. */
  get ids(): readonly number[] {
    return this.#ids;
  }

  /** 1 per row in or under the selection. The same array until the selection or the number of rows changes. */
  get flags(): Uint8Array {
    const model = this.#model();
    if (this.#flags?.length === model.parts.count) return this.#flags;
    const flags = new Uint8Array(model.parts.count);
    const tops = topsOf(model, this.#ids);
    for (let at = 0; at < tops.length; at++)
      for (let row = tops[at], end = model.parts.subtreeEnd[row]; row < end; row++) flags[row] = 1;
    return (this.#flags = flags);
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
    return this.#members[id] === 1;
  }

  set(ids: Iterable<number>): void {
    this.#choose(typedIds(checkedIds(this.#model(), ids)), null);
  }

  /** Selects what a long query finds, unless something else is selected before it ends. */
  setWhenFound(query: Steps<readonly number[]>): void {
    this.#finding.start(query, (ids) => this.set(ids));
  }

  /** Resolves when no such query is running. */
  settled(): Promise<void> {
    return this.#finding.settled();
  }

  setFeature({ part, kind, index }: FeatureRef): void {
    featureOf(this.#model(), { part, kind, index });
    this.#choose(Uint32Array.of(ownerOf(this.#model(), part)), Object.freeze({ part, kind, index }));
  }

  clear(): void {
    this.set([]);
    this.cleared.emit();
  }

  /** Several are taken out if all are in, and otherwise put in. */
  toggle(which: number | readonly number[]): void {
    const given = typedIds(checkedIds(this.#model(), typeof which === 'object' ? which : [which]));
    const before = typedIds(this.#ids);
    const ids = new Uint32Array(before.length + given.length);
    if (given.every((id) => this.has(id))) {
      const staying = this.#members.slice();
      for (let at = 0; at < given.length; at++) staying[given[at]] = 0;
      let count = 0;
      for (let at = 0; at < before.length; at++) if (staying[before[at]]) ids[count++] = before[at];
      return this.#choose(ids.subarray(0, count), null);
    }
    ids.set(before);
    ids.set(given, before.length);
    this.#choose(ids, null);
  }

  /** Goes up one level, from a face to its part, and from parts to the assemblies that hold them. */
  selectParents(): void {
    if (this.#feature) return this.set(this.#ids);
    const { parent } = this.#model().parts;
    this.#choose(
      typedIds(this.#ids).map((id) => (parent[id] === NONE ? id : parent[id])),
      null,
    );
  }

  #choose(given: Uint32Array, feature: FeatureRef | null): void {
    const model = this.#model();
    const [members, before] = [new Uint8Array(model.parts.count), this.#members];
    const ids = new Array<number>(given.length);
    let [count, kept] = [0, 0];
    for (let at = 0; at < given.length; at++) {
      const id = given[at];
      if (members[id]) continue;
      members[id] = 1;
      ids[count++] = id;
      if (id < before.length) kept += before[id];
    }
    ids.length = count;
    this.#finding.cancel();
    if (kept === count && count === this.#ids.length && !feature && !this.#feature) return;
    [this.#members, this.#ids, this.#feature, this.#flags] = [
      members,
      sealed(ids, count === given.length ? given : undefined),
      feature,
      null,
    ];
    this.changed.emit();
  }
}
