/** Per element, the cursor that each owner asks for, oldest first. */
const requests = new WeakMap<HTMLElement, Map<CanvasCursor, string>>();

/** One tool's say in an element's cursor. The newest request is shown, in whatever order the others end. */
export class CanvasCursor {
  constructor(private readonly canvas: HTMLElement) {}

  set(cursor: string | null): void {
    const all = requests.get(this.canvas) ?? new Map<CanvasCursor, string>();
    requests.set(this.canvas, all);
    all.delete(this);
    if (cursor !== null) all.set(this, cursor);
    this.canvas.style.cursor = [...all.values()].at(-1) ?? '';
  }
}
