import { centre } from '../geometry/box';
import type { Vec3 } from '../geometry/vec3';
import type { ScreenPoint } from '../geometry/view';
import { placeOf } from '../model/extent';
import { Options } from '../model/state/options';
import { Signal } from '../model/signal';
import { Workspace } from '../model/workspace';
import { listenToCanvas } from '../navigation/canvas-listeners';
import { InputRouter, type SelectionBox } from '../navigation/input-router';
import { Navigator } from '../navigation/navigator';
import { NAVIGATION_CHOICES, type NavigationSettings } from '../navigation/settings';
import { WheelFlight } from '../navigation/wheel-flight';
import { DetectorList } from '../picking/detectors';
import { FlightPath } from '../picking/flight-path';
import { Hover, type Hovered } from '../picking/hover';
import { modelDetector } from '../picking/model-detector';
import { Picker } from '../picking/picker';
import { Selector } from '../picking/selector';
import { ToolSlot } from '../picking/tool';
import { Stage } from '../render/stage';
import { measureViewport, toRenderPixels, watchViewport } from '../render/viewport';
import { SheetWiring } from './sheet/sheet-wiring';

export interface MenuRequest {
  /** In CSS pixels on the canvas. */
  readonly at: ScreenPoint;
  /** The parts under the pointer, nearest first. */
  readonly parts: readonly number[];
  readonly surface: { readonly point: Vec3; readonly normal: Vec3 } | null;
}

/** Builds the parts of one inspector and connects them. All of it ends when `signal` aborts. */
export class Wiring {
  readonly workspace = new Workspace();
  readonly detectors = new DetectorList();
  readonly tools = new ToolSlot();
  readonly settings = new Options<NavigationSettings>(NAVIGATION_CHOICES);
  readonly cameraMoved = new Signal();
  /** The user or the host has moved the view, as against the glide that follows a click. */
  readonly navigated = new Signal();
  readonly hovered = new Signal<Hovered | null>();
  readonly boxDragged = new Signal<SelectionBox | null>();
  readonly menuRequested = new Signal<MenuRequest>();
  readonly stage: Stage;
  readonly navigator: Navigator;
  readonly picker: Picker;
  readonly selector: Selector;
  readonly router: InputRouter;
  readonly sheet: SheetWiring;
  readonly cancelDrag: () => void;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly signal: AbortSignal,
  ) {
    const { workspace, detectors, tools, settings } = this;
    const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
    const stage = new Stage(canvas, workspace, () => navigator.nextFrame(), signal);
    const picker = new Picker(workspace, (view, column, row) => stage.sample(view, column, row));
    const selector = new Selector(workspace, picker);
    const hover = new Hover(detectors, (hovered, probe) => {
      this.hovered.emit(hovered);
      tools.tool?.hover?.(probe, hovered?.hit ?? null);
    });
    const navigator: Navigator = new Navigator({
      viewport: () => measureViewport(canvas),
      bounds: () => workspace.shown.bounds,
      upAxis: () => workspace.model.upAxis,
      prefersReducedMotion: () => reducedMotion.matches,
      requestFrame: () => stage.requestFrame(),
      onMove: () => {
        hover.clear();
        this.cameraMoved.emit();
      },
      onNavigate: (by) => {
        selector.endCycle();
        if (by !== 'wheel') flight.interrupt();
        this.navigated.emit();
      },
    });
    const flight = new WheelFlight(
      navigator,
      new FlightPath(workspace, picker),
      () => settings.get().centreOnWheel,
    );
    const router = new InputRouter({
      detectors,
      hover,
      selector,
      tools,
      navigator,
      flight,
      settings: () => settings.get(),
      toRenderPixels: (at) => toRenderPixels(canvas, at),
      onBox: (box) => this.boxDragged.emit(box),
      onMenu: (at, probe, hit) => {
        const surface = hit?.normal ? { point: hit.point, normal: hit.normal } : null;
        this.menuRequested.emit({ at, surface, parts: selector.partsUnder(probe, hit) });
      },
    });

    detectors.register(modelDetector(workspace, picker));
    for (const changed of [workspace.modelChanged, workspace.explode.changed])
      changed.listen(() => navigator.refresh());
    const { visibility, section, explode, xray, blend } = workspace;
    for (const { changed } of [visibility, section, explode, xray, blend])
      changed.listen(() => hover.clear());
    workspace.selection.changed.listen(() => {
      const { ids } = workspace.selection;
      flight.interrupt();
      if (ids.length === 1) navigator.movePivot(centre(placeOf(workspace.drawn, ids)));
    });
    signal.addEventListener('abort', () => navigator.dispose());

    [this.stage, this.navigator, this.picker, this.selector, this.router] = [
      stage,
      navigator,
      picker,
      selector,
      router,
    ];
    this.sheet = new SheetWiring(workspace, stage.display, settings, signal);
    const presentAgain = (): void => navigator.presentAgain(workspace.boxToFrame([], true));
    // The page has made room by the next frame.
    this.sheet.arrangementChanged.listen(() => requestAnimationFrame(presentAgain));
    // A model that is still arriving is framed again by its load.
    watchViewport(
      canvas,
      () => navigator.wasPresentedUnseen && workspace.isComplete && presentAgain(),
      signal,
    );
    const cancelDrag = listenToCanvas(canvas, router, signal);
    this.cancelDrag = () => {
      cancelDrag();
      this.sheet.cancelDrag();
    };
  }
}
