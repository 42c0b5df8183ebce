import { RECORD, recordsOfEntity, type RecordRange } from '../../model/drawing/drawing';
import { boxInLayout } from '../../model/drawing/layout-view';
import { runOf } from '../../model/drawing/text-metrics';
import type { TextMatch } from '../../model/drawing/text-search';
import type { Options } from '../../model/state/options';
import { Signal } from '../../model/signal';
import type { Workspace } from '../../model/workspace';
import { listenToCanvas } from '../../navigation/canvas-listeners';
import type { NavigationSettings } from '../../navigation/settings';
import type { Display } from '../../render/display';
import { SheetNavigator } from '../../sheet/sheet-navigator';
import { SheetRouter } from '../../sheet/sheet-router';
import { SheetSelector } from '../../sheet/sheet-selector';
import { SheetStage } from '../../sheet/sheet-stage';
import { SheetMaker } from './sheet-maker';

export const ARRANGEMENTS = ['model', 'both', 'sheet'] as const;
/** Which of the 3D view and the sheet have room in the window. */
export type Arrangement = (typeof ARRANGEMENTS)[number];

/** A text that is found is shown this high, in CSS pixels. */
const READING_HEIGHT = 16;

/** Builds the parts of the sheet and connects them. All of it ends when `signal` aborts. */
export class SheetWiring {
  readonly element = Object.assign(document.createElement('div'), {
    className: 'sheet',
    slot: 'sheet',
    tabIndex: 0,
    role: 'application',
    ariaLabel: 'Sheet',
  });
  readonly arrangementChanged = new Signal();
  readonly maker = new SheetMaker();
  readonly navigator: SheetNavigator;
  readonly selector: SheetSelector;
  readonly router: SheetRouter;
  readonly stage: SheetStage;
  readonly cancelDrag: () => void;
  #wanted: Arrangement = 'both';
  #arrangement: Arrangement = 'model';

  constructor(
    private readonly workspace: Workspace,
    display: Options<Display>,
    settings: Options<NavigationSettings>,
    signal: AbortSignal,
  ) {
    const { element } = this;
    const navigator = new SheetNavigator(workspace.drawings, () => element.getBoundingClientRect());
    const selector = new SheetSelector(workspace, navigator);
    [this.navigator, this.selector] = [navigator, selector];
    this.router = new SheetRouter({
      navigator,
      selector,
      isWheelReversed: () => settings.get().reverseWheel,
      frameSelection: () => this.frameSelection(),
    });
    const hovered = (): RecordRange | null => selector.hover?.records ?? null;
    this.stage = new SheetStage({
      element,
      workspace,
      navigator,
      signal,
      hovered,
      paper: () => display.get().theme,
    });
    this.cancelDrag = listenToCanvas(element, this.router, signal);

    let first: number | undefined;
    selector.changed.listen(() => {
      if (first !== (first = hovered()?.firstRecord)) this.stage.requestFrame();
    });
    display.changed.listen(() => this.stage.requestFrame());
    for (const source of [workspace.modelChanged, workspace.drawings.changed, this.maker.changed])
      source.listen(() => this.#arrange());
    signal.addEventListener('abort', () => this.maker.cancel());
  }

  /** What was asked for, unless one of the two has nothing to show. */
  get arrangement(): Arrangement {
    return this.#arrangement;
  }

  set arrangement(wanted: Arrangement) {
    this.#wanted = wanted;
    this.#arrange();
  }

  /** Gives the sheet or the model room, if it has none. */
  reveal(which: 'model' | 'sheet'): void {
    if (this.#wanted !== which) this.arrangement = 'both';
  }

  /** With nothing blue in this layout, fits all of it. */
  frameSelection(): void {
    const { drawings, entities } = this.workspace;
    if (drawings.view) this.navigator.frame(boxInLayout(drawings.view, entities.highlighted));
  }

  /** Shows and selects a text, with the layers that it needs switched on. */
  goTo(match: TextMatch): void {
    const { drawings, entities } = this.workspace;
    const { drawing } = drawings.current!;
    const { records, styles } = drawing;
    const used = [...new Set(records.style.subarray(match.firstRecord, match.endRecord))].map(
      (style) => styles[style],
    );
    const needed = new Set(used.flatMap(({ layer, within }) => [layer, ...within]));
    if (!match.isShown && needed.size > 0) drawings.switchLayers((layer) => needed.has(layer) || undefined);
    this.reveal('sheet');
    drawings.show(drawing, match.layout);
    // An invisible attribute is found by its block.
    const range = used.length > 0 ? match : recordsOfEntity(drawing, match.entity);
    entities.set([{ entity: match.entity, firstRecord: range.firstRecord, endRecord: range.endRecord }]);
    const text = records.kind.subarray(range.firstRecord, range.endRecord).indexOf(RECORD.text);
    const [, , upX, upY] = text < 0 ? [0, 0, 0, 0] : runOf(drawing, range.firstRecord + text).frame;
    this.navigator.frame(boxInLayout(drawings.view!, [range]), READING_HEIGHT / Math.hypot(upX, upY));
  }

  #arrange(): void {
    const { drawings, model } = this.workspace;
    const isMaking = this.maker.progress !== null;
    const hasSheet = drawings.list.length > 0 || isMaking;
    const arrangement = !hasSheet ? 'model' : model.parts.count === 0 && !isMaking ? 'sheet' : this.#wanted;
    if (arrangement === this.#arrangement) return;
    this.#arrangement = arrangement;
    this.arrangementChanged.emit();
    this.stage.requestFrame();
  }
}
