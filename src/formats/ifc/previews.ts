/** The first preview waits this long, so that it has something to show. */
const FIRST_MS = 60;
/** A preview costs a frame, which would only delay a model that has less than this to go. */
const LEAST_REMAINING_MS = 1000;
const LEAST_GAP_MS = 2500;

/** Paces the previews of a read. Each waits twice as long as the last, so together they cost no more than the model. */
export class Previews {
  readonly #start = performance.now();
  #dueAt = FIRST_MS;

  constructor(private readonly show: () => void) {}

  /** `fraction` is how much of the work is done. */
  offer(fraction: number): void {
    const elapsed = performance.now() - this.#start;
    if (elapsed < this.#dueAt || elapsed * (1 / fraction - 1) < LEAST_REMAINING_MS) return;
    this.show();
    this.#dueAt = Math.max(LEAST_GAP_MS, 2 * (performance.now() - this.#start));
  }
}
