/** Chores are done for about this long at a time. */
const TURN_MS = 30;

/** Work that pauses now and then, and is done in order over as many frames as it takes. */
export class Chores {
  #queue: Iterator<void>[] = [];

  add(chore: Iterator<void>): void {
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
