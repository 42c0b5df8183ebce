import { multiply, translation } from '../../../geometry/affine';
import { placeAt } from '../../../geometry/flat/affine2';
import { cornersOf, grown } from '../../../geometry/flat/rect';
import { AXES, ORIGIN, addScaled, dot, scale } from '../../../geometry/vec3';
import { RECORD, type Detail } from '../../../model/drawing/drawing';
import { packedColor } from '../draw/colors';
import { WEIGHT_BY_BLOCK, resolveWeight, type Look } from '../draw/looks';
import { axesAlong, lifted, normalOf, objectAxes } from '../draw/object-axes';
import type { Pen } from '../draw/pen';
import type { DxfRecord, Fields } from '../groups/fields';
import { drawAttribute } from '../text/attributes';
import { USUAL_HEIGHT } from '../text/fonts';
import { drawTypeset, typeset } from '../text/multiline';
import { drawLeaderLine } from './leaders';

/** The same codes mean different things in each of these parts. */
interface Parts {
  /** Sizes, and the text or the block. */
  readonly content: Fields;
  /** Each is a landing and the lines that meet at it. */
  readonly branches: readonly Fields[];
  readonly settings: Fields;
}

const LINES = { none: 0, straight: 1, curved: 2 } as const;
/** The ways of attaching in which the landing goes on under the text. */
const UNDERLINED = [5, 6, 8];
const ATTACHED_SIDEWAYS = 0;

export function drawMultileader(leader: DxfRecord, pen: Pen): void {
  const context = leader.after(300).before(301);
  if (context.from === context.to) return pen.omit('that is not well formed');
  const parts = { content: context.before(302), branches: context.split(302), settings: leader.after(301) };
  const textWidth = parts.content.has(304) ? drawTextContent(leader, pen, parts) : 0;
  if (parts.content.number(296)) drawBlockContent(pen, parts);
  if (parts.settings.number(170, LINES.straight) !== LINES.none)
    for (const branch of parts.branches) drawBranch(pen, branch, parts, textWidth);
}

function inPackedColor(pen: Pen, packed: number): Look {
  return pen.looks.varied(pen.look, { color: packedColor(packed, pen.look.layer.color) ?? pen.look.color });
}

function lineLook(pen: Pen, settings: Fields): Look {
  const { look, looks } = pen;
  const linetype = pen.file.withHandle(settings.name(341))?.name(2) ?? 'BYBLOCK';
  return looks.varied(inPackedColor(pen, settings.number(91)), {
    linetype: looks.resolveLinetype(linetype, look.layer, look),
    weight: resolveWeight(settings.number(171, WEIGHT_BY_BLOCK), look.layer, look),
  });
}

function drawBranch(pen: Pen, branch: Fields, { content, settings }: Parts, textWidth: number): void {
  const landing = branch.before(304);
  const [knee, toward] = [landing.point(10), landing.point(11)];
  const look = lineLook(pen, settings);
  const isSideways = branch.after(305).number(271) === ATTACHED_SIDEWAYS;
  const end = isSideways ? addScaled(knee, toward, landing.number(40)) : knee;
  const isCurved = settings.number(170) === LINES.curved;
  // Without a landing, the lines go straight on to where it would end.
  const hasLanding = isSideways && !isCurved && settings.number(291, 1) !== 0 && landing.number(40) !== 0;
  const name = pen.file.withHandle(settings.name(342))?.name(2) ?? '';
  for (const line of branch.split(304))
    drawLeaderLine(pen, {
      points: [...line.points(10), hasLanding ? knee : end],
      normal: content.has(304) ? normalOf(content, 11) : AXES[2],
      arrival: isCurved ? (isSideways ? toward : ORIGIN) : null,
      look,
      arrowhead: { name, size: content.number(140), look },
    });
  if (hasLanding) pen.wire([knee, end]);
  const attachment = content.number(dot(toward, content.point(13, AXES[0])) > 0 ? 174 : 175);
  if (isSideways && textWidth > 0 && UNDERLINED.includes(attachment))
    pen.wire([end, addScaled(end, toward, textWidth + content.number(145))]);
  pen.add(RECORD.stroke, look);
}

/** Returns the text's width. */
function drawTextContent(leader: DxfRecord, pen: Pen, { content, settings }: Parts): number {
  const font = pen.fonts.withHandle(content.name(340));
  const height = content.number(41) || font.height || USUAL_HEIGHT;
  const box = {
    height,
    width: content.number(43),
    attachment: content.number(171, 1),
    spacing: content.number(45) || 1,
  };
  const text = typeset(content.text(304), font, box);
  const border = cornersOf(grown(text.box, content.number(145)));
  pen.useAxes(axesAlong(content.point(13, AXES[0]), normalOf(content, 11), content.point(12)));
  if (content.number(292)) {
    pen.path.polyline(border, true);
    if (content.number(291)) pen.add(RECORD.mask);
    else pen.add(RECORD.fill, inPackedColor(pen, content.number(91)));
  }
  drawTypeset(leader, pen, text, inPackedColor(pen, content.number(90)));
  if (settings.number(292)) {
    pen.path.polyline(border, true);
    pen.add(RECORD.stroke, lineLook(pen, settings));
  }
  pen.describe(() => [
    ['Height', height, 'length'],
    ['Style', font.name],
  ]);
  return text.box[2] - text.box[0];
}

function drawBlockContent(pen: Pen, { content, settings }: Parts): void {
  const block = pen.file.blockWithHandle(content.name(341));
  if (!block) return pen.omit('whose block is missing');
  const [scaleX, scaleY, scaleZ] = content.point(16, [1, 1, 1]);
  const turned = lifted(placeAt(0, 0, content.number(46), scaleX, scaleY), 0, scaleZ);
  const placement = multiply(
    multiply(translation(content.point(15)), objectAxes(normalOf(content, 14))),
    turned,
  );
  const look = inPackedColor(pen, content.number(93));
  pen.drawPart(block, placement, look);

  const attributes = settings.split(330).flatMap((given) => {
    const definition = block.entities.find(
      (entity) => entity.type === 'ATTDEF' && entity.name(5) === given.name(330),
    );
    return definition ? [{ definition, value: given.text(302) }] : [];
  });
  for (const { definition, value } of attributes)
    pen.drawWithin([definition], multiply(placement, translation(scale(block.base, -1))), look, (entity) =>
      drawAttribute(entity, pen, value),
    );
  pen.describe(() => [
    ['Block', block.name],
    ...attributes.map(({ definition, value }): Detail => [definition.text(2), value, 'attribute']),
  ]);
}
