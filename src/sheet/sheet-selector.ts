import { apply2, type Vec2 } from '../geometry/flat/affine2';
import { rectAround } from '../geometry/flat/rect';
import type { ScreenPoint } from '../geometry/view';
import { entitiesInBox } from '../model/drawing/box-selection';
import { RECORD, recordsOfEntity, type RecordRange } from '../model/drawing/drawing';
import type { EntityPick } from '../model/drawing/entity-selection';
import { hitsAt, type RecordHit } from '../model/drawing/hit-test';
import { isWithinPane } from '../model/drawing/layout-view';
import { caretNear } from '../model/drawing/text-selection';
import { Signal } from '../model/signal';
import type { Workspace } from '../model/workspace';
import type { SelectionBox } from '../navigation/input-router';
import { isSamePlace, stepCycle, type ClickCycle } from '../picking/click-cycle';
import type { PointerSource } from '../picking/detectors';
import type { SheetNavigator } from './sheet-navigator';

/** In CSS pixels, at any zoom. */
export const REACH: Record<PointerSource, number> = { mouse: 6, pen: 6, touch: 14 };

export interface SheetHover {
  readonly at: ScreenPoint;
  readonly point: Vec2;
  /** What a click would select, if anything, and the records that would turn blue. */
  readonly pick: Required<EntityPick> | null;
  readonly records: RecordRange | null;
}

/** Turns hovering, clicks, boxes and drags over text into the selection. */
export class SheetSelector {
  /** The hover or the run of clicks has changed. */
  readonly changed = new Signal();
  #hover: SheetHover | null = null;
  #cycle: ClickCycle<EntityPick> | null = null;
  #lastClickStepped = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly navigator: SheetNavigator,
  ) {
    for (const source of [workspace.drawings.changed, workspace.modelChanged, navigator.moved])
      source.listen(() => this.leave());
    workspace.entities.changed.listen(() => {
      const { ids } = workspace.entities;
      if (ids.length !== 1 || ids[0] !== this.#cycle?.items[this.#cycle.index].entity) this.#setCycle(null);
    });
  }

  get hover(): SheetHover | null {
    return this.#hover;
  }

  get cycle(): ClickCycle<EntityPick> | null {
    return this.#cycle;
  }

  hoverAt(at: ScreenPoint): void {
    const { entities, drawings } = this.workspace;
    const [pick = null] = this.#picksAt(at, 'mouse');
    const records =
      pick && (entities.linksOf(pick)[0] ?? recordsOfEntity(drawings.view!.drawing, pick.entity));
    this.#hover = { at, point: this.navigator.pointUnder(at), pick, records };
    this.#setCycle(this.#cycle && isSamePlace(this.#cycle, at) ? this.#cycle : null);
  }

  leave(): void {
    this.#hover = null;
    this.#setCycle(null);
  }

  click(at: ScreenPoint, source: PointerSource, slop: number, toggle: boolean): void {
    const { entities } = this.workspace;
    this.#lastClickStepped = !toggle && !!this.#cycle && isSamePlace(this.#cycle, at);
    if (this.#lastClickStepped) return this.#select(stepCycle(this.#cycle!, 1));
    const items = this.#picksAt(at, source);
    if (items.length === 0) return toggle ? undefined : entities.set([]);
    if (toggle) entities.toggle(items[0]);
    else this.#select({ at, slop, items, index: 0 });
  }

  /** The second click of a double-click takes back a step that its first made. */
  doubleClick(): void {
    if (this.#cycle && this.#lastClickStepped) this.#select(stepCycle(this.#cycle, -1));
  }

  selectBox({ left, top, right, bottom, mode }: SelectionBox): void {
    const { drawings, entities } = this.workspace;
    const corners = [
      this.navigator.pointUnder({ x: left, y: top }),
      this.navigator.pointUnder({ x: right, y: bottom }),
    ];
    if (drawings.view)
      entities.set(entitiesInBox(drawings.view, rectAround(corners), mode).map((entity) => ({ entity })));
  }

  /** If a selected text lies at `start`, returns the function that selects its characters from there on. */
  beginCharacters(start: ScreenPoint): ((at: ScreenPoint) => void) | null {
    const { drawings, entities } = this.workspace;
    const { view } = drawings;
    if (!view || entities.ids.length !== 1) return null;
    const { drawing } = view;
    const point = this.navigator.pointUnder(start);
    const hit = hitsAt(view, point, 0).find(({ entity }) => entity === entities.ids[0]);
    if (!hit || drawing.records.kind[hit.record] !== RECORD.text) return null;
    const { fromLayout, toLayout } = view.panes.findLast(
      (pane) => hit.record >= pane.firstRecord && hit.record < pane.endRecord && isWithinPane(pane, point),
    )!;
    const range = recordsOfEntity(drawing, hit.entity);
    const anchor = caretNear(drawing, range, apply2(fromLayout, ...point));
    return (at) => {
      const reached = caretNear(drawing, range, apply2(fromLayout, ...this.navigator.pointUnder(at)));
      entities.setCharacters({ ends: [anchor, reached], toLayout });
    };
  }

  /** Nearest first. On a sheet of the model, one line stands for all the lines of its part. */
  #picksAt(at: ScreenPoint, source: PointerSource): Required<EntityPick>[] {
    const { drawings, entities } = this.workspace;
    if (!drawings.view) return [];
    const { navigator } = this;
    const pickOf = ({ entity, record }: RecordHit): Required<EntityPick> => ({
      entity,
      firstRecord: record,
      endRecord: record + 1,
    });
    const hits = hitsAt(drawings.view, navigator.pointUnder(at), REACH[source] / navigator.camera.scale);
    // The row that the pointer is in comes before the rules and the rows beside it, and any part before the frame.
    const precedence = (hit: RecordHit): number =>
      entities.linksOf(pickOf(hit)).length === 0 ? 2 : Number(hit.distance > 0);
    if (drawings.current!.isFromModel) hits.sort((a, b) => precedence(a) - precedence(b));
    const seen = new Set<unknown>();
    return hits.map(pickOf).filter((pick) => {
      const subject = entities.linksOf(pick)[0] ?? pick;
      return !seen.has(subject) && seen.add(subject);
    });
  }

  #select(cycle: ClickCycle<EntityPick>): void {
    this.workspace.entities.set([cycle.items[cycle.index]]);
    this.#setCycle(cycle);
  }

  #setCycle(cycle: ClickCycle<EntityPick> | null): void {
    this.#cycle = cycle;
    this.changed.emit();
  }
}
