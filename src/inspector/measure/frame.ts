import { boxAround, centre, diagonal, EMPTY_BOX, union } from '../../geometry/box';
import { rectAround } from '../../geometry/flat/rect';
import { boundsOf } from '../../model/model';
import { drawnPoint, layoutPoint } from '../../review/measure/describe';
import { drawingOf, type Measured } from '../../review/measure/evaluate';
import type { Wiring } from '../wiring';

/** At least this share of its smallest part is shown about it, which a gap of nothing needs most. */
const CONTEXT = 1 / 8;

/** One that has a problem, or whose drawing is not open, has nothing to show. */
export function frameMeasurement(
  { workspace, navigator, sheet }: Wiring,
  { stored, reading }: Measured,
): void {
  if (!reading) return;
  const points = reading.strokes.flatMap((stroke) => stroke.points);
  if ('sheet' in stored) {
    const drawing = drawingOf(workspace, stored)?.drawing;
    if (!drawing) return;
    sheet.reveal('sheet');
    workspace.drawings.show(
      drawing,
      drawing.layouts.findIndex(({ name }) => name === stored.sheet.layout),
    );
    return sheet.navigator.frame(rectAround(points.map((point) => layoutPoint(stored.anchors, point))));
  }
  const box = points.reduce(
    (all, point) => union(all, boxAround(drawnPoint(workspace.drawn, point), 0)),
    EMPTY_BOX,
  );
  const smallest = Math.min(...reading.label.map(({ owner }) => diagonal(boundsOf(workspace.model, owner))));
  sheet.reveal('model');
  navigator.frame(union(box, boxAround(centre(box), Math.max(diagonal(box) / 2, smallest * CONTEXT))));
}
