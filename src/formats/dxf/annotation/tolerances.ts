import { multiply2, placeAt } from '../../../geometry/flat/affine2';
import { cornersOf } from '../../../geometry/flat/rect';
import { AXES } from '../../../geometry/vec3';
import { RECORD } from '../../../model/drawing/drawing';
import { pointDetail } from '../draw/details';
import { axesAlong, normalOf } from '../draw/object-axes';
import type { Pen } from '../draw/pen';
import type { DxfRecord } from '../groups/fields';
import { drawTypeset, typeset } from '../text/multiline';
import { decodeCarets } from '../text/special-codes';
import { DimensionStyle } from './dimension-style';

const MIDDLE_CENTRE = 5;

/** A feature control frame: rows of boxes, starting from the middle of the first one's left side. */
export function drawTolerance(tolerance: DxfRecord, pen: Pen): void {
  const { path } = pen;
  const style = new DimensionStyle(tolerance, pen);
  const height = style.textHeight;
  pen.useAxes(axesAlong(tolerance.point(11, AXES[0]), normalOf(tolerance), tolerance.point(10)));
  const plane = path.transform;
  for (const [row, line] of decodeCarets(tolerance.text(1)).split('\n').entries()) {
    let x = 0;
    for (const cell of line.split(/%%v/i)) {
      const text = typeset(cell, style.font, { height, width: 0, attachment: MIDDLE_CENTRE });
      if (text.plain === '') continue;
      const half = Math.max(height, text.box[2] + height / 2);
      path.transform = multiply2(plane, placeAt(x + half, -2 * height * row));
      path.polyline(cornersOf([-half, -height, half, height]), true);
      pen.add(RECORD.stroke, style.look('DIMCLRD'));
      drawTypeset(tolerance, pen, text, style.look('DIMCLRT'));
      x += 2 * half;
    }
  }
  pen.describe(() => [pointDetail('Position', tolerance.point(10)), ['Height', height, 'length']]);
}
