import { escapeUTF8 } from 'entities/escape';
import { apply2, multiply2, scaleOf, type Affine2 } from '../../geometry/flat/affine2';
import { clipLine, grown, intersect, isEmptyRect, rectAt, type Rect } from '../../geometry/flat/rect';
import { cssColor } from '../../model/color';
import { areaColor, isPartOfLine, lineColor, PAPER } from '../../model/drawing/colors';
import { endlessLine, RECORD, TEXT_FLAGS, type Drawing } from '../../model/drawing/drawing';
import { hatchLinesIn, spacingOf } from '../../model/drawing/hatch-lines';
import {
  boundsOfLayout,
  recordsIn,
  windowInto,
  type LayoutView,
  type Pane,
} from '../../model/drawing/layout-view';
import { CAP_HEIGHT, rulesOf, runOf } from '../../model/drawing/text-metrics';
import { asOneLine } from '../../model/plain-text';
import { svgNumber, svgPath } from './svg-path';

/** In millimetres on paper. */
const [THINNEST_LINE, CLOSEST_HATCH] = [0.13, 0.15];
/** A drawing with no paper of its own is fitted to the long side of A3. */
const USUAL_SIZE = 420;

/** A layout as it shows, on white, in millimetres of paper. */
export function writeSvg(view: LayoutView): string {
  const { drawing, layout, panes } = view;
  const bounds = isEmptyRect(boundsOfLayout(view)) ? ([0, 0, 1, 1] as const) : boundsOfLayout(view);
  const span = Math.max(bounds[2] - bounds[0], bounds[3] - bounds[1]) || 1;
  const area = layout.paper ? bounds : grown(bounds, span / 50);
  const scale = layout.paper && drawing.plotScale ? drawing.plotScale : USUAL_SIZE / span;
  const toPaper: Affine2 = [scale, 0, 0, -scale, -area[0] * scale, area[3] * scale];
  const [width, height] = apply2(toPaper, area[2], area[1]).map(svgNumber);

  const groups = panes.map((pane, number) => {
    const window = windowInto(pane, area);
    const toPage = multiply2(toPaper, pane.toLayout);
    const records = new Uint32Array(recordsIn(drawing, pane, window)).sort();
    const body = [...records].map((record) =>
      element(drawing, record, pane, window, toPage, `${number}-${record}`),
    );
    const { boundary } = pane;
    return boundary
      ? clipped(`${number}`, svgPath(boundary, 0, boundary.length, toPaper), body.join('\n'))
      : body.join('\n');
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}"` +
      ' fill="none" fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round"' +
      ' font-family="Arimo, Arial, \'Liberation Sans\', sans-serif">',
    `<title>${escapeText(drawing.name)}</title>`,
    `<rect width="${width}" height="${height}" fill="${cssColor(PAPER.light)}"/>`,
    ...groups,
    '</svg>\n',
  ].join('\n');
}

function escapeText(text: string): string {
  return escapeUTF8(asOneLine(text));
}

function clipped(id: string, d: string, body: string): string {
  return `<clipPath id="c${id}"><path d="${d}" clip-rule="evenodd"/></clipPath><g clip-path="url(#c${id})">${body}</g>`;
}

function element(drawing: Drawing, record: number, pane: Pane, window: Rect, m: Affine2, id: string): string {
  const { records } = drawing;
  const { color, opacity, weight, dashes } = drawing.styles[records.style[record]];
  const scale = scaleOf(m);
  const d = svgPath(records.paths, records.start[record], records.start[record + 1], m);
  const faded = opacity < 1 ? ` opacity="${svgNumber(opacity)}"` : '';
  const ink = cssColor(lineColor(color, 'light'));
  const line = (path: string, pattern: readonly number[], offset = 0): string => {
    const lengths = pattern.map((length) => svgNumber(length * scale)).join(' ');
    const dashed =
      lengths && ` stroke-dasharray="${lengths}" stroke-dashoffset="${svgNumber(offset * scale)}"`;
    return `<path d="${path}" stroke="${ink}" stroke-width="${Math.max(weight, THINNEST_LINE)}"${dashed}${faded}/>`;
  };
  const between = (fromX: number, fromY: number, toX: number, toY: number): string =>
    `M${apply2(m, fromX, fromY).map(svgNumber).join(' ')}L${apply2(m, toX, toY).map(svgNumber).join(' ')}`;
  const ownDashes = dashes.map((length) => length * pane.dashScale);

  switch (records.kind[record]) {
    case RECORD.fill:
      if (isPartOfLine(drawing, record))
        return `<path d="${d}" fill="${ink}" stroke="${ink}" stroke-width="${THINNEST_LINE / 2}"${faded}/>`;
      return `<path d="${d}" fill="${cssColor(areaColor(color, 'light'))}"${faded}/>`;
    case RECORD.mask:
      return `<path d="${d}" fill="${cssColor(PAPER.light)}"/>`;
    case RECORD.point:
      return line(`${d}h0`, []);
    case RECORD.text:
      return textElement(drawing, record, m, `fill="${ink}"${faded}`);
    case RECORD.hatch: {
      const pattern = drawing.patterns[records.extra[record]];
      if (pattern.some((lines) => Math.abs(spacingOf(lines)) * scale < CLOSEST_HATCH))
        return `<path d="${d}" fill="${ink}" opacity="${svgNumber(opacity / 2)}"/>`;
      const drawn: string[] = [];
      for (const lines of pattern)
        hatchLinesIn(
          lines,
          intersect(window, rectAt(records.boxes, record)),
          (fromX, fromY, toX, toY, along) =>
            drawn.push(line(between(fromX, fromY, toX, toY), lines.dashes, along)),
        );
      return clipped(id, d, drawn.join(''));
    }
    case RECORD.ray:
    case RECORD.xline: {
      const [x, y, dx, dy, from] = endlessLine(records, record);
      const span = clipLine(window, x, y, dx, dy, from, Infinity);
      return span
        ? line(between(x + dx * span[0], y + dy * span[0], x + dx * span[1], y + dy * span[1]), ownDashes)
        : '';
    }
    default:
      return line(d, ownDashes);
  }
}

function textElement(drawing: Drawing, record: number, toPage: Affine2, paint: string): string {
  const { text, flags, width, frame } = runOf(drawing, record);
  // At its true size, since browsers hint and round a tiny font before they scale it up.
  const placed = multiply2(toPage, frame);
  const height = Math.hypot(placed[2], placed[3]) || 1;
  const matrix = multiply2(placed, [1 / height, 0, 0, -1 / height, 0, 0]).map((value) =>
    Number(value.toFixed(6)),
  );
  const face =
    (flags & TEXT_FLAGS.bold ? ' font-weight="bold"' : '') +
    (flags & TEXT_FLAGS.italic ? ' font-style="italic"' : '');
  const rules = rulesOf(flags).map(
    (above) =>
      `<rect y="${svgNumber(-above * height)}" width="${svgNumber(width * height)}" height="${svgNumber(height / 14)}"/>`,
  );
  const words = `<text font-size="${svgNumber(height / CAP_HEIGHT)}"${face} xml:space="preserve">${escapeText(text)}</text>`;
  return `<g transform="matrix(${matrix.join(' ')})" ${paint}>${words}${rules.join('')}</g>`;
}
