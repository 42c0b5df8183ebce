import { apply2, type Affine2 } from '../../geometry/flat/affine2';
import { encloses, isEmptyRect } from '../../geometry/flat/rect';
import { clamp } from '../../geometry/vec3';
import { cssColor } from '../../model/color';
import { PAPER } from '../../model/drawing/colors';
import type { RecordRange } from '../../model/drawing/drawing';
import { recordsIn, type LayoutView, type Pane } from '../../model/drawing/layout-view';
import { PanePainter } from './pane-painter';
import type { Context, Look } from './pens';

/** A painting that can be put off: each step is a millisecond or so of work. */
export type Painting = Generator<void, void>;

const WORK_A_STEP = 1500;
const RECORDS_A_STEP = 50_000;
/** Where more of the layout's width and height than this is in view, its index would only list nearly everything. */
const WORTH_SEARCHING = 1 / 16;
/** What lies around a sheet of paper, and its edge. */
const DESK = { light: ['#e4e7eb', '#b9bec7'], dark: ['#2b2e35', '#4a4f59'] } as const;

export function* paintLayout(context: Context, view: LayoutView, toPixels: Affine2, look: Look): Painting {
  paintPaper(context, view, toPixels, look);
  for (const pane of view.panes) {
    const painter = new PanePainter(context, view.drawing, pane, toPixels, look);
    yield* paintPane(painter, pane, rangesInView(view, pane, painter));
  }
}

/** Some of a layout's records, wherever it shows them. */
export function* paintRanges(
  context: Context,
  { drawing, panes }: LayoutView,
  ranges: readonly RecordRange[],
  toPixels: Affine2,
  look: Look,
): Painting {
  for (const pane of panes)
    yield* paintPane(new PanePainter(context, drawing, pane, toPixels, look), pane, ranges);
}

export function paintPaper(context: Context, { layout }: LayoutView, toPixels: Affine2, look: Look): void {
  const { width, height } = context.canvas;
  const [desk, edge] = DESK[look.paper];
  const fill = (color: string, left: number, top: number, right: number, bottom: number): void => {
    context.fillStyle = color;
    context.fillRect(left, top, right - left, bottom - top);
  };
  fill(layout.paper ? desk : cssColor(PAPER[look.paper]), 0, 0, width, height);
  if (!layout.paper) return;
  const onScreen = (x: number, y: number): number[] =>
    apply2(toPixels, x, y).map((value, axis) => Math.round(clamp(value, -2, [width, height][axis] + 2)));
  const [[left, bottom], [right, top]] = [
    onScreen(layout.paper[0], layout.paper[1]),
    onScreen(layout.paper[2], layout.paper[3]),
  ];
  fill(edge, left - 1, top - 1, right + 1, bottom + 1);
  fill(cssColor(PAPER[look.paper]), left, top, right, bottom);
}

function* rangesInView(
  { drawing }: LayoutView,
  pane: Pane,
  { window }: PanePainter,
): Generator<RecordRange, void, void> {
  if (!pane.index || isEmptyRect(window)) return;
  const { minX, minY, maxX, maxY } = pane.index;
  const fraction = ((window[2] - window[0]) * (window[3] - window[1])) / ((maxX - minX) * (maxY - minY));
  if (fraction > WORTH_SEARCHING || encloses(window, [minX, minY, maxX, maxY])) return yield pane;
  for (const record of new Uint32Array(recordsIn(drawing, pane, window)).sort())
    yield { firstRecord: record, endRecord: record + 1 };
}

function* paintPane(painter: PanePainter, pane: Pane, ranges: Iterable<RecordRange>): Painting {
  let [due, count] = [WORK_A_STEP, 0];
  try {
    for (const range of ranges) {
      const end = Math.min(range.endRecord, pane.endRecord);
      for (let record = Math.max(range.firstRecord, pane.firstRecord); record < end; record++) {
        painter.paint(record);
        if (painter.work < due && ++count % RECORDS_A_STEP !== 0) continue;
        due = painter.work + WORK_A_STEP;
        painter.flush();
        yield;
      }
    }
  } finally {
    painter.end();
  }
}
