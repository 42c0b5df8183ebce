/** Lays a cursor over whatever the canvas has, and takes it off again. */
export class CanvasCursor {
  #own: { readonly cursor: string; readonly beneath: string } | null = null;

  constructor(private readonly canvas: HTMLElement) {}

  set(cursor: string | null): void {
    const { style } = this.canvas;
    if (this.#own?.cursor === style.cursor) style.cursor = this.#own.beneath;
    this.#own = cursor === null ? null : { cursor, beneath: style.cursor };
    if (cursor !== null) style.cursor = cursor;
  }
}
