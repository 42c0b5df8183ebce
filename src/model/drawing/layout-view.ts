import Flatbush from 'flatbush';
import { determinant2, IDENTITY_2D, inverse2, type Affine2, type Vec2 } from '../../geometry/flat/affine2';
import { pathBox } from '../../geometry/flat/path';
import { isInsidePath } from '../../geometry/flat/path-queries';
import {
  EMPTY_RECT,
  intersect,
  isEmptyRect,
  transformRect,
  unite,
  WHOLE_PLANE,
  type Rect,
} from '../../geometry/flat/rect';
import {
  RECORD,
  recordsOfLayout,
  type Drawing,
  type LayerState,
  type Layout,
  type RecordRange,
} from './drawing';
import { boxOfRecords, shownStyles, type ShownStyles } from './extents';

/** Some records as a layout shows them: its own, or model space's through one of its viewports. */
export interface Pane extends RecordRange {
  readonly shown: ShownStyles;
  readonly toLayout: Affine2;
  readonly fromLayout: Affine2;
  /** A closed path in the layout, and its box. Null, and the whole plane, for the layout's own records. */
  readonly boundary: Float64Array | null;
  readonly box: Rect;
  readonly dashScale: number;
  readonly index: Flatbush | null;
  readonly endless: readonly number[];
}

/** One layout with its layers switched: all that painting, hit-testing and exporting need. */
export interface LayoutView {
  readonly drawing: Drawing;
  readonly layout: Layout;
  /** In the order of drawing; the layout's own is the last. */
  readonly panes: readonly Pane[];
}

/** By default with the layers as they were saved. */
export function layoutView(drawing: Drawing, number: number, states?: readonly LayerState[]): LayoutView {
  const layout = drawing.layouts[number];
  const contentOf = (source: Layout): Pick<Pane, keyof RecordRange | 'index' | 'endless'> => ({
    ...recordsOfLayout(drawing, source),
    index: source.index && Flatbush.from(source.index),
    endless: source.endless,
  });
  const modelSpace = contentOf(drawing.layouts[0]);
  const shown = shownStyles(drawing, states);
  const throughViewports = layout.viewports
    .filter(({ modelToPaper }) => determinant2(modelToPaper) !== 0)
    .map(({ boundary, modelToPaper, frozenLayers, dashScale }): Pane => ({
      ...modelSpace,
      shown: frozenLayers.length > 0 ? shownStyles(drawing, states, frozenLayers) : shown,
      toLayout: modelToPaper,
      fromLayout: inverse2(modelToPaper),
      boundary,
      box: pathBox(boundary),
      dashScale,
    }));
  const own: Pane = {
    ...contentOf(layout),
    shown,
    toLayout: IDENTITY_2D,
    fromLayout: IDENTITY_2D,
    boundary: null,
    box: WHOLE_PLANE,
    dashScale: 1,
  };
  return { drawing, layout, panes: [...throughViewports, own] };
}

/** What a rectangle of the layout shows of a pane, in the pane's own coordinates. */
export function windowInto(pane: Pane, rect: Rect): Rect {
  return pane.boundary ? transformRect(pane.fromLayout, intersect(rect, pane.box)) : rect;
}

export function isWithinPane({ boundary }: Pane, point: Vec2): boolean {
  return !boundary || isInsidePath(boundary, 0, boundary.length, point);
}

/** The shown records of a pane that may touch a window, in no order. */
export function recordsIn({ records }: Drawing, pane: Pane, window: Rect): number[] {
  if (!pane.index || isEmptyRect(window)) return [];
  const found = pane.index.search(window[0], window[1], window[2], window[3]);
  let count = 0;
  for (const item of found) {
    const record = item + pane.firstRecord;
    if (pane.shown[records.style[record]] && records.kind[record] < RECORD.ray) found[count++] = record;
  }
  found.length = count;
  for (const record of pane.endless) if (pane.shown[records.style[record]]) found.push(record);
  return found;
}

/** The box, in the layout, of what it shows of some ranges of records. */
export function boxInLayout({ drawing, panes }: LayoutView, ranges: readonly RecordRange[]): Rect {
  let box = EMPTY_RECT;
  for (const pane of panes) {
    for (const range of ranges) {
      const firstRecord = Math.max(range.firstRecord, pane.firstRecord);
      const endRecord = Math.min(range.endRecord, pane.endRecord);
      const own = boxOfRecords(drawing, { firstRecord, endRecord }, pane.shown);
      const seen = intersect(transformRect(pane.toLayout, own), pane.box);
      if (!isEmptyRect(seen)) box = unite(box, seen);
    }
  }
  return box;
}

/** All that the layout shows, with its paper. */
export function boundsOfLayout(view: LayoutView): Rect {
  const all = boxInLayout(view, [{ firstRecord: 0, endRecord: view.drawing.records.count }]);
  return unite(all, view.layout.paper ?? EMPTY_RECT);
}
