import { screenDistance, type ScreenPoint } from '../geometry/view';
import type { PointerSource } from '../picking/detectors';

/** A pointer event, in CSS pixels on the canvas. */
export interface PointerInput {
  readonly id: number;
  readonly source: PointerSource;
  readonly at: ScreenPoint;
  readonly time: number;
  /** 0 left, 1 middle, 2 right. */
  readonly button: number;
  readonly shift: boolean;
  /** Ctrl, or Cmd. */
  readonly command: boolean;
}

export type DragMode = 'orbit' | 'pan' | 'box' | 'zoom';

export type Gesture = { readonly at: ScreenPoint; readonly source: PointerSource } & (
  | { readonly type: 'hover' | 'press' | 'doubleclick' | 'menu' | 'pinchstart' }
  | { readonly type: 'click'; readonly toggle: boolean }
  | {
      readonly type: 'drag';
      readonly mode: DragMode;
      readonly start: ScreenPoint;
      readonly from: ScreenPoint;
    }
  | { readonly type: 'pinch'; readonly from: ScreenPoint; readonly spread: number }
  | { readonly type: 'release'; readonly cancelled: boolean }
);

/** A press and release that moves less than this is a click. */
export const CLICK_SLOP: Record<PointerSource, number> = { mouse: 4, pen: 6, touch: 10 };
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_SLOP = 30;
export const LONG_PRESS_MS = 550;

interface Press {
  readonly first: PointerInput;
  /** 'spent' once it can no longer be a click, nor a drag by one pointer. */
  phase: 'still' | 'dragging' | 'spent';
  isSecond: boolean;
}

/** Turns pointer events into gestures. It knows neither the DOM nor the camera. */
export class GestureRecognizer {
  readonly #pointers = new Map<number, ScreenPoint>();
  #press: Press | null = null;
  #lastTap: PointerInput | null = null;

  constructor(private readonly emit: (gesture: Gesture) => void) {}

  down(input: PointerInput): void {
    const { id, at, source } = input;
    if (this.#press && (source !== 'touch' || this.#press.first.source !== 'touch')) return;
    this.#pointers.set(id, at);
    if (this.#press) {
      this.#press.phase = 'spent';
      return this.emit({ type: 'pinchstart', source, at: this.#fingers().middle });
    }
    const tap = this.#lastTap;
    const isSecond =
      source === 'touch' &&
      tap?.source === 'touch' &&
      input.time - tap.time < DOUBLE_TAP_MS &&
      screenDistance(tap.at, at) < DOUBLE_TAP_SLOP;
    this.#press = { first: input, phase: 'still', isSecond };
    this.#lastTap = null;
    this.emit({ type: 'press', at, source });
  }

  /** The system, which knows the user's double-click speed, has counted the present press as a second. */
  markSecondClick(): void {
    if (this.#press && this.#press.first.source !== 'touch') this.#press.isSecond = true;
  }

  /** A finger has rested for LONG_PRESS_MS: the touch screen's right click. */
  held(): void {
    if (this.#press?.phase !== 'still' || this.#press.isSecond) return;
    this.#press.phase = 'spent';
    this.emit({ type: 'menu', at: this.#press.first.at, source: this.#press.first.source });
  }

  move({ id, at, source }: PointerInput): void {
    const press = this.#press;
    const from = this.#pointers.get(id);
    if (!press) return source === 'touch' ? undefined : this.emit({ type: 'hover', at, source });
    if (!from) return;
    if (this.#pointers.size > 1) {
      const before = this.#fingers();
      this.#pointers.set(id, at);
      const { middle, span } = this.#fingers();
      return this.emit({
        type: 'pinch',
        source,
        at: middle,
        from: before.middle,
        spread: span / before.span,
      });
    }
    if (press.phase === 'still' && screenDistance(press.first.at, at) < CLICK_SLOP[source]) return;
    this.#pointers.set(id, at);
    if (press.phase === 'spent') return;
    press.phase = 'dragging';
    this.emit({ type: 'drag', mode: dragMode(press), source, start: press.first.at, from, at });
  }

  up(input: PointerInput, cancelled = false): void {
    const press = this.#press;
    if (!press || !this.#pointers.delete(input.id) || this.#pointers.size > 0) return;
    this.#press = null;
    this.emit({ type: 'release', cancelled, at: input.at, source: input.source });
    if (cancelled || press.phase !== 'still') return;

    const { at, source, button, command } = press.first;
    if (button === 2) this.emit({ type: 'menu', at, source });
    else if (button === 0 && press.isSecond && !command) this.emit({ type: 'doubleclick', at, source });
    else if (button === 0) {
      this.#lastTap = input;
      this.emit({ type: 'click', toggle: command, at, source });
    }
  }

  /** Ends whatever is under way, with no effect. */
  cancel(): void {
    const first = this.#press?.first;
    for (const id of [...this.#pointers.keys()]) this.up({ ...first!, id }, true);
  }

  #fingers(): { middle: ScreenPoint; span: number } {
    const [a, b] = this.#pointers.values();
    return { middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, span: Math.max(1, screenDistance(a, b)) };
  }
}

function dragMode({ first: { source, button, shift, command }, isSecond }: Press): DragMode {
  if (source === 'touch') return isSecond ? 'zoom' : 'orbit';
  if (button !== 0) return 'pan';
  if (command) return 'box';
  return shift ? 'pan' : 'orbit';
}
