import type { Steps } from '../model/steps';

/** Chores are done for about this long at a time. */
const TURN_MS = 30;

/** Steps that are done in order. Unlike a `Job`, they run only when a frame or a pick asks, so none touches the GPU between those. */
export class Chores {
  #queue: Steps<void>[] = [];

  add(chore: Steps<void>): void {
    this.#queue.push(chore);
  }

  clear(): void {
    this.#queue = [];
  }

  /** True once all are done. */
  work(): boolean {
    for (const start = performance.now(); this.#queue.length > 0;) {
      if (performance.now() - start > TURN_MS) return false;
      if (this.#queue[0].next().done) this.#queue.shift();
    }
    return true;
  }
}
