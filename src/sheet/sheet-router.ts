import type { ScreenPoint } from '../geometry/view';
import { Signal } from '../model/signal';
import type { CanvasInput } from '../navigation/canvas-listeners';
import { CLICK_SLOP, type Gesture } from '../navigation/gestures';
import { DRAG_ZOOM_RATE, selectionBox, type SelectionBox } from '../navigation/input-router';
import type { WheelStep } from '../navigation/wheel-flight';
import type { PointerSource } from '../picking/detectors';
import type { SheetNavigator } from './sheet-navigator';
import type { SheetSelector } from './sheet-selector';

/** One notch of 120 pixels magnifies by a third. */
const WHEEL_ZOOM_RATE = 0.0024;

export interface SheetRouterParts {
  readonly navigator: SheetNavigator;
  readonly selector: SheetSelector;
  readonly isWheelReversed: () => boolean;
  readonly frameSelection: () => void;
}

/** Takes the sheet's hovers and clicks in place of the selection. Places are in CSS pixels. */
export interface SheetTool {
  /** Null when the pointer has left, or is dragging. */
  hover(at: ScreenPoint | null): void;
  click(at: ScreenPoint, source: PointerSource): void;
}

/** Gives the 3D view's gestures their meaning on the sheet. */
export class SheetRouter implements CanvasInput {
  readonly boxDragged = new Signal<SelectionBox | null>();
  tool: SheetTool | null = null;
  #box: SelectionBox | null = null;
  #selectCharacters: ((at: ScreenPoint) => void) | null = null;

  constructor(private readonly parts: SheetRouterParts) {}

  leave(): void {
    this.parts.selector.leave();
    this.tool?.hover(null);
  }

  wheel({ at, delta }: WheelStep, isPinch: boolean): void {
    const { navigator, isWheelReversed } = this.parts;
    navigator.zoom(Math.exp((isWheelReversed() && !isPinch ? delta : -delta) * WHEEL_ZOOM_RATE), at);
  }

  gesture(gesture: Gesture): void {
    const { navigator, selector, frameSelection } = this.parts;
    const [{ at, source }, { tool }] = [gesture, this];
    switch (gesture.type) {
      case 'hover':
        return tool ? tool.hover(at) : selector.hoverAt(at);
      case 'press':
        return void (this.#selectCharacters =
          source === 'touch' || tool ? null : selector.beginCharacters(at));
      case 'click':
        if (tool) return tool.click(at, source);
        return selector.click(at, source, CLICK_SLOP[source], gesture.toggle);
      case 'doubleclick':
        if (tool) return tool.click(at, source);
        selector.doubleClick();
        return frameSelection();
      case 'pinch':
        navigator.pan(at.x - gesture.from.x, at.y - gesture.from.y);
        return navigator.zoom(gesture.spread, at);
      case 'drag':
        return this.#drag(gesture);
      case 'release':
        if (this.#box && !gesture.cancelled) selector.selectBox(this.#box);
        return this.boxDragged.emit((this.#box = null));
      case 'menu':
      case 'pinchstart':
        return;
    }
  }

  #drag({ mode, start, from, at }: Extract<Gesture, { type: 'drag' }>): void {
    const { navigator } = this.parts;
    this.leave();
    if (mode === 'box') this.boxDragged.emit((this.#box = selectionBox(start, at)));
    else if (mode === 'zoom') navigator.zoom(Math.exp((at.y - from.y) * DRAG_ZOOM_RATE), start);
    else if (mode === 'orbit' && this.#selectCharacters) this.#selectCharacters(at);
    else navigator.pan(at.x - from.x, at.y - from.y);
  }
}
