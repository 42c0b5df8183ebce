import { Signal } from '../../model/signal';
import { isSamePicture } from '../../navigation/shot';
import { Trail } from '../../review/views/trail';
import type { Place, Rig } from './leg';
import { travel } from './passage';

/**
 * `inspector.views.history`. It is the camera's, since undo is for the rest. Only the step to a saved view or a
 * tour, which changed the scene too, takes the scene back with it.
 */
export class HistoryApi {
  /** A view has been added or stepped to. */
  readonly changed = new Signal();
  readonly #rig: Rig;
  readonly #trail = new Trail<Place>((a, b) => isSamePicture(a.shot, b.shot) && !a.scene && !b.scene);

  constructor(rig: Rig) {
    this.#rig = rig;
    rig.navigator.departures.onDeparture = (shot) => this.#leave({ shot });
  }

  get canGoBack(): boolean {
    return this.#next(-1) !== undefined;
  }

  get canGoForward(): boolean {
    return this.#next(1) !== undefined;
  }

  /** Both return whether there was a view to go to. */
  back(): boolean {
    return this.#step(-1);
  }

  forward(): boolean {
    return this.#step(1);
  }

  clear(): void {
    this.#trail.clear();
    this.#rig.navigator.departures.settle();
    this.changed.emit();
  }

  /** Adds the present view, before a tour or a glide to `next`. Its scene goes with it if that may change. */
  mark(next?: Place): void {
    const { navigator, scenery } = this.#rig;
    const shot = navigator.destination;
    navigator.stop();
    const scene = scenery.capture();
    const isSameScene = JSON.stringify(scene) === JSON.stringify({ ...next?.scene, camera: undefined });
    this.#leave({ shot, scene: isSameScene ? undefined : scene });
  }

  #leave(place: Place): void {
    this.#trail.leave(place);
    this.changed.emit();
  }

  #next(way: -1 | 1): Place | undefined {
    return this.#trail.peek(way, { shot: this.#rig.navigator.destination });
  }

  #step(way: -1 | 1): boolean {
    const { navigator, scenery } = this.#rig;
    const [place, shot] = [this.#next(way), navigator.destination];
    if (!place) return false;
    navigator.stop();
    this.#trail.step(way, place, { shot, scene: place.scene && scenery.capture() });
    travel(this.#rig, place, true);
    this.changed.emit();
    return true;
  }
}
