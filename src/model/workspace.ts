import { EMPTY_BOX, isEmpty, type Box } from '../geometry/box';
import { markersOf, placeOf } from './extent';
import { mergeModels } from './merge';
import { assertPart, type Model } from './model';
import { EMPTY_MODEL } from './model-builder';
import { findMainBody, type MainBody } from './outliers';
import { Selection } from './selection';
import { Signal } from './signal';
import { SpatialIndex } from './spatial-index';
import { boundsOfAll, childrenOf, meshesUnder } from './tree';
import { Visibility } from './visibility';

/** What is open, and what of it is selected and hidden. */
export class Workspace {
  readonly modelChanged = new Signal();
  readonly selection = new Selection(() => this.model);
  readonly visibility = new Visibility(() => this.model);
  #index = new SpatialIndex(EMPTY_MODEL, this.visibility);
  #generation = 0;
  #bounds = EMPTY_BOX;
  #markers: readonly number[] = [];
  #mainBody = findMainBody(EMPTY_MODEL, []);

  get model(): Model {
    return this.#index.model;
  }

  get index(): SpatialIndex {
    return this.#index;
  }

  get bounds(): Box {
    return this.#bounds;
  }

  /** The model without any far-flung strays: what the first view and the grid are fitted to. */
  get mainBody(): MainBody {
    return this.#mainBody;
  }

  get markers(): readonly number[] {
    return this.#markers;
  }

  /** Part ids mean the same for as long as this stays the same. Adding a file does not change it. */
  get generation(): number {
    return this.#generation;
  }

  replace(model: Model): void {
    this.selection.clear();
    this.visibility.showAll();
    this.#generation++;
    this.#use(model);
  }

  add(model: Model): void {
    this.#use(mergeModels(this.model, model));
  }

  /** The meshes in and under `ids`, or in the whole model, that are not hidden. */
  shownMeshes(ids: readonly number[] = childrenOf(this.model)): number[] {
    return meshesUnder(this.model, ids).filter((part) => !this.visibility.isHidden(part));
  }

  /** The box of some parts; with none, of all that is shown, with or without its strays. */
  boxToFrame(ids: readonly number[], withoutStrays = false): Box {
    for (const id of ids) assertPart(this.model, id);
    if (ids.length > 0) return placeOf(this.model, ids);
    if (withoutStrays && !this.visibility.anyHidden && !isEmpty(this.#mainBody.bounds))
      return this.#mainBody.bounds;
    const shown = this.shownMeshes();
    return placeOf(this.model, shown.length > 0 ? shown : this.#markers);
  }

  #use(model: Model): void {
    this.#index = new SpatialIndex(model, this.visibility);
    this.#mainBody = findMainBody(model, meshesUnder(model, childrenOf(model)));
    this.#bounds = boundsOfAll(model, childrenOf(model));
    this.#markers = markersOf(model);
    this.modelChanged.emit();
  }
}
