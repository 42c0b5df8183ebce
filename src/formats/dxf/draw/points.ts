import { placeAt } from '../../../geometry/flat/affine2';
import { cornersOf } from '../../../geometry/flat/rect';
import { RECORD } from '../../../model/drawing/drawing';
import type { DxfFile } from '../file/dxf-file';
import type { DxfRecord } from '../groups/fields';
import type { Pen } from './pen';

/** $PDMODE is one of the first five, plus either or both of the last two. */
const MARK = { dot: 0, nothing: 1, plus: 2, cross: 3, tick: 4, circle: 32, square: 64 } as const;
const DEFAULT_PERCENT = 5;

/** A size of 0 or less is a share of the screen. We take that share of the view that the file was saved with. */
function markSize(file: DxfFile): number {
  const size = file.variable('$PDSIZE').number(40);
  if (size > 0) return size;
  return ((file.named('VPORT', '*ACTIVE')?.number(40) ?? 0) * (-size || DEFAULT_PERCENT)) / 100;
}

export function drawPoint(point: DxfRecord, pen: Pen): void {
  const { path, file } = pen;
  const position = point.point(10);
  const [x, y] = pen.project(position);
  pen.describe(() => [position[2] !== 0 && ['Elevation', position[2], 'length']]);
  const mode = file.variable('$PDMODE').number(70);
  // Those on Defpoints are what dimensions are measured between.
  if (mode === MARK.nothing || point.name(8) === 'DEFPOINTS') return;
  pen.useLayout();
  path.moveTo(x, y);
  pen.add(RECORD.point);

  const size = mode === MARK.dot ? 0 : markSize(file);
  if (!(size > 0)) return;
  const centre = mode & 7;
  path.transform = placeAt(x, y, centre === MARK.cross ? Math.PI / 4 : 0, size);
  if (centre === MARK.plus || centre === MARK.cross) {
    path.moveTo(-1, 0);
    path.lineTo(1, 0);
    path.moveTo(0, -1);
    path.lineTo(0, 1);
  } else if (centre === MARK.tick) {
    path.moveTo(0, 0);
    path.lineTo(0, 0.5);
  }
  path.transform = placeAt(x, y, 0, size / 2);
  if (mode & MARK.circle) path.arc(0, 0, 1);
  if (mode & MARK.square) path.polyline(cornersOf([-1, -1, 1, 1]), true);
  pen.add(RECORD.outline, pen.unbroken());
}
