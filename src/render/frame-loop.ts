/** A GPU slower than this gets one frame at a time: a second would only make input lag. */
const SLOW_FRAME_MS = 50;

/** Draws when asked and not otherwise, and never runs far ahead of the GPU. */
export class FrameLoop {
  #wanted = false;
  #scheduled = false;
  #inFlight = 0;
  #wasSlow = false;
  #latest: Promise<void> = Promise.resolve();
  readonly #waiting: (() => void)[] = [];

  /** `draw` resolves when the GPU has finished; it may ask for a further frame. */
  constructor(private readonly draw: () => Promise<unknown>) {}

  /** Whether a frame is asked for and not yet begun. */
  get isWanted(): boolean {
    return this.#wanted;
  }

  request(): void {
    this.#wanted = true;
    this.#schedule();
  }

  /** Resolves when the GPU has finished a frame of the present state. Asks for no frame of its own. */
  finished(): Promise<void> {
    return this.#wanted ? new Promise((resolve) => this.#waiting.push(resolve)) : this.#latest;
  }

  #schedule(): void {
    if (!this.#wanted || this.#scheduled || this.#inFlight >= (this.#wasSlow ? 1 : 2)) return;
    this.#scheduled = true;
    // A hidden tab gets no animation frames, and opening a file there must still finish.
    if (document.hidden) setTimeout(() => this.#run());
    else requestAnimationFrame(() => this.#run());
  }

  #run(): void {
    const waiting = this.#waiting.splice(0);
    const start = performance.now();
    this.#wanted = false;
    this.#inFlight++;
    this.#latest = (async () => this.draw())()
      .catch(reportError)
      .then(() => {
        this.#inFlight--;
        this.#wasSlow = performance.now() - start > SLOW_FRAME_MS;
        for (const resolve of waiting) resolve();
        this.#schedule();
      });
    this.#scheduled = false;
    this.#schedule();
  }
}
