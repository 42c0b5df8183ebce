import type { PlacedFile } from '../../model/files/open-files';
import { Signal } from '../../model/signal';
import type { FileRecord, LastScene } from '../../review/findings/format';
import type { Review } from '../../review/findings/review';
import type { ModelFile, Scope } from '../../review/findings/naming/scope';
import { changeFile } from '../file-actions';
import type { Inspector } from '../inspector';

/** What came back with files that were just opened. */
export interface Restoration {
  /** Whether parts are hidden, cut or apart, as they were left. */
  readonly isAltered: boolean;
  /** The files that were taken for revisions of ones that have a review. */
  readonly revised: readonly string[];
  /** The files that were given the unit or the up axis that was chosen before. */
  readonly adjusted: readonly string[];
}

const isAsRead = ({ unit, upAxis, source }: PlacedFile): boolean => unit === null && upAxis === source.upAxis;

/** Gives files that have been opened their unit and up axis as they were, and tells what has come back. */
export class Restorer {
  readonly restored = new Signal<Restoration>();
  /** The sources whose stored review has not come yet. */
  readonly #awaited = new Set<unknown>();
  #work: Promise<unknown> = Promise.resolve();

  /** `restoreScene` returns whether the model is then not whole. */
  constructor(
    private readonly inspector: Inspector,
    private readonly review: Review,
    private readonly restoreScene: (scenes: readonly LastScene[]) => boolean,
  ) {}

  get isWaiting(): boolean {
    return this.#awaited.size > 0;
  }

  /** Only these, of the files that are open, are restored when the storage answers. */
  expect(files: Scope['files']): void {
    const open = new Set<unknown>(this.review.scope.files.map(({ source }) => source));
    for (const source of this.#awaited) if (!open.has(source)) this.#awaited.delete(source);
    for (const { source } of files) this.#awaited.add(source);
  }

  async settled(): Promise<void> {
    await this.#work;
  }

  /** Remembers a unit or an up axis that has been chosen since `before`. */
  noteChoices(before: Scope): void {
    const { review } = this;
    for (const { source, unit, upAxis, record } of review.scope.models) {
      const was = before.models.find((file) => file.source === source);
      if (!was || (was.unit === unit && was.upAxis === upAxis)) continue;
      review.revise({ ...record, unit, upAxis: upAxis === source.upAxis ? null : upAxis });
      review.identifyAgain();
    }
  }

  /** Gives files that are as they were read the unit and the up axis of some records. Resolves with their names. */
  adjust(recordFor: (file: ModelFile) => FileRecord | undefined): Promise<string[]> {
    const wanted = this.review.scope.models.map((file) => ({ source: file.source, record: recordFor(file) }));
    const { internals, loads } = this.inspector;
    return loads.inTurn(async () => {
      const names: string[] = [];
      for (const { source, record } of wanted) {
        const file = internals.workspace.files.find((each) => each.source === source);
        if (!file || !record || !isAsRead(file) || !(record.unit ?? record.upAxis)) continue;
        await changeFile(internals, file, { unit: record.unit, upAxis: record.upAxis ?? file.upAxis });
        names.push(source.parts.name[0]);
      }
      return names;
    });
  }

  /** For when the stored items are in. */
  welcome(scenes: readonly LastScene[]): void {
    const { review } = this;
    const isNew = ({ source }: { source: unknown }): boolean => this.#awaited.has(source);
    const arrived = review.scope.files.filter(isNew);
    if (arrived.length === 0) return;
    const homes = new Set(review.items.flatMap(({ files }) => files.map(({ file }) => file)));
    const reviewed = arrived.filter(({ lineage }) => lineage.some(({ key }) => homes.has(key)));
    // One that has been seen before was accepted as a revision then.
    const revised = reviewed.filter(
      ({ record, lineage }) =>
        !lineage.some(
          ({ key, signature }) => signature.digest === record.signature.digest && review.isStored(key),
        ) && !homes.has(record.key),
    );
    const choicesOf = (file: ModelFile): FileRecord | undefined =>
      isNew(file)
        ? file.lineage.find(
            ({ key, unit, upAxis }) => unit ?? upAxis ?? (key === file.record.key && review.isStored(key)),
          )
        : undefined;
    this.#work = this.adjust(choicesOf).then((adjusted) => {
      const isStillOpen = arrived.some(({ source }) =>
        review.scope.files.some((file) => file.source === source && isNew(file)),
      );
      const isAltered = isStillOpen && arrived.some((file) => 'root' in file) && this.restoreScene(scenes);
      for (const { source } of arrived) this.#awaited.delete(source);
      if (isStillOpen && reviewed.length + adjusted.length > 0)
        this.restored.emit({ isAltered, revised: revised.map(({ record }) => record.name), adjusted });
    });
  }
}
