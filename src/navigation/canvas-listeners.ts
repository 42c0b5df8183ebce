import type { ScreenPoint } from '../geometry/view';
import { GestureRecognizer, LONG_PRESS_MS, type Gesture, type PointerInput } from './gestures';
import type { WheelStep } from './wheel-flight';

export interface CanvasInput {
  gesture(gesture: Gesture): void;
  wheel(step: WheelStep, isPinch: boolean): void;
  leave(): void;
}

/** Pixels for each `deltaMode`: a notch is 120 pixels, three lines or a page. */
const WHEEL_PIXELS = [1, 40, 120];
/** A trackpad's pinch comes as Ctrl+wheel in small fractions, a quarter of what its swipe gives. */
const PINCH_GAIN = 4;
/** The way that each steps through a history, by `MouseEvent.button`. */
const SIDE_BUTTONS: Partial<Record<number, -1 | 1>> = { 3: -1, 4: 1 };

/** The only place that listens to the 3D view or the sheet. Returns a function that cancels any drag under way. */
export function listenToCanvas(canvas: HTMLElement, input: CanvasInput, signal: AbortSignal): () => void {
  const recognizer = new GestureRecognizer((gesture) => input.gesture(gesture));
  let longPress: ReturnType<typeof setTimeout> | undefined;

  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ): void => canvas.addEventListener(type, listener, { signal, passive: false });
  const place = ({ clientX, clientY }: MouseEvent): ScreenPoint => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const read = (event: PointerEvent): PointerInput => ({
    id: event.pointerId,
    source: event.pointerType === 'touch' || event.pointerType === 'pen' ? event.pointerType : 'mouse',
    at: place(event),
    time: event.timeStamp,
    button: event.button,
    shift: event.shiftKey,
    command: event.ctrlKey || event.metaKey,
  });

  on('pointerdown', (event) => {
    if (event.button in SIDE_BUTTONS) return;
    canvas.focus({ preventScroll: true, focusVisible: false });
    // With the pointer captured, a release outside the window still arrives. A scripted event has no pointer.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    recognizer.down(read(event));
    clearTimeout(longPress);
    if (event.pointerType === 'touch') longPress = setTimeout(() => recognizer.held(), LONG_PRESS_MS);
  });
  on('mousedown', (event) => {
    if (event.detail === 2) recognizer.markSecondClick();
    event.preventDefault(); // No autoscroll from the middle button, and no text selection.
  });
  on('pointermove', (event) => {
    // The release can be lost to a dialog or another window.
    if (event.buttons === 0) recognizer.up(read(event), true);
    recognizer.move(read(event));
  });
  on('pointerup', (event) => recognizer.up(read(event)));
  on('pointercancel', (event) => recognizer.up(read(event), true));
  // The browser would follow a touch with a click of its own, on the menu that a long press has just opened.
  on('touchend', (event) => event.cancelable && event.preventDefault());
  on('pointerleave', () => input.leave());
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    const isPinch = event.ctrlKey && !Number.isInteger(event.deltaY) && Math.abs(event.deltaY) < 50;
    const delta = event.deltaY * WHEEL_PIXELS[event.deltaMode] * (isPinch ? PINCH_GAIN : 1);
    if (delta !== 0) input.wheel({ at: place(event), delta, time: event.timeStamp }, isPinch);
  });
  return () => recognizer.cancel();
}

/** Takes the mouse's back and forward buttons from the browser, which would leave the page. */
export function listenToSideButtons(
  canvas: HTMLElement,
  step: (way: -1 | 1) => void,
  signal: AbortSignal,
): void {
  const listener = (event: MouseEvent): void => {
    const way = SIDE_BUTTONS[event.button];
    if (!way) return;
    event.preventDefault();
    step(way);
  };
  canvas.addEventListener('mouseup', listener, { signal });
}
