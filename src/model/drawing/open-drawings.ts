import { EMPTY_RECT, type Rect } from '../../geometry/flat/rect';
import { Signal } from '../signal';
import type { Drawing, LayerState } from './drawing';
import { boundsOfLayout, layoutView, type LayoutView } from './layout-view';

export interface OpenDrawing {
  readonly drawing: Drawing;
  /** Made from the model, and so closed with it. */
  readonly isFromModel: boolean;
  readonly layerStates: readonly LayerState[];
}

interface State {
  readonly list: readonly OpenDrawing[];
  readonly drawing: Drawing | null;
  readonly layout: number;
}

/** The drawings that are open, how their layers are switched, and which layout is shown. */
export class OpenDrawings {
  readonly changed = new Signal();
  #state: State = { list: [], drawing: null, layout: 0 };
  #view: LayoutView | null = null;
  #modelSpace: LayoutView | null = null;
  #bounds = EMPTY_RECT;

  get list(): readonly OpenDrawing[] {
    return this.#state.list;
  }

  get current(): OpenDrawing | null {
    return this.list.find(({ drawing }) => drawing === this.#state.drawing) ?? null;
  }

  get layoutNumber(): number {
    return this.#state.layout;
  }

  /** The layout that is shown: the same object for as long as it looks the same. */
  get view(): LayoutView | null {
    return this.#view;
  }

  /** The same drawing's model space, whichever layout is shown. */
  get modelSpace(): LayoutView | null {
    return this.#modelSpace;
  }

  get bounds(): Rect {
    return this.#bounds;
  }

  /** Shows the first of them. They take the place of those that `replaces` picks. */
  open(drawings: readonly Drawing[], isFromModel: boolean, replaces: (open: OpenDrawing) => boolean): void {
    const opened = drawings.map((drawing) => ({ drawing, isFromModel, layerStates: savedStates(drawing) }));
    const list = [...this.list.filter((open) => !replaces(open)), ...opened];
    this.#set({ list, drawing: drawings[0], layout: firstWithContent(drawings[0]) });
  }

  close(picks: (open: OpenDrawing) => boolean): void {
    const list = this.list.filter((open) => !picks(open));
    if (list.length === this.list.length) return;
    if (list.includes(this.current!)) return this.#set({ ...this.#state, list });
    const drawing = list.at(-1)?.drawing ?? null;
    this.#set({ list, drawing, layout: drawing ? firstWithContent(drawing) : 0 });
  }

  show(drawing: Drawing, layout: number): void {
    if (drawing !== this.#state.drawing || layout !== this.layoutNumber)
      this.#set({ ...this.#state, drawing, layout });
  }

  /** Switching on also thaws. A layer that was saved frozen is frozen again when it is switched off. */
  switchLayers(isShown: (layer: number) => boolean | undefined): void {
    const current = this.current!;
    const layerStates = current.drawing.layers.map(({ state: saved }, layer): LayerState => {
      const shown = isShown(layer);
      if (shown === undefined) return current.layerStates[layer];
      return shown ? 'on' : saved === 'frozen' ? 'frozen' : 'off';
    });
    this.#set({
      ...this.#state,
      list: this.list.map((open) => (open === current ? { ...open, layerStates } : open)),
    });
  }

  /** Returns the function that brings back all as it is now. */
  checkpoint(): () => void {
    const state = this.#state;
    return () => this.#set(state);
  }

  #set(state: State): void {
    const [before, layoutBefore] = [this.current, this.layoutNumber];
    this.#state = state;
    const { current } = this;
    if (current !== before || state.layout !== layoutBefore) {
      this.#modelSpace = current && layoutView(current.drawing, 0, current.layerStates);
      this.#view =
        state.layout === 0
          ? this.#modelSpace
          : layoutView(current!.drawing, state.layout, current!.layerStates);
      this.#bounds = this.#view ? boundsOfLayout(this.#view) : EMPTY_RECT;
    }
    this.changed.emit();
  }
}

function savedStates({ layers }: Drawing): LayerState[] {
  return layers.map(({ state }) => state);
}

/** Some programs draw everything on paper, and leave model space empty. */
function firstWithContent({ layouts }: Drawing): number {
  return Math.max(
    0,
    layouts.findIndex(({ index }) => index !== null),
  );
}
