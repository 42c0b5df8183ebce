import { DEGREE } from '../../../geometry/angles';
import { multiply2, placeAt } from '../../../geometry/flat/affine2';
import { TEXT_FLAGS } from '../../../model/drawing/drawing';
import { DESCENT, textWidth } from '../../../model/drawing/text-metrics';
import { inWorld, pointDetail } from '../draw/details';
import type { Pen } from '../draw/pen';
import type { DxfRecord, Fields } from '../groups/fields';
import { USUAL_HEIGHT, letterFrame, toleranceSigns } from './fonts';
import { decodeCarets, decodePercents } from './special-codes';

interface Run {
  readonly text: string;
  readonly flags: number;
}

const ALIGN = { left: 0, centre: 1, right: 2, aligned: 3, middle: 4, fit: 5 } as const;
/** By horizontal alignment: the share of the width that lies before the anchor. */
const ANCHOR_ALONG = [0, 0.5, 1, 0, 0.5, 0];
/** By vertical alignment (baseline, bottom, middle, top): the anchor's height, in text heights. */
const ANCHOR_ABOVE = [0, -DESCENT, 0.5, 1];
const [BACKWARD, UPSIDE_DOWN] = [2, 4];
const RULES: Readonly<Record<string, number>> = {
  '%%u': TEXT_FLAGS.underline,
  '%%o': TEXT_FLAGS.overline,
  '%%k': TEXT_FLAGS.strike,
};

/** Cuts a text where %%u, %%o and %%k switch its rules on and off. */
function runsOf(source: string, flags: number): Run[] {
  const line = decodeCarets(source).replace(/[\t\r\n]/g, ' ');
  if (!line.includes('%%')) return [{ text: line, flags }];
  const runs = [{ text: '', flags }];
  for (const piece of line.split(/(%%\d{3}|%%.)/)) {
    const [rule, last] = [RULES[piece.toLowerCase()], runs[runs.length - 1]];
    if (rule && piece.startsWith('%%')) runs.push({ text: '', flags: last.flags ^ rule });
    else last.text += decodePercents(piece);
  }
  return runs;
}

export function plainLine(source: string): string {
  return runsOf(source, 0).reduce((whole, { text }) => whole + text, '');
}

export function drawText(text: DxfRecord, pen: Pen): void {
  drawSingleLine(text, pen, text.text(1), text.number(73));
}

/** `fields` are those of the entity that place the text, where it has others with the same codes. */
export function drawSingleLine(
  entity: DxfRecord,
  pen: Pen,
  source: string,
  vertical: number,
  fields: Fields = entity,
): void {
  const { builder, path } = pen;
  const font = pen.fonts.named(fields.name(7));
  const runs = runsOf(font.isSymbolic ? toleranceSigns(source) : source, font.flags);
  const width = runs.reduce((sum, run) => sum + textWidth(run.text, run.flags), 0);
  const horizontal = fields.number(72);
  const [first, second] = [fields.point(10), fields.point(11, fields.point(10))];
  let height = fields.number(40) || font.height || USUAL_HEIGHT;
  let widthFactor = fields.number(41) || 1;
  let angle = fields.number(50) * DEGREE;

  const isStretched = horizontal === ALIGN.aligned || horizontal === ALIGN.fit;
  const reach = Math.hypot(second[0] - first[0], second[1] - first[1]);
  if (isStretched && reach > 0 && width > 0) {
    angle = Math.atan2(second[1] - first[1], second[0] - first[0]);
    if (horizontal === ALIGN.fit) widthFactor = reach / (width * height);
    else height = reach / (width * widthFactor);
  }
  // Unless it is plain left-aligned text, the first point suits only the font that the file was made with.
  const anchor = isStretched || (horizontal === ALIGN.left && vertical === 0) ? first : second;
  const above = horizontal === ALIGN.middle ? 0.5 : isStretched ? 0 : (ANCHOR_ABOVE[vertical] ?? 0);
  const mirror = fields.number(71);
  const place = placeAt(
    anchor[0],
    anchor[1],
    angle,
    mirror & BACKWARD ? -1 : 1,
    mirror & UPSIDE_DOWN ? -1 : 1,
  );
  pen.usePlaneOf(fields, first[2]);
  path.transform = multiply2(path.transform, place);

  const firstRecord = builder.recordCount;
  let along = -width * (ANCHOR_ALONG[horizontal] ?? 0);
  let whole = '';
  for (const { text, flags } of runs) {
    const frame = letterFrame(
      along * height * widthFactor,
      -above * height,
      height,
      widthFactor,
      fields.number(51),
    );
    pen.addText(text, frame, flags);
    along += textWidth(text, flags);
    whole += text;
  }
  pen.addLabel(entity, whole, firstRecord);
  pen.describe(() => [
    pointDetail('Position', inWorld(fields, anchor)),
    ['Height', height, 'length'],
    angle !== 0 && ['Rotation', angle / DEGREE, 'angle'],
    ['Style', font.name],
  ]);
}
