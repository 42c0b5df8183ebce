import type { Drawing } from '../../model/drawing/drawing';
import type { OpenDrawing } from '../../model/drawing/open-drawings';
import type { PlacedFile } from '../../model/files/open-files';
import { Signal } from '../../model/signal';
import { Link } from '../../review/findings/links/link';
import { DENSITIES, densitiesOf, rowsOf } from '../../review/findings/links/densities';
import { MEASUREMENTS } from '../../review/findings/links/measurements';
import { VIEWS } from '../../review/findings/links/views';
import { Review } from '../../review/findings/review';
import type { Scope } from '../../review/findings/naming/scope';
import { movedSection } from '../../review/findings/viewpoints';
import type { Scene } from '../../review/views/viewpoint';
import type { Inspector } from '../inspector';
import { Restorer } from './restorer';
import { Saver } from './saver';
import { SceneKeeper } from './scene-keeper';
import { SceneUndo } from './scene-undo';

type Cuts = Pick<Scene, 'section' | 'explode'>;

/** Ties a review to an inspector: it follows the open files, the tools' lists and the storage. */
export class Session {
  readonly review = new Review();
  readonly warned = new Signal<string>();
  readonly saver: Saver;
  readonly restorer: Restorer;
  readonly scenes: SceneKeeper;
  readonly sceneUndo: SceneUndo;
  readonly #links: readonly Pick<Link<unknown, never>, 'reset' | 'takeChanges'>[];
  /** The workspace's list that the review's scope was made from. */
  #files: readonly PlacedFile[];
  #drawingList: readonly OpenDrawing[];
  #generation: number;
  #scopeGeneration: number;
  #wasStreaming = false;
  #cuts: Cuts;

  constructor(private readonly inspector: Inspector) {
    const { review } = this;
    const { views, measure, bom, section, explode, internals } = inspector;
    const { workspace, signal } = internals;
    const isInStep = (): boolean => this.isInStep;
    const hasModel = (): boolean => isInStep() && review.scope.models.length > 0;
    const densities = {
      changed: bom.densities.changed,
      snapshot: () =>
        rowsOf(bom.densities.snapshot()).filter(({ file }) => file < review.scope.models.length),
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
    this.restorer = new Restorer(
      inspector,
      review,
      (scenes) => isInStep() && this.sceneUndo.within(null, () => this.scenes.restore(scenes)),
    );
    this.saver = new Saver(review, {
      takeScene: () => (isInStep() && !this.restorer.isWaiting ? this.scenes.take() : null),
      onLoaded: (scenes) => this.restorer.welcome(scenes),
      onWarning: (text) => this.warned.emit(text),
    });

    this.#cuts = this.#readCuts();
    for (const { changed } of [section, explode])
      changed.listen(() => isInStep() && (this.#cuts = this.#readCuts()));
    workspace.modelChanged.listen(() => this.#followModel());
    workspace.drawings.changed.listen(() => this.#followDrawings());
    signal.addEventListener('abort', () => void this.saver.dispose());
  }

  /** False while a model streams in, and while the tools hear of a new one. */
  get isInStep(): boolean {
    const { files, drawings } = this.inspector.internals.workspace;
    return this.isCurrent && files === this.#files && drawings.list === this.#drawingList;
  }

  /** Whether the review's part ids are the model's. They stay so while a further file streams in. */
  get isCurrent(): boolean {
    return this.inspector.internals.workspace.generation === this.#scopeGeneration;
  }

  /** Resolves when the stored review is in, and what has changed is stored or has failed to be. */
  async settled(): Promise<void> {
    await this.inspector.loads.settled();
    await this.saver.settled();
    await this.restorer.settled();
    await this.saver.settled();
  }

  autosave(isOn: boolean): void {
    if (isOn && !this.saver.isOn) this.restorer.expect(this.review.scope.files);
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
        review.revise({ ...record, unrelated: [...(record.unrelated ?? []), ...others] });
    }
    review.identifyAgain();
    review.history.forget();
    review.publish();
    this.sceneUndo.within(null, () => this.scenes.clear());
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
    this.restorer.noteChoices(before);
    // What was done on the previews is kept.
    if (this.#wasStreaming && !isAnother) for (const link of this.#links) link.takeChanges();
    [this.#files, this.#scopeGeneration, this.#wasStreaming] = [workspace.files, workspace.generation, false];
    this.#arrive(before);
    this.#carryCuts(before, isAnother ? cuts : this.#readCuts());
    queueMicrotask(() => this.scenes.reset());
  }

  /** A load that failed, a file that was closed or another unit must not cost the files that stay their section. */
  #carryCuts(before: Scope, cuts: Cuts): void {
    const [{ section, explode }, { scope }] = [this.inspector, this.review];
    if (scope.models.some(({ source }) => before.models.some((file) => file.source === source))) {
      section.restore(movedSection(cuts.section, scope.fromWorldOf(before.homes)));
      explode.restore(cuts.explode);
    }
    this.#cuts = this.#readCuts();
  }

  #readCuts(): Cuts {
    return { section: this.inspector.section.snapshot(), explode: this.inspector.explode.snapshot() };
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
    this.restorer.expect(saver.isOn ? fresh : []);
    if (fresh.length > 0) saver.load();
    review.publish();
  }
}
