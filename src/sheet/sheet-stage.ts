import type { PaperTone } from '../model/drawing/colors';
import type { Drawing, RecordRange } from '../model/drawing/drawing';
import { boxesOfSpan } from '../model/drawing/text-selection';
import type { Workspace } from '../model/workspace';
import { FrameLoop } from '../render/frame-loop';
import { measureViewport, watchViewport } from '../render/viewport';
import { toScreen } from './camera';
import type { SheetNavigator } from './sheet-navigator';
import type { SheetGui } from './sheet-gui';

export interface SheetStageParts {
  readonly element: HTMLElement;
  readonly workspace: Workspace;
  readonly navigator: SheetNavigator;
  readonly paper: () => PaperTone;
  readonly hovered: () => RecordRange | null;
  readonly signal: AbortSignal;
}

/** Keeps an element showing the open layout. The GUI and the fonts are loaded apart from the rest of the page. */
export class SheetStage {
  readonly #loop = new FrameLoop(() => Promise.resolve(this.#draw()));
  #gui: SheetGui | null = null;
  #waiting: (() => void)[] = [];

  constructor(private readonly parts: SheetStageParts) {
    const { element, workspace, navigator, signal } = parts;
    const redraw = (): void => this.requestFrame();
    for (const source of [
      workspace.drawings.changed,
      workspace.entities.changed,
      workspace.modelChanged,
      navigator.moved,
    ])
      source.listen(redraw);
    watchViewport(element, redraw, signal);
    signal.addEventListener('abort', () => {
      this.#gui?.dispose();
      this.#gui = null;
      this.#release();
    });
  }

  /** Must have resolved before a drawing is shown. With none, it loads what any drawing needs. */
  async prepare(drawings: readonly Drawing[] = []): Promise<void> {
    const { SheetGui, loadFontsFor } = await import('./sheet-gui');
    if (!this.#gui && !this.parts.signal.aborted) this.#gui = new SheetGui(() => this.requestFrame());
    await loadFontsFor(drawings);
  }

  requestFrame(): void {
    if (this.#gui) this.#loop.request();
  }

  /** Resolves when the sheet is painted in full for the present state. */
  async finished(): Promise<void> {
    await this.#loop.finished();
    if (this.#gui?.isFinished !== false) return;
    await new Promise<void>((resolve) => this.#waiting.push(resolve));
    return this.finished();
  }

  #draw(): void {
    const { element, workspace, navigator, paper, hovered } = this.parts;
    const { view, bounds } = workspace.drawings;
    const [gui, size] = [this.#gui, navigator.size()];
    if (!gui) return;
    if (view && size.width > 0 && size.height > 0) {
      const viewport = measureViewport(element);
      const { highlighted, characters } = workspace.entities;
      if (!gui.canvas.isConnected) element.append(gui.canvas);
      gui.draw(
        {
          view,
          bounds,
          toPixels: toScreen(navigator.camera, size, viewport.pixelRatio),
          pixelRatio: viewport.pixelRatio,
          paper: paper(),
          selected: highlighted,
          hovered: hovered(),
          characters: characters ? boxesOfSpan(view.drawing, characters) : [],
        },
        viewport,
      );
    } else gui.clear();
    if (gui.isFinished) this.#release();
  }

  #release(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
