const SHOWN_AFTER_MS = 700;
const FADE_MS = 250;

/** When the pivot's cube is seen: during navigation and shortly after. It asks for frames only while it fades. */
export class PivotMarker {
  #held = false;
  #navigationEnd = -Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly requestFrame: () => void) {}

  get isHeld(): boolean {
    return this.#held;
  }

  /** Shows it for as long as a drag lasts. */
  hold(): void {
    this.#held = true;
  }

  release(): void {
    if (this.#held) this.showUntil(performance.now());
    this.#held = false;
  }

  /** Shows it for a move that ends at the given time. */
  showUntil(end: number): void {
    this.#navigationEnd = end;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.requestFrame, end - performance.now() + SHOWN_AFTER_MS - FADE_MS + 2);
  }

  hide(): void {
    this.#navigationEnd = -Infinity;
    clearTimeout(this.#timer);
  }

  opacityAt(now: number): number {
    const opacity = this.#held ? 1 : (this.#navigationEnd + SHOWN_AFTER_MS - now) / FADE_MS;
    if (opacity > 0 && opacity < 1) this.requestFrame();
    return Math.min(1, Math.max(0, opacity));
  }
}
