import type { Drawing } from '../../model/drawing/drawing';
import type { OpenDrawing } from '../../model/drawing/open-drawings';
import type { PlacedFile } from '../../model/open-files';
import { Signal } from '../../model/signal';
import type { FileRecord, LastScene } from '../../review/findings/format';
import { Link } from '../../review/findings/link';
import { Review } from '../../review/findings/review';
import type { ModelFile, Scope } from '../../review/findings/scope';
import { DENSITIES, densitiesOf, MEASUREMENTS, rowsOf, VIEWS } from '../../review/findings/translations';
import { movedSection } from '../../review/findings/viewpoints';
import type { Scene } from '../../review/views/viewpoint';
import { changeFile } from '../file-actions';
import type { Inspector } from '../inspector';
import { Saver } from './saver';
import { SceneKeeper } from './scene-keeper';
import { SceneUndo } from './scene-undo';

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

/** Ties a review to an inspector: it follows the open files, the tools' lists and the storage. */
export class Session {
  readonly review = new Review();
  readonly restored = new Signal<Restoration>();
  readonly warned = new Signal<string>();
  readonly saver: Saver;
  readonly scenes: SceneKeeper;
  readonly sceneUndo: SceneUndo;
  readonly #links: readonly Pick<Link<unknown, never>, 'reset' | 'takeChanges'>[];
  /** The workspace's list that the review's scope was made from. */
  #files: readonly PlacedFile[];
  #drawingList: readonly OpenDrawing[];
  #generation: number;
  #scopeGeneration: number;
  #wasStreaming = false;
  /** The sources whose stored review has not come yet. */
  readonly #arrivals = new Set<unknown>();
  #adjusting: Promise<unknown> = Promise.resolve();
  #cuts: Pick<Scene, 'section' | 'explode'>;

  constructor(private readonly inspector: Inspector) {
    const { review } = this;
    const { views, measure, bom, section, explode, internals } = inspector;
    const { workspace, signal } = internals;
    const isInStep = (): boolean => this.isInStep;
    const hasModel = (): boolean => isInStep() && review.scope.models.length > 0;
    const densities = {
      changed: bom.densities.changed,
      snapshot: () => rowsOf(bom.densities.snapshot()),
      restore: (rows: ReturnType<typeof rowsOf>) => bom.densities.restore(densitiesOf(rows)),
    };
    [this.#files, this.#drawingList] = [workspace.files, workspace.drawings.list];
    this.#generation = this.#scopeGeneration = workspace.generation;
    this.#links = [
      new Link(review, views, VIEWS, hasModel),
      new Link(review, measure, MEASUREMENTS, isInStep),
      new Link(review, densities, DENSITIES, hasModel),
    ];
    this.sceneUndo = new SceneUndo(inspector, review.history);
    this.scenes = new SceneKeeper(inspector, review, () => this.saver.wake());
    this.saver = new Saver(review, {
      takeScene: () => (isInStep() && this.#arrivals.size === 0 ? this.scenes.take() : null),
      onLoaded: (scenes) => this.#welcome(scenes),
      onWarning: (text) => this.warned.emit(text),
    });

    const readCuts = (): Pick<Scene, 'section' | 'explode'> => ({
      section: section.snapshot(),
      explode: explode.snapshot(),
    });
    this.#cuts = readCuts();
    for (const { changed } of [section, explode])
      changed.listen(() => isInStep() && (this.#cuts = readCuts()));
    workspace.modelChanged.listen(() => this.#followModel());
    workspace.drawings.changed.listen(() => this.#followDrawings());
    signal.addEventListener('abort', () => void this.saver.dispose());
  }

  /** False while a model streams in, and while the tools hear of a new one. */
  get isInStep(): boolean {
    const { files, drawings } = this.inspector.internals.workspace;
    return files === this.#files && drawings.list === this.#drawingList;
  }

  /** Whether the review's part ids are the model's. They stay so while a further file streams in. */
  get isCurrent(): boolean {
    return this.inspector.internals.workspace.generation === this.#scopeGeneration;
  }

  /** Resolves when the stored review is in, and what has changed is stored or has failed to be. */
  async settled(): Promise<void> {
    await this.inspector.loads.settled();
    await this.saver.settled();
    await this.#adjusting;
    await this.saver.settled();
  }

  autosave(isOn: boolean): void {
    if (isOn && !this.saver.isOn)
      for (const { source } of this.review.scope.files) this.#arrivals.add(source);
    this.saver.isOn = isOn;
  }

  /** Whatever is moving the scene stops first, or it would undo the undoing. */
  reverse(way: 'undo' | 'redo'): boolean {
    const { views, internals } = this.inspector;
    if (views.isAdjusting || views.tour.isPlaying) internals.navigator.release();
    internals.cancelDrag();
    const hadStep = this.review.history[way]();
    this.review.publish();
    return hadStep;
  }

  separate(): void {
    const { review } = this;
    for (const { record, lineage } of review.scope.files) {
      const others = lineage
        .filter(({ signature }) => signature.digest !== record.signature.digest)
        .map(({ key }) => key);
      if (others.length > 0)
        review.remember({ ...record, unrelated: [...(record.unrelated ?? []), ...others] });
    }
    review.identifyAgain();
    review.history.forget();
    review.publish();
    this.sceneUndo.within(null, () => this.scenes.clear());
  }

  /** Gives files that are as they were read the unit and the up axis of some records. Resolves with their names. */
  adjust(recordFor: (file: ModelFile) => FileRecord | undefined): Promise<string[]> {
    const wanted = this.review.scope.models.map((file) => ({ source: file.source, record: recordFor(file) }));
    const { internals, loads } = this.inspector;
    const adjusting = loads.inTurn(() =>
      wanted.flatMap(({ source, record }) => {
        const file = internals.workspace.files.find((each) => each.source === source);
        if (!file || !record || !isAsRead(file) || (!record.unit && !record.upAxis)) return [];
        changeFile(internals, file, { unit: record.unit, upAxis: record.upAxis ?? file.upAxis });
        return source.parts.name[0];
      }),
    );
    this.#adjusting = adjusting;
    return adjusting;
  }

  #drawings(): Drawing[] {
    return this.inspector.internals.workspace.drawings.list.flatMap(({ drawing, isFromModel }) =>
      isFromModel ? [] : drawing,
    );
  }

  #followModel(): void {
    const { workspace } = this.inspector.internals;
    const { review } = this;
    const isAnother = this.#generation !== workspace.generation;
    this.#generation = workspace.generation;
    this.sceneUndo.skipThisTask();
    review.history.forget();
    if (isAnother) for (const link of this.#links) link.reset();
    if (!workspace.isComplete) {
      this.#wasStreaming = true;
      return review.changed.emit();
    }
    const [before, cuts] = [review.scope, this.#cuts];
    review.setFiles(workspace.model, workspace.files, this.#drawings());
    this.#scopeGeneration = workspace.generation;
    this.#noteSettings(before);
    // What was done on the previews is kept.
    if (this.#wasStreaming && !isAnother) for (const link of this.#links) link.takeChanges();
    this.#wasStreaming = false;
    this.#files = workspace.files;
    this.#arrive(before);

    const { section, explode } = this.inspector;
    const hasStayed = review.scope.models.some(({ source }) =>
      before.models.some((file) => file.source === source),
    );
    // A load that failed, or a file that was closed, must not cost the others their section.
    if (hasStayed)
      section.restore(
        movedSection(isAnother ? cuts.section : section.snapshot(), review.scope.fromWorldOf(before.homes)),
      );
    if (hasStayed && isAnother) explode.restore(cuts.explode);
    this.#cuts = { section: section.snapshot(), explode: explode.snapshot() };
    queueMicrotask(() => this.scenes.reset());
  }

  #followDrawings(): void {
    const [before, drawings] = [this.review.scope, this.#drawings()];
    this.#drawingList = this.inspector.internals.workspace.drawings.list;
    if (
      drawings.length === before.drawings.length &&
      before.drawings.every(({ source }, at) => source === drawings[at])
    )
      return this.review.changed.emit();
    this.review.setFiles(before.model, before.models, drawings);
    this.#arrive(before);
  }

  /** Lets go of the items of files that have been closed, and fetches those of the new ones. */
  #arrive(before: Scope): void {
    const { review, saver } = this;
    const earlier = new Set(before.files.map(({ source }) => source));
    const staying = new Set(
      review.scope.files
        .filter(({ source }) => earlier.has(source))
        .flatMap(({ lineage }) => lineage.map(({ key }) => key)),
    );
    const released = new Set(
      review.ledger.release(
        ({ files }, isUnsaved) => !(isUnsaved && saver.isOn) && !files.some(({ file }) => staying.has(file)),
      ),
    );
    review.history.forget((id) => released.has(id));
    const fresh = review.scope.files.filter(({ source }) => !earlier.has(source));
    if (saver.isOn) for (const { source } of fresh) this.#arrivals.add(source);
    if (fresh.length > 0) saver.load();
    review.publish();
  }

  /** Remembers a unit or an up axis that has just been chosen. */
  #noteSettings(before: Scope): void {
    const { review } = this;
    for (const { source, unit, upAxis, record } of review.scope.models) {
      const was = before.models.find((file) => file.source === source);
      if (!was || (was.unit === unit && was.upAxis === upAxis)) continue;
      review.remember({ ...record, unit, upAxis: upAxis === source.upAxis ? null : upAxis });
      review.identifyAgain();
    }
  }

  #welcome(scenes: readonly LastScene[]): void {
    const { review } = this;
    const arrived = review.scope.files.filter(({ source }) => this.#arrivals.has(source));
    const sources = new Set<unknown>(arrived.map(({ source }) => source));
    const homes = new Set(review.items.flatMap(({ files }) => files.map(({ file }) => file)));
    const reviewed = arrived.filter(({ lineage }) => lineage.some(({ key }) => homes.has(key)));
    const revised = reviewed
      .filter(
        ({ record, lineage }) =>
          !lineage.some(
            ({ key, signature }) => homes.has(key) && signature.digest === record.signature.digest,
          ),
      )
      .map(({ record }) => record.name);
    const chosen = ({ source, lineage }: ModelFile): FileRecord | undefined =>
      sources.has(source) ? lineage.find(({ unit, upAxis }) => unit ?? upAxis) : undefined;
    this.#adjusting = this.adjust(chosen).then((adjusted) => {
      if (!review.scope.files.some(({ source }) => sources.has(source))) return;
      let isAltered = false;
      if (this.isInStep && review.scope.models.some(({ source }) => sources.has(source)))
        this.sceneUndo.within(null, () => (isAltered = this.scenes.restore(scenes)));
      if (reviewed.length + adjusted.length > 0) this.restored.emit({ isAltered, revised, adjusted });
    });
    this.#arrivals.clear();
  }
}
