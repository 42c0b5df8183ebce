import { centre } from '../../geometry/box';
import { add, scale, subtract } from '../../geometry/vec3';
import { placeOf } from '../../model/extent';
import { inSlices } from '../../model/jobs';
import type { Signal } from '../../model/signal';
import type { Workspace } from '../../model/workspace';
import { CHANGE_KINDS, type ChangeKind } from '../../review/compare/change';
import { notesOn } from '../../review/compare/reconcile';
import { LOOKS, type Look } from '../../review/compare/view/casting';
import { describeChange, phrasesOf, propertyLine, type ChangeInfo } from '../../review/compare/view/describe';
import { rowsOf, type Lineup } from '../../review/compare/view/lineup';
import type { Deviation } from '../../review/compare/view/surface-maps';
import type { CsvOptions } from '../../review/csv';
import type { Note } from '../../review/findings/notes';
import type { Inspector } from '../inspector';
import { setOtherLooksAside } from './other-looks';
import { Staging } from './staging';

export interface ComparedFile {
  readonly name: string;
  /** Null if it was read only to be compared. */
  readonly id: number | null;
}

/** A change is framed in a box so many times its size, to show what it lies in. */
const SURROUNDINGS = 1.6;

/** `inspector.compare.current`. A change is known by its index, from 0 to one less than `count`. */
export class ComparisonView {
  readonly older: ComparedFile;
  readonly newer: ComparedFile;
  readonly count: number;
  /** A part that both moved and was reshaped counts under each. */
  readonly counts: Readonly<Record<ChangeKind, number>>;
  /** The number of parts that are the same in both. */
  readonly unchanged: number;
  /** What could not be read of a guest, and any unit or up axis that it was given. */
  readonly notes: readonly string[];
  readonly #inspector: Inspector;
  readonly #staging: Staging;

  constructor(inspector: Inspector, scene: Workspace, lineup: Lineup, changed: Signal) {
    [this.#inspector, this.#staging] = [inspector, new Staging(inspector, scene, lineup, changed)];
    [this.older, this.newer] = [lineup.older, lineup.newer].map((root) => ({
      name: lineup.model.parts.name[root],
      id: root < lineup.firstGuest ? root : null,
    }));
    [this.count, this.counts, this.unchanged] = [
      lineup.changes.length,
      { ...lineup.counts },
      lineup.unchanged,
    ];
    this.notes = scene.files.filter(({ root }) => root >= lineup.firstGuest).flatMap(notesOn);
  }

  /** Not part of the public API. */
  get staging(): Staging {
    return this.#staging;
  }

  /** From 0 for the older revision to 1 for the newer. Halfway, all changes show at once. */
  get position(): number {
    return this.#staging.position;
  }

  set position(position: number) {
    if (typeof position !== 'number' || !(position >= 0 && position <= 1))
      throw new RangeError('A position runs from 0 to 1.');
    this.#staging.slide(position);
  }

  get look(): Look {
    return this.#staging.direction.look;
  }

  set look(look: Look) {
    if (!LOOKS.includes(look)) throw new TypeError(`A look is one of ${LOOKS.join(', ')}.`);
    this.#staging.direct({ look });
  }

  /** The kinds of change that are listed and coloured. */
  get kinds(): readonly ChangeKind[] {
    return this.#staging.direction.kinds;
  }

  set kinds(kinds: readonly ChangeKind[]) {
    const isList: boolean = Array.isArray(kinds);
    if (!isList || !kinds.every((kind) => CHANGE_KINDS.includes(kind)))
      throw new TypeError(`The kinds are a list of some of ${CHANGE_KINDS.join(', ')}.`);
    this.#staging.direct({ kinds: Object.freeze(CHANGE_KINDS.filter((kind) => kinds.includes(kind))) });
  }

  /** The indices of the changes of those kinds, in order. */
  get listed(): readonly number[] {
    return this.#staging.listed;
  }

  /** It follows the selection. */
  get chosen(): number | null {
    return this.#staging.direction.chosen;
  }

  /** Null unless a reshaped part is chosen, and its map is done. */
  get deviation(): Deviation | null {
    return this.#staging.mapped?.deviation ?? null;
  }

  /** While x-ray, colouring or an explosion is on, the open files are drawn in place of the comparison. */
  get isPaused(): boolean {
    return this.#staging.isPaused;
  }

  /** Turns those off. */
  resume(): void {
    setOtherLooksAside(this.#inspector);
  }

  change(index: number): ChangeInfo {
    if (!Number.isInteger(index) || index < 0 || index >= this.count)
      throw new RangeError(`There is no change with the index ${index}.`);
    return describeChange(this.#staging.lineup, index);
  }

  /** Chooses a change, ghosts the rest and glides to it. Clearing the selection lets go of it. */
  show(index: number): void {
    const [{ kinds }, { lineup }] = [this.change(index), this.#staging];
    this.#staging.choose(index, true);
    this.resume();
    const isAbsent =
      kinds[0] === 'added' ? this.position < 0.5 : kinds[0] === 'removed' && this.position > 0.5;
    if (isAbsent) this.position = 0.5;
    const box = placeOf(lineup.model, rowsOf(lineup.changes[index]));
    const reach = scale(subtract(box.max, box.min), SURROUNDINGS / 2);
    this.#inspector.internals.navigator.frame({
      min: subtract(centre(box), reach),
      max: add(centre(box), reach),
    });
  }

  /** Adds a note that says what changed, with the present view. It is pinned to the part, if that is of an open file. */
  async addFinding(index: number): Promise<Note> {
    const [{ review }, change] = [this.#inspector, this.change(index)];
    const phrases = phrasesOf(change, review.unit);
    const lines = [
      change.path,
      `From ${this.older.name} to ${this.newer.name}`,
      ...change.properties.map(propertyLine),
    ];
    return review.notes.add({
      part: change.part,
      title: `${change.name}: ${phrases.join(', ')}`,
      text: lines.join('\n'),
    });
  }

  /** Of the changes that are listed. */
  async csv(options?: CsvOptions): Promise<string> {
    const { changesCsv } = await import('../../review/compare/view/changes-csv');
    await this.settled();
    return inSlices(changesCsv(this.#staging.lineup, this.listed, options));
  }

  /** Resolves when the list, the colours and any map are up to date. In a large model they take some slices. */
  async settled(): Promise<void> {
    await Promise.all(Object.values(this.#staging.jobs).map((job) => job.settled()));
  }
}
