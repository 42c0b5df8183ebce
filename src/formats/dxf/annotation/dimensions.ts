import { multiply, translation } from '../../../geometry/affine';
import { normalOf, objectAxes } from '../draw/object-axes';
import type { Pen } from '../draw/pen';
import type { DxfRecord } from '../groups/fields';
import { constructDimension } from './construct-dimension';
import { figureOf } from './dimension-figures';
import { DimensionStyle } from './dimension-style';

/** A DIMENSION, an ARC_DIMENSION or a LARGE_RADIAL_DIMENSION. Most files hold the picture of each as a block. */
export function drawDimension(dimension: DxfRecord, pen: Pen): void {
  const axes = objectAxes(normalOf(dimension));
  const block = pen.file.blocks.get(dimension.name(2));
  const figure = dimension.type === 'DIMENSION' ? figureOf(dimension, axes) : null;
  if (block && block.entities.length > 0)
    pen.drawPart(block, multiply(axes, translation(dimension.point(12))));
  else if (figure)
    constructDimension(dimension, pen, figure, multiply(axes, translation([0, 0, dimension.number(31)])));
  else pen.omit('whose block is missing');

  const value = figure?.value ?? dimension.number(42, -1);
  const factor = figure?.arc ? 1 : Math.abs(new DimensionStyle(dimension, pen).number('DIMLFAC')) || 1;
  pen.describe(() => [
    figure !== null && ['Kind', figure.kind],
    value >= 0 && [factor === 1 ? 'Measurement' : 'As drawn', value, figure?.arc ? 'angle' : 'length'],
    factor !== 1 && ['Scale factor', factor, 'number'],
    factor !== 1 && value >= 0 && ['Measurement', value * factor, 'number'],
    dimension.has(3) && ['Style', dimension.text(3)],
  ]);
}
