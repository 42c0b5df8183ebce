import { Signal } from '../model/signal';
import type { Segment } from './line-list';

/** The lines that tools draw. They lie on the selection's layer, so changing them does not redraw the scene. */
export class Marks {
  readonly changed = new Signal();
  readonly #byOwner = new Map<object, readonly Segment[]>();
  #all: readonly Segment[] = [];

  get all(): readonly Segment[] {
    return this.#all;
  }

  /** Replaces the lines of one owner. */
  set(owner: object, segments: readonly Segment[]): void {
    if (segments.length === 0 && !this.#byOwner.get(owner)?.length) return;
    this.#byOwner.set(owner, segments);
    this.#all = [...this.#byOwner.values()].flat();
    this.changed.emit();
  }
}
