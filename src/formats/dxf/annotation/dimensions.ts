import { multiply, translation } from '../../../geometry/affine';
import { normalOf, objectAxes } from '../draw/object-axes';
import type { Pen } from '../draw/pen';
import type { DxfRecord } from '../groups/fields';
import { constructDimension } from './construct-dimension';
import { figureOf } from './dimension-figures';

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
  pen.describe(() => [
    figure !== null && ['Kind', figure.kind],
    value >= 0 && ['Measurement', value, figure?.arc ? 'angle' : 'length'],
    dimension.has(3) && ['Style', dimension.text(3)],
  ]);
}
