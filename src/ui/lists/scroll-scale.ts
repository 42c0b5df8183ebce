/** Browsers cap an element's height, Firefox at 17.9 million pixels and Chromium at 33.5 million device pixels. */
const TALLEST = 8_000_000;

/** Maps a scroller to a list that may be taller than an element can be. Then a pixel of scroll is several of the list. */
export class ScrollScale {
  /** What the scroller's content is given. */
  readonly height: number;
  readonly #factor: number;
  readonly #end: number;

  constructor(listHeight: number, viewHeight: number) {
    this.height = Math.min(listHeight, TALLEST);
    this.#factor = listHeight > TALLEST ? (listHeight - viewHeight) / (TALLEST - viewHeight) : 1;
    this.#end = Math.max(0, this.height - viewHeight);
  }

  /** How far down the list is, less how far the scroller is. */
  lead(scrollTop: number): number {
    return Math.round(Math.min(scrollTop, this.#end) * (this.#factor - 1));
  }

  scrollTopFor(listTop: number): number {
    return listTop / this.#factor;
  }
}
