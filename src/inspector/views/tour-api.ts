import { Signal } from '../../model/signal';
import { offerKeys } from '../../navigation/pilot-keys';
import type { SavedViews } from '../../review/views/saved-views';
import { assertFits } from '../../review/views/viewpoint';
import type { HistoryApi } from './history-api';
import { placeAt, type Rig } from './leg';
import { Tour } from './tour';

/** `inspector.views.tour`: the saved views, in their order. */
export class TourApi {
  /** It has opened, moved, started, stopped or closed. */
  readonly changed = new Signal();
  readonly #rig: Rig;
  readonly #saved: SavedViews;
  readonly #history: HistoryApi;
  readonly #canvas: HTMLElement;
  #tour: Tour | null = null;

  constructor(rig: Rig, saved: SavedViews, history: HistoryApi, canvas: HTMLElement) {
    [this.#rig, this.#saved, this.#history, this.#canvas] = [rig, saved, history, canvas];
  }

  /** While it is open, the wheel scrubs along it. */
  get isOpen(): boolean {
    return this.#tour !== null;
  }

  get isPlaying(): boolean {
    return this.#tour?.playhead.isPlaying ?? false;
  }

  /** 0 at the first view, and 1.5 halfway from the second to the third. Null while it is closed. */
  get position(): number | null {
    return this.#tour?.playhead.position ?? null;
  }

  /** Glides to a view by its place in the list, and waits there. */
  open(index = 0): void {
    this.#checkPosition(index);
    if (!Number.isInteger(index))
      throw new RangeError('A tour opens at a view, whose place is a whole number.');
    const { navigator, workspace } = this.#rig;
    const viewpoints = this.#saved.list.map(({ viewpoint }) => viewpoint);
    for (const viewpoint of viewpoints) assertFits(viewpoint, workspace.model);
    const places = viewpoints.map((viewpoint) => placeAt(viewpoint, navigator));
    if (this.#tour) navigator.stop();
    else this.#history.mark();

    const lifetime = new AbortController();
    const stopWatching = this.#saved.changed.listen(() => {
      const { list } = this.#saved;
      if (list.length !== places.length || list.some(({ viewpoint }, at) => viewpoint !== viewpoints[at]))
        this.close();
    });
    this.#tour = new Tour(this.#rig, places, index, {
      onChange: () => this.changed.emit(),
      onEnd: () => {
        lifetime.abort();
        stopWatching();
        this.#tour = null;
        this.changed.emit();
      },
    });
    navigator.handTo(this.#tour);
    offerKeys(this.#canvas, (event) => this.#takeKey(event), lifetime.signal);
    this.changed.emit();
  }

  /** From where it is; from the first view if it is closed or at its end. It pauses at the last. */
  play(): void {
    const starts = this.position === null || this.position === this.#saved.list.length - 1;
    if (starts) this.open();
    if (!this.isPlaying) this.#tour!.control((playhead) => playhead.play(starts));
  }

  pause(): void {
    if (this.isPlaying) this.#tour!.control((playhead) => playhead.pause());
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  /** Goes along to the next view (1) or the one before (-1), and pauses. A closed tour opens at its first. */
  step(way: -1 | 1 = 1): void {
    if (way !== 1 && way !== -1) throw new RangeError('A step is 1 or -1.');
    if (this.#tour) this.#tour.control((playhead) => playhead.step(way));
    else this.open();
  }

  /** Goes to a position, and pauses. */
  seek(position: number, { glide = false } = {}): void {
    this.#checkPosition(position);
    if (!this.#tour) this.open(Math.round(position));
    if (!glide) this.#tour!.skipLeadIn();
    this.#tour!.control((playhead) => playhead[glide ? 'scrubTo' : 'jumpTo'](position));
  }

  /** Leaves the view as it is. */
  close(): void {
    if (this.#tour) this.#rig.navigator.release();
  }

  #checkPosition(position: number): void {
    const last = this.#saved.list.length - 1;
    if (last < 0) throw new RangeError('A tour needs a saved view.');
    if (typeof position !== 'number' || !(position >= 0 && position <= last))
      throw new RangeError(`A position on this tour runs from 0 to ${last}.`);
  }

  #takeKey({ key, repeat }: KeyboardEvent): boolean {
    if (key === 'Escape') this.close();
    else if (key === 'ArrowLeft' || key === 'ArrowRight') this.step(key === 'ArrowLeft' ? -1 : 1);
    else if (key !== ' ') return false;
    else if (!repeat) this.toggle();
    return true;
  }
}
