import { multiply, translation, type Affine } from '../../../geometry/affine';
import { DEGREE } from '../../../geometry/angles';
import { apply2, placeAt } from '../../../geometry/flat/affine2';
import { AXES } from '../../../geometry/vec3';
import type { Detail } from '../../../model/drawing/drawing';
import type { Block, DxfFile } from '../file/dxf-file';
import { gridOf } from '../file/expansion';
import type { DxfRecord } from '../groups/fields';
import { attributeValue, isConstantAttribute } from '../text/attributes';
import { inWorld, pointDetail } from './details';
import { axesAlong, lifted, normalOf, objectAxes } from './object-axes';
import type { Pen } from './pen';

export function drawInsert(insert: DxfRecord, pen: Pen): void {
  const block = pen.file.blocks.get(insert.name(2));
  if (!block) pen.omit('whose block is missing');
  else if (block.isExternal && block.entities.length === 0) pen.omit('of another file');

  const axes = objectAxes(normalOf(insert));
  const position = insert.point(10);
  const rotation = insert.number(50);
  const scales = [41, 42, 43].map((code) => insert.number(code) || 1);
  const local = placeAt(position[0], position[1], rotation * DEGREE, scales[0], scales[1]);
  const placement = multiply(axes, lifted(local, position[2], scales[2]));
  const attributes = insert.followers('ATTRIB');
  const [columns, rows] = gridOf(insert);
  // The grid turns with the reference, but is not scaled with it.
  const grid = placeAt(0, 0, rotation * DEGREE, insert.number(44), insert.number(45));
  const shiftTo = (column: number, row: number): Affine =>
    translation(inWorld(insert, [...apply2(grid, column, row), 0]));
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const shift = shiftTo(column, row);
      if (block) pen.drawBlock(block, multiply(shift, placement));
      if (attributes.length > 0) pen.drawWithin(attributes, shift);
    }
  }

  pen.describe(() => [
    ['Block', block ? givenName(pen.file, block) : insert.text(2)],
    pointDetail('Position', inWorld(insert, position)),
    ['Scale', scales.slice(0, 2), 'number'],
    ['Rotation', rotation, 'angle'],
    insert.number(230, 1) < 1 && ['Normal', normalOf(insert), 'number'],
    columns * rows > 1 && ['Columns and rows', [columns, rows], 'number'],
    ...[...attributes, ...(block?.entities.filter(isConstantAttribute) ?? [])].map((attribute): Detail => [
      attribute.text(2),
      attributeValue(attribute),
      'attribute',
    ]),
  ]);
}

/** Each state of a dynamic block is a nameless copy, which points to the block that people know. */
function givenName(file: DxfFile, { name }: Block): string {
  if (!name.startsWith('*')) return name;
  const origin = file.named('BLOCK_RECORD', name.toUpperCase())?.extended('ACDBBLOCKREPBTAG').name(1005);
  return file.blockWithHandle(origin ?? '')?.name ?? name;
}

/** An ACAD_TABLE keeps its lines and cells in a block. */
export function drawTable(table: DxfRecord, pen: Pen): void {
  const block = pen.file.blocks.get(table.name(2)) ?? pen.file.blockWithHandle(table.name(343));
  if (!block) return pen.omit('whose block is missing');
  const head = table.before(171);
  const position = head.point(10);
  pen.drawPart(block, axesAlong(head.point(11, AXES[0]), normalOf(head), position));
  const size = head.after(100, 'ACDBTABLE');
  pen.describe(() => [
    pointDetail('Position', position),
    ['Columns and rows', [size.number(92), size.number(91)], 'number'],
  ]);
}
