import { multiply } from '../../../geometry/affine';
import { DEGREE } from '../../../geometry/angles';
import { placeAt } from '../../../geometry/flat/affine2';
import { cornersOf, grown, type Rect } from '../../../geometry/flat/rect';
import { AXES } from '../../../geometry/vec3';
import { RECORD } from '../../../model/drawing/drawing';
import { trueColor } from '../draw/colors';
import { pointDetail } from '../draw/details';
import type { Look } from '../draw/looks';
import { axesAlong, lifted, normalOf } from '../draw/object-axes';
import type { Pen } from '../draw/pen';
import type { DxfRecord, Fields } from '../groups/fields';
import { PLAIN_FONT, USUAL_HEIGHT, letterFrame, type Font } from './fonts';
import { parseParagraphs, plainText, type Format } from './inline-codes';
import { layOutText, type Columns, type TextBlock, type TextBox } from './text-block';

export interface Typeset extends TextBlock {
  readonly plain: string;
}

const BACKGROUND = { filled: 1, paper: 2, framed: 16 } as const;
const EXACT_SPACING = 2;
/** AutoCAD's own limit. */
const MOST_COLUMNS = 100;

/** A long text comes in groups of code 3, and ends with one of code 1. */
export function multilineSource(fields: Fields): string {
  return fields.texts.joined(fields.groups(1, 3));
}

export function plainMultiline(source: string): string {
  return plainText(parseParagraphs(source, PLAIN_FONT, 1));
}

export function typeset(source: string, font: Font, box: TextBox): Typeset {
  const paragraphs = parseParagraphs(source, font, box.height);
  return { ...layOutText(paragraphs, box), plain: plainText(paragraphs) };
}

/** Draws it about the origin of the path's coordinates, as one label. */
export function drawTypeset(
  entity: DxfRecord,
  pen: Pen,
  { runs, bars, plain }: Typeset,
  look = pen.look,
): void {
  const lookOf = ({ color }: Format): Look => {
    if (!color) return look;
    return 'rgb' in color
      ? pen.looks.varied(look, { color: color.rgb })
      : pen.inColor(color.index, pen.blockLook);
  };
  const firstRecord = pen.builder.recordCount;
  for (const { text, x, y, format } of runs)
    pen.addText(
      text,
      letterFrame(x, y, format.height, format.widthFactor, format.oblique),
      format.flags,
      lookOf(format),
    );
  for (const { from, to, format } of bars) {
    pen.path.polyline([from, to]);
    pen.add(RECORD.outline, pen.unbroken(lookOf(format)));
  }
  pen.addLabel(entity, plain, firstRecord);
}

export function drawMtext(mtext: DxfRecord, pen: Pen): void {
  drawMultiline(mtext, pen, mtext.before(101));
}

/** `fields` are those of an MTEXT: the entity's own, or of one within it. */
export function drawMultiline(
  entity: DxfRecord,
  pen: Pen,
  fields: Fields,
  source = multilineSource(fields),
): void {
  const font = pen.fonts.named(fields.name(7));
  const height = fields.number(40) || font.height || USUAL_HEIGHT;
  const columnFields = entity.type === 'MTEXT' ? entity.after(101) : null;
  const columns = columnFields ? columnsOf(columnFields) : undefined;
  const text = typeset(source, font, {
    height,
    width: (columns && columnFields?.number(44)) || fields.number(41),
    attachment: fields.number(71, 1),
    spacing: fields.number(44) || 1,
    isSpacingExact: fields.number(73) === EXACT_SPACING,
    columns,
  });

  // Unlike a TEXT's, its point and direction are in world coordinates.
  const position = fields.point(10);
  const unturned = axesAlong(fields.point(11, AXES[0]), normalOf(fields), position);
  const angle = fields.has(11) ? 0 : fields.number(50) * DEGREE;
  const axes = angle === 0 ? unturned : multiply(unturned, lifted(placeAt(0, 0, angle)));
  pen.useAxes(axes);
  if (text.plain.trim() !== '')
    drawBackground(fields, pen, grown(text.box, (fields.number(45, 1.5) - 1) * height));
  drawTypeset(entity, pen, text);
  pen.describe(() => [
    pointDetail('Position', position),
    ['Height', height, 'length'],
    (axes[4] !== 0 || axes[0] < 0) && ['Rotation', Math.atan2(axes[4], axes[0]) / DEGREE, 'angle'],
    ['Style', font.name],
  ]);
}

/** From 2018 on, columns are settings of one MTEXT. Before, each is an entity of its own. */
function columnsOf(fields: Fields): Columns | undefined {
  if (fields.number(71) === 0 || !(fields.number(44) > 0)) return undefined;
  const [gutter, heights] = [fields.number(45), fields.numbers(46)];
  const count = Math.min(fields.number(72) || MOST_COLUMNS, MOST_COLUMNS);
  return { gutter, heights: Array.from({ length: count }, (_, at) => heights[at] ?? fields.number(41)) };
}

function drawBackground(fields: Fields, pen: Pen, box: Rect): void {
  const flags = fields.number(90);
  if (flags & (BACKGROUND.filled | BACKGROUND.paper)) {
    pen.path.polyline(cornersOf(box), true);
    if (flags & BACKGROUND.paper) pen.add(RECORD.mask);
    else if (!fields.has(421)) pen.add(RECORD.fill, pen.inColor(fields.number(63)));
    else pen.add(RECORD.fill, pen.looks.varied(pen.look, { color: trueColor(fields.number(421)) }));
  }
  if (flags & BACKGROUND.framed) {
    pen.path.polyline(cornersOf(box), true);
    pen.add(RECORD.outline);
  }
}
