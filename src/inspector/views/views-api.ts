import type { Signal } from '../../model/signal';
import { listenToSideButtons } from '../../navigation/canvas-listeners';
import { checkedName, SavedViews, type SavedView } from '../../review/views/saved-views';
import { assertFits, checkedViewpoint, type Viewpoint } from '../../review/views/viewpoint';
import type { Inspector } from '../inspector';
import { FlyApi } from './fly-api';
import { HistoryApi } from './history-api';
import { placeAt, type Rig } from './leg';
import { travel } from './passage';
import { Scenery } from './scenery';
import { thumbnailOf } from './thumbnail';
import { TourApi } from './tour-api';

/** `inspector.views`. */
export class ViewsApi {
  /** The saved views have changed. */
  readonly changed: Signal;
  readonly tour: TourApi;
  readonly history: HistoryApi;
  readonly fly: FlyApi;
  readonly #inspector: Inspector;
  readonly #rig: Rig;
  readonly #saved = new SavedViews();

  constructor(inspector: Inspector) {
    const { navigator, workspace, sheet, canvas, signal } = inspector.internals;
    this.#inspector = inspector;
    this.#rig = { navigator, workspace, scenery: new Scenery(inspector) };
    this.changed = this.#saved.changed;
    this.history = new HistoryApi(this.#rig);
    this.tour = new TourApi(this.#rig, this.#saved, this.history, canvas);
    this.fly = new FlyApi(inspector.internals);
    listenToSideButtons(canvas, (way) => this.history[way < 0 ? 'back' : 'forward'](), signal);
    // A tour or a flight that cannot be seen must not keep the keys.
    sheet.arrangementChanged.listen(() => inspector.sheet.arrangement === 'sheet' && navigator.release());

    let { generation } = workspace;
    workspace.modelChanged.listen(() => {
      if (generation === workspace.generation) return;
      generation = workspace.generation;
      navigator.release();
      this.#saved.set([]);
      this.history.clear();
    });
  }

  /** In the order of the tour. */
  get list(): readonly SavedView[] {
    return this.#saved.list;
  }

  /** Whether a glide or a tour is changing the scene. Its steps are not worth an undo each. */
  get isAdjusting(): boolean {
    return this.#rig.scenery.isChanging;
  }

  /** The present view. */
  capture(): Viewpoint {
    return checkedViewpoint({ camera: this.#inspector.camera.get(), ...this.#rig.scenery.capture() });
  }

  /** Goes to a viewpoint. One that is bad, or names a part that is not there, is refused and changes nothing. */
  show(viewpoint: Viewpoint, { glide = true } = {}): void {
    const checked = checkedViewpoint(viewpoint);
    assertFits(checked, this.#rig.workspace.model);
    const place = placeAt(checked, this.#rig.navigator);
    this.history.mark(place);
    travel(this.#rig, place, glide);
  }

  /** A small picture of the present view, as a data URL. Null if there is no GPU. */
  async thumbnail(): Promise<string | null> {
    const picture = await this.#inspector.picture();
    const thumbnail = picture && thumbnailOf(picture);
    picture?.close();
    return thumbnail;
  }

  /** Saves the present view, once any glide is over, at the end of the list. */
  async add(name?: string): Promise<SavedView> {
    if (name !== undefined) checkedName(name);
    const { viewpoint, thumbnail } = await this.#take();
    return this.#saved.add(viewpoint, thumbnail, name);
  }

  /** Puts the present view in the place of a saved one, under its name. */
  async update(id: string): Promise<void> {
    this.#saved.get(id);
    this.#saved.change(id, await this.#take());
  }

  rename(id: string, name: string): void {
    if (checkedName(name) !== this.#saved.get(id).name) this.#saved.change(id, { name });
  }

  /** `index` is its place in the list afterwards. */
  move(id: string, index: number): void {
    this.#saved.move(id, index);
  }

  remove(id: string): void {
    this.#saved.remove(id);
  }

  goTo(id: string, options?: { readonly glide?: boolean }): void {
    this.show(this.#saved.get(id).viewpoint, options);
  }

  /** The same list for as long as nothing changes. */
  snapshot(): readonly SavedView[] {
    return this.#saved.list;
  }

  /** Bad data is refused, and changes nothing. */
  restore(views: readonly SavedView[]): void {
    this.#saved.set(views);
  }

  async #take(): Promise<Pick<SavedView, 'viewpoint' | 'thumbnail'>> {
    const { workspace, navigator } = this.#rig;
    const { generation } = workspace;
    this.tour.pause();
    await this.#inspector.internals.router.settled();
    if (navigator.isGliding) await this.#inspector.rendered();
    const [viewpoint, thumbnail] = [this.capture(), await this.thumbnail()];
    if (generation !== workspace.generation)
      throw new Error('The view was not saved, since another model was opened.');
    return { viewpoint, thumbnail };
  }
}
