import { rayThrough, rectBetween, type ScreenPoint, type ScreenRect } from '../geometry/view';
import { probeFrom, type Aim } from '../picking/aim';
import type { DetectorList, Hit, PointerSource, Probe } from '../picking/detectors';
import type { Hover } from '../picking/hover';
import type { Click, Selector } from '../picking/selector';
import type { ToolSlot } from '../picking/tool';
import type { CanvasInput } from './canvas-listeners';
import { CLICK_SLOP, type Gesture } from './gestures';
import type { Navigator } from './navigator';
import type { NavigationSettings } from './settings';
import type { WheelFlight, WheelStep } from './wheel-flight';

/** The rectangle being dragged, in CSS pixels. */
export interface SelectionBox extends ScreenRect {
  readonly mode: 'enclose' | 'cross';
}

/** Left to right encloses, and right to left crosses. */
export function selectionBox(start: ScreenPoint, at: ScreenPoint): SelectionBox {
  return { ...rectBetween(start, at), mode: at.x >= start.x ? 'enclose' : 'cross' };
}

export interface RouterParts {
  readonly detectors: DetectorList;
  readonly hover: Hover;
  readonly selector: Selector;
  readonly tools: ToolSlot;
  readonly navigator: Navigator;
  readonly flight: WheelFlight;
  readonly settings: () => NavigationSettings;
  /** From CSS pixels on the canvas to render pixels. */
  readonly toRenderPixels: (at: ScreenPoint) => ScreenPoint;
  readonly onBox: (box: SelectionBox | null) => void;
  readonly onMenu: (at: ScreenPoint, probe: Probe, hit: Hit | null) => void;
}

/** Double-tap-and-drag doubles the scale in about 100 pixels. */
export const DRAG_ZOOM_RATE = 0.007;

/**
 * Sends each input to its target. Detection starts the moment an input happens, in the view of that moment,
 * and the effects follow in the order of the inputs however late the answers come.
 */
export class InputRouter implements CanvasInput {
  #queue: Promise<void> = Promise.resolve();
  #hovering: Promise<void> = Promise.resolve();
  /** The control or handle that the present press began on. */
  #grabbed: Hit | null = null;
  #isDragging = false;
  #box: SelectionBox | null = null;

  constructor(private readonly parts: RouterParts) {}

  /** Resolves when all input so far has had its effect. */
  async settled(): Promise<void> {
    await Promise.all([this.#queue, this.#hovering]);
  }

  probeAt(cssPoint: ScreenPoint, source: PointerSource = 'mouse'): Probe {
    const [view, at] = [this.parts.navigator.view(), this.parts.toRenderPixels(cssPoint)];
    return { source, screen: { view, at }, ray: rayThrough(view, at) };
  }

  hoverAim(aim: Aim): Promise<void> {
    return (this.#hovering = this.parts.hover.moveTo(probeFrom(aim)));
  }

  clickAim(aim: Aim, toggle = false): Promise<void> {
    return this.#click({ probe: probeFrom(aim), toggle });
  }

  leave(): void {
    this.parts.hover.clear();
  }

  wheel(step: WheelStep, isPinch: boolean): void {
    const { flight, navigator, detectors, settings } = this.parts;
    const delta = settings().reverseWheel && !isPinch ? -step.delta : step.delta;
    if (navigator.pilot?.wheel) return navigator.pilot.wheel(delta);
    void this.#inTurn(
      flight.begin({ ...step, delta }, this.probeAt(step.at), (probe) => detectors.detect(probe)),
    );
  }

  gesture(gesture: Gesture): void {
    const { hover, selector, tools, navigator, detectors, onMenu } = this.parts;
    const { at, source } = gesture;
    const probe = this.probeAt(at, source);
    switch (gesture.type) {
      case 'hover':
        this.#hovering = hover.moveTo(probe);
        return void this.#inTurn(() => selector.pointerMoved(at));
      case 'press': {
        const grabbed = detectors.detect(probe, ['control', 'handle']);
        return void this.#inTurn(async () => void (this.#grabbed = await grabbed));
      }
      case 'click':
        return void this.#click({ probe, toggle: gesture.toggle, place: { at, slop: CLICK_SLOP[source] } });
      case 'doubleclick':
        return void this.#send('doubleclick', probe, (hit) => {
          if (tools.tool) return tools.tool.click(probe, hit);
          const box = selector.doubleClick();
          if (box) navigator.frame(box);
        });
      case 'menu':
        return void this.#send('menu', probe, (hit) => {
          hover.clear();
          onMenu(at, probe, hit);
        });
      case 'pinchstart':
        return this.#pivotOnSurface(probe);
      case 'pinch':
        return void this.#inTurn(() => {
          navigator.marker.hold();
          navigator.pan(at.x - gesture.from.x, at.y - gesture.from.y);
          navigator.zoom(probe.screen!.at, 1 / gesture.spread);
        });
      case 'drag':
        if (gesture.mode === 'zoom' && gesture.from === gesture.start)
          this.#pivotOnSurface(this.probeAt(gesture.start, source));
        return void this.#inTurn(() => this.#drag(gesture, probe));
      case 'release':
        return void this.#inTurn(() => this.#release(probe, gesture.cancelled));
    }
  }

  #click(click: Click): Promise<void> {
    const { selector, tools, navigator, settings } = this.parts;
    return this.#send('click', click.probe, (hit) => {
      if (tools.tool) return tools.tool.click(click.probe, hit);
      const point = selector.click(click, hit);
      if (point && settings().glideToSelection) navigator.centre(point);
    });
  }

  /** Gives an event to the target that is hit, or to `otherwise` if that is the model or nothing. */
  #send(
    type: 'click' | 'doubleclick' | 'menu',
    probe: Probe,
    otherwise: (hit: Hit | null) => void,
  ): Promise<void> {
    const detection = this.parts.detectors.detect(probe);
    return this.#inTurn(async () => {
      const hit = await detection;
      if (hit?.onEvent) hit.onEvent({ type, probe, point: hit.point });
      else otherwise(hit);
    });
  }

  /** So that what is between the fingers follows them, at whatever depth it is. */
  #pivotOnSurface(probe: Probe): void {
    const detection = this.parts.detectors.detect(probe, ['model']);
    void this.#inTurn(async () => {
      const hit = await detection;
      if (hit && !hit.isNearMiss) this.parts.navigator.movePivot(hit.point);
    });
  }

  #drag({ mode, start, from, at }: Extract<Gesture, { type: 'drag' }>, probe: Probe): void {
    const { navigator, hover, toRenderPixels, onBox } = this.parts;
    const isFirst = !this.#isDragging;
    this.#isDragging = true;
    if (this.#grabbed?.onEvent)
      return this.#grabbed.onEvent({
        type: isFirst ? 'dragstart' : 'drag',
        probe,
        point: this.#grabbed.point,
      });
    hover.clear();
    if (mode === 'box') return onBox((this.#box = selectionBox(start, at)));
    if (navigator.pilot?.drag) return navigator.pilot.drag(at.x - from.x, at.y - from.y);
    navigator.marker.hold();
    if (mode === 'zoom') navigator.zoom(toRenderPixels(start), Math.exp((from.y - at.y) * DRAG_ZOOM_RATE));
    else navigator[mode](at.x - from.x, at.y - from.y);
  }

  #release(probe: Probe, cancelled: boolean): void {
    const { navigator, selector, toRenderPixels, onBox } = this.parts;
    const [box, grabbed] = [this.#box, this.#isDragging ? this.#grabbed : null];
    [this.#box, this.#grabbed, this.#isDragging] = [null, null, false];
    navigator.endDrag();
    grabbed?.onEvent?.({ type: 'dragend', probe, point: grabbed.point });
    if (!box) return;
    onBox(null);
    const rect = rectBetween(
      toRenderPixels({ x: box.left, y: box.top }),
      toRenderPixels({ x: box.right, y: box.bottom }),
    );
    if (!cancelled) selector.selectBox(navigator.view(), rect, box.mode);
  }

  #inTurn(effect: () => void | Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(effect).catch(reportError));
  }
}
