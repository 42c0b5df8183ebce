import { isEmpty, union, type Box } from '../geometry/box';
import { inSlices } from './jobs';
import { Blend } from './state/blend';
import { Colouring } from './state/colouring';
import { gathering, type Contents } from './files/contents';
import { EntitySelection } from './drawing/entity-selection';
import { OpenDrawings } from './drawing/open-drawings';
import { Explode } from './state/explode';
import { placeOf } from './extent';
import { checkedIds } from './id-lists';
import type { Model } from './model';
import { EMPTY_MODEL } from './model-builder';
import type { OpenFile, PlacedFile } from './files/open-files';
import type { MainBody } from './files/outliers';
import { Section } from './state/section';
import { Selection } from './state/selection';
import { Signal } from './signal';
import { SpatialIndex, type Presence } from './spatial/spatial-index';
import { atOnce } from './steps';
import { boundsOfAll, childrenOf, meshesUnder } from './tree';
import { Visibility } from './state/visibility';
import { Xray } from './state/xray';

/** What is open, and what of it is selected and hidden. */
export class Workspace {
  readonly modelChanged = new Signal();
  readonly selection = new Selection(() => this.model);
  readonly visibility = new Visibility(() => this.model);
  readonly colouring = new Colouring(() => this.model);
  readonly drawings = new OpenDrawings();
  readonly entities = new EntitySelection(this.drawings, this.selection, () => this.model);
  readonly explode = new Explode();
  readonly xray = new Xray(this.selection);
  readonly #presence: Presence = {
    isAbsent: (part) =>
      this.visibility.isHidden(part) || this.xray.letsClicksThrough(part) || this.blend.leavesOut(part),
    kept: () => this.section.kept,
  };
  #index = new SpatialIndex(EMPTY_MODEL, this.#presence);
  #drawnIndex = this.#index;
  #contents = atOnce(gathering([]));
  readonly #prepared = new WeakMap<readonly OpenFile[], Contents>();
  #generation = 0;
  #isComplete = true;

  /** A blend's scene shares these with the workspace that it stands in for. */
  constructor(
    readonly section = new Section(),
    readonly blend = new Blend<Workspace>(),
  ) {}

  /** What the 3D view draws: this, unless revisions are being compared. */
  get shown(): Workspace {
    return this.blend.cast?.scene ?? this;
  }

  get model(): Model {
    return this.#index.model;
  }

  get files(): readonly PlacedFile[] {
    return this.#contents.files;
  }

  get voids(): readonly number[] {
    return this.#contents.voids;
  }

  /** The model with its parts where they are drawn, which is elsewhere when it is exploded. */
  get drawn(): Model {
    return this.explode.applyTo(this.model);
  }

  /** Over the model as it is drawn. */
  get index(): SpatialIndex {
    const { drawn } = this;
    if (drawn === this.model) return this.#index;
    if (this.#drawnIndex.model !== drawn) this.#drawnIndex = this.#index.following(drawn);
    return this.#drawnIndex;
  }

  /** Of all that may be drawn. */
  get bounds(): Box {
    const { drawn } = this;
    return drawn.explosion
      ? union(this.#contents.bounds, boundsOfAll(drawn, childrenOf(drawn)))
      : this.#contents.bounds;
  }

  /** The model without any far-flung strays: what the first view and the grid are fitted to. */
  get mainBody(): MainBody {
    return this.#contents.mainBody;
  }

  get annotations(): readonly number[] {
    return this.#contents.annotations;
  }

  /** Whether any part has CAD faces. */
  get hasFeatures(): boolean {
    return this.#contents.hasFeatures;
  }

  get markers(): readonly number[] {
    return this.#contents.markers;
  }

  /** Part ids mean the same for as long as this stays the same. Adding a file does not change it. */
  get generation(): number {
    return this.#generation;
  }

  /** False while geometry is still arriving, when sums over the model are not yet its true figures. */
  get isComplete(): boolean {
    return this.#isComplete;
  }

  replace(files: readonly OpenFile[], isComplete = true): void {
    this.xray.isOn = false;
    this.selection.clear();
    this.visibility.hideOnly([]);
    this.#closeSheet();
    this.#generation++;
    this.#show(files, isComplete, 0);
  }

  /** For the same files with more geometry, or with more files after them. */
  update(files: readonly OpenFile[], isComplete = true): void {
    this.#show(files, isComplete, this.model.parts.count);
  }

  /** Does in slices the work that showing this very list would otherwise do at once. */
  async prepare(files: readonly OpenFile[], signal?: AbortSignal): Promise<void> {
    this.#prepared.set(files, await inSlices(gathering(files), signal));
  }

  /** The open files with one of them altered or, with null, left out. */
  filesWith(file: PlacedFile, altered: OpenFile | null): OpenFile[] {
    return this.files.flatMap((each) => (each === file ? (altered ?? []) : each));
  }

  alterFile(file: PlacedFile, altered: OpenFile, files = this.filesWith(file, altered)): void {
    this.#closeSheet();
    this.update(files);
  }

  /** The ids of the parts after it change. What is selected and hidden of the others stays so. */
  removeFile(file: PlacedFile, files = this.filesWith(file, null)): void {
    const [{ root }, { count }] = [file, file.source.parts];
    const remaining = (ids: readonly number[]): number[] =>
      ids.filter((id) => id < root || id >= root + count).map((id) => (id < root ? id : id - count));
    const [selected, hidden] = [this.selection.ids, this.visibility.snapshot()].map(remaining);
    this.replace(files);
    this.visibility.hideOnly(hidden);
    this.selection.set(selected);
  }

  /** Returns the function that brings back the model, its sheet, the selection and the hiding as they are now. */
  checkpoint(): () => void {
    const [contents, selected, hidden] = [this.#contents, this.selection.ids, this.visibility.snapshot()];
    const restoreDrawings = this.drawings.checkpoint();
    return () => {
      this.#prepared.set(contents.files, contents);
      this.replace(contents.files);
      restoreDrawings();
      this.visibility.hideOnly(hidden);
      this.selection.set(selected);
    };
  }

  /** The meshes in and under `ids`, or in the whole model, that are not hidden. */
  shownMeshes(ids: readonly number[] = childrenOf(this.model)): number[] {
    return meshesUnder(this.model, ids, { flags: this.visibility.flags });
  }

  /** The box of some parts; with none, of all that is shown, with or without its strays. */
  boxToFrame(ids: readonly number[], withoutStrays = false): Box {
    checkedIds(this.model, ids);
    const { drawn } = this;
    if (ids.length > 0) return placeOf(drawn, ids);
    if (
      withoutStrays &&
      !drawn.explosion &&
      !this.visibility.anyHidden &&
      !isEmpty(this.#contents.mainBody.bounds)
    )
      return this.#contents.mainBody.bounds;
    const shown = this.shownMeshes();
    return placeOf(drawn, shown.length > 0 ? shown : this.#contents.markers);
  }

  /** It would no longer be true to the model. */
  #closeSheet(): void {
    this.drawings.close(({ isFromModel }) => isFromModel);
  }

  #show(files: readonly OpenFile[], isComplete: boolean, firstNew: number): void {
    this.#contents = this.#prepared.get(files) ?? atOnce(gathering(files));
    this.#prepared.delete(files);
    this.#isComplete = isComplete;
    this.#index = this.#drawnIndex = new SpatialIndex(this.#contents.model, this.#presence);
    this.entities.forgetLinks();
    this.modelChanged.emit();
    const newVoids = this.#contents.voids.filter((id) => id >= firstNew);
    if (newVoids.length > 0) this.visibility.hide(newVoids);
  }
}
