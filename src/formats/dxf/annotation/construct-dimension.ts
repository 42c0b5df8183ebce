import type { Affine } from '../../../geometry/affine';
import { DEGREE } from '../../../geometry/angles';
import { apply2, inverse2, multiply2, placeAt, type Affine2 } from '../../../geometry/flat/affine2';
import { clipLine, cornersOf, grown, type Rect } from '../../../geometry/flat/rect';
import { addScaled, distance, dot, lerp, normalize, subtract, type Vec3 } from '../../../geometry/vec3';
import { RECORD } from '../../../model/drawing/drawing';
import type { Pen } from '../draw/pen';
import type { DxfRecord } from '../groups/fields';
import { drawTypeset, typeset, type Typeset } from '../text/multiline';
import { drawArrowhead } from './arrowheads';
import { headingOf, polar, type Figure, type Stretch } from './dimension-figures';
import { DimensionStyle } from './dimension-style';
import { angleText, lengthText } from './measurement-text';

/** A dimension's text, in its place. */
interface Caption {
  readonly text: Typeset;
  readonly centre: Vec3;
  readonly frame: Affine2;
  /** In its frame: what lines keep out of. */
  readonly clearing: Rect;
}

const MIDDLE_CENTRE = 5;
const TEXT_IS_PLACED = 128;
const SIGNS: Partial<Record<Figure['kind'], string>> = { Radius: 'R', Diameter: 'Ø' };
/** How finely an arc is searched for the part that its text hides. */
const ARC_SAMPLES = 360;

/** Draws a dimension that has no block, from its points and its style. */
export function constructDimension(dimension: DxfRecord, pen: Pen, figure: Figure, axes: Affine): void {
  const style = new DimensionStyle(dimension, pen);
  const caption = captionOf(dimension, figure, style);
  pen.useAxes(axes);
  drawExtensions(pen, figure, style);
  if (figure.kind !== 'Ordinate') drawDimensionLine(pen, figure, style, caption, axes);

  pen.useAxes(axes);
  pen.path.transform = multiply2(pen.path.transform, caption.frame);
  drawTypeset(dimension, pen, caption.text, style.look('DIMCLRT'));
  // A negative gap asks for the box of a basic dimension.
  if (style.number('DIMGAP') >= 0) return;
  pen.path.polyline(cornersOf(caption.clearing), true);
  pen.add(RECORD.stroke, style.look('DIMCLRD'));
}

function captionOf(dimension: DxfRecord, figure: Figure, style: DimensionStyle): Caption {
  const { kind, value, ends, arc } = figure;
  const measured = arc ? angleText(value, style) : lengthText(value, SIGNS[kind] ?? '', style);
  // Some programs spell out the sign that AutoCAD adds by itself.
  const source = (dimension.text(1) || '<>').replace(/((?:R|Ø|∅|%%c)?)<>/i, (_, sign: string) =>
    sign && SIGNS[kind] ? sign + measured.replace(/^[RØ]/, '') : sign + measured,
  );
  const text = typeset(source.trim(), style.font, {
    height: style.textHeight,
    width: 0,
    attachment: MIDDLE_CENTRE,
  });
  const gap = Math.abs(style.size('DIMGAP'));

  const given: Vec3 = [dimension.number(11), dimension.number(21), 0];
  const isGiven = given[0] !== 0 || given[1] !== 0 || (dimension.number(70) & TEXT_IS_PLACED) !== 0;
  let along = headingOf(kind === 'Ordinate' ? figure.extensions[2] : ends);
  if (arc && isGiven) along = headingOf([arc.centre, given]) + Math.PI / 2;
  // Text reads from the bottom or from the right.
  const readable = along - Math.PI * Math.ceil(along / Math.PI - 0.5 - 1e-6);
  const isLevel = style.number('DIMTIH') !== 0 && kind !== 'Ordinate';
  const angle = dimension.number(53) * DEGREE || (isLevel ? 0 : readable);

  let centre = arc ? addScaled(arc.centre, polar(arc.from + arc.sweep / 2), arc.radius) : lerp(...ends, 0.5);
  if (isGiven) centre = given;
  else if (kind === 'Ordinate') centre = addScaled(ends[1], polar(along), text.box[2] + gap);
  else if (style.number('DIMTAD'))
    centre = addScaled(centre, polar(readable + Math.PI / 2), text.box[3] + gap);
  // A little under the gap, so that a line is not cut by the text that stands on it.
  return { text, centre, frame: placeAt(centre[0], centre[1], angle), clearing: grown(text.box, gap * 0.9) };
}

function drawExtensions(pen: Pen, { kind, extensions }: Figure, style: DimensionStyle): void {
  const isOrdinate = kind === 'Ordinate';
  for (const [at, [from, to]] of extensions.entries()) {
    if (distance(from, to) === 0 || (!isOrdinate && style.number(at === 0 ? 'DIMSE1' : 'DIMSE2'))) continue;
    const outward = normalize(subtract(to, from));
    const start = addScaled(
      from,
      outward,
      isOrdinate && at > 0 ? 0 : Math.min(style.size('DIMEXO'), distance(from, to)),
    );
    writeStretch(pen, [start, addScaled(to, outward, isOrdinate ? 0 : style.size('DIMEXE'))]);
  }
  pen.add(RECORD.stroke, style.look('DIMCLRE'));
}

function drawDimensionLine(
  pen: Pen,
  figure: Figure,
  style: DimensionStyle,
  caption: Caption,
  axes: Affine,
): void {
  const { kind, ends, arc } = figure;
  const look = style.look('DIMCLRD');
  const size = 2 * style.size('DIMTSZ') || style.size('DIMASZ');
  const span = arc ? arc.radius * arc.sweep : distance(...ends);
  const along = polar(headingOf(ends));
  const textAt = dot(subtract(caption.centre, ends[0]), along);
  const areOutside = kind === 'Radius' ? textAt > span : span < 2 * size;
  if (arc) writeArcAround(pen, arc, caption);
  else {
    // The line reaches to a text that lies beyond its ends, and gives tails to arrows that lie outside.
    const [tail, reach] = [areOutside ? 2 * size : 0, style.number('DIMTAD') ? caption.text.box[2] : 0];
    const start = kind !== 'Radius' ? -tail : areOutside && !style.number('DIMTOFL') ? span : 0;
    const from = Math.min(start, textAt < 0 ? textAt - reach : start);
    const to = Math.max(span + tail, textAt > span ? textAt + reach : 0);
    writeLineAround(pen, [addScaled(ends[0], along, from), addScaled(ends[0], along, to)], caption);
  }
  pen.add(RECORD.stroke, look);

  const lean = arc ? Math.PI / 2 - Math.asin(Math.min(1, size / 2 / arc.radius)) * (areOutside ? -1 : 1) : 0;
  const headings = arc
    ? [arc.from - lean, arc.from + arc.sweep + lean]
    : [headingOf(ends) + Math.PI, headingOf(ends)];
  for (const end of kind === 'Radius' ? [1] : [0, 1]) {
    const name = style.arrowhead(end === 0 ? 'first' : 'second');
    drawArrowhead(pen, { name, size, look }, axes, ends[end], headings[end] + (areOutside ? Math.PI : 0));
  }
}

function writeStretch({ path }: Pen, [from, to]: Stretch): void {
  path.moveTo(from[0], from[1]);
  path.lineTo(to[0], to[1]);
}

function writeLineAround(pen: Pen, line: Stretch, { text, frame, clearing }: Caption): void {
  const [from, to] = line.map(([x, y]) => apply2(inverse2(frame), x, y));
  const hidden = text.plain === '' ? null : clipLine(clearing, ...from, to[0] - from[0], to[1] - from[1]);
  if (!hidden) return writeStretch(pen, line);
  if (hidden[0] > 0) writeStretch(pen, [line[0], lerp(...line, hidden[0])]);
  if (hidden[1] < 1) writeStretch(pen, [lerp(...line, hidden[1]), line[1]]);
}

function writeArcAround(
  { path }: Pen,
  arc: NonNullable<Figure['arc']>,
  { text, frame, clearing }: Caption,
): void {
  const { centre, radius, from, sweep } = arc;
  const toText = inverse2(frame);
  const hidden = Array.from({ length: ARC_SAMPLES + 1 }, (_, at) => from + (sweep * at) / ARC_SAMPLES).filter(
    (angle) => {
      const [x, y] = addScaled(centre, polar(angle), radius);
      return text.plain !== '' && clipLine(clearing, ...apply2(toText, x, y), 0, 0) !== null;
    },
  );
  path.arc(centre[0], centre[1], radius, from, hidden[0] ?? from + sweep);
  if (hidden.length > 0) path.arc(centre[0], centre[1], radius, hidden[hidden.length - 1], from + sweep);
}
