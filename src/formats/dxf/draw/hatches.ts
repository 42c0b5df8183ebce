import { DEGREE, TURN } from '../../../geometry/angles';
import { apply2, multiply2, placeAt, type Affine2, type Vec2 } from '../../../geometry/flat/affine2';
import type { PathWriter } from '../../../geometry/flat/path-writer';
import { RECORD, type HatchLines } from '../../../model/drawing/drawing';
import type { DxfRecord, Fields } from '../groups/fields';
import { sweepBetween } from './basic-shapes';
import { BY_BLOCK, packedColor, trueColor } from './colors';
import { dashPattern } from './dashes';
import { planeDetails } from './details';
import type { Look } from './looks';
import { OUT_OF_RANGE, type Pen } from './pen';
import { packedVertices, writeVertices } from './polylines';
import { writeSpline } from './splines';

const LOOP = { external: 1, polyline: 2, outermost: 16 } as const;
const EDGE = { line: 1, arc: 2, ellipse: 3, spline: 4 } as const;
const ISLANDS = { alternate: 0, outermostOnly: 1, ignored: 2 } as const;

/** A HATCH, or an MPOLYGON, which is one with its boundary drawn. */
export function drawHatch(hatch: DxfRecord, pen: Pen): void {
  const { path } = pen;
  const isPolygon = hatch.type === 'MPOLYGON';
  const head = hatch.before(91);
  const boundary = hatch.after(91).before(75, 76, 78, 98);
  const tail = hatch.slice(boundary.to);
  const loops = filledLoops(boundary.split(92), tail.number(75));
  const writeLoops = (): void => loops.forEach((loop) => writeLoop(path, loop));
  pen.usePlaneOf(head, head.number(30));
  if (isPolygon) path.transform = multiply2(path.transform, placeAt(tail.number(11), tail.number(21)));

  const isGradient = tail.number(450) === 1;
  const isSolid = isGradient || head.number(isPolygon ? 71 : 70) === 1 || head.name(2) === 'SOLID';
  const pattern = isSolid ? [] : tail.split(53).flatMap((lines) => patternLines(lines, path.transform));
  writeLoops();
  if (!pen.builder.hasPath) pen.omit('with no boundary');
  else if (isSolid) pen.add(RECORD.fill, fillLook(tail, pen, isGradient, isPolygon));
  else if (pattern.length > 0) {
    const background = backgroundLook(hatch, pen);
    if (background) {
      pen.add(RECORD.fill, background);
      writeLoops();
    }
    if (!pen.builder.addHatch(pen.look.style, pattern)) pen.omit(OUT_OF_RANGE);
  } else if (!isPolygon) {
    pen.add(RECORD.outline);
    pen.omit('with no pattern');
  }
  if (isPolygon && !pen.builder.hasPath) writeLoops();
  pen.add();
  if (isGradient) pen.omissions.simplified.add('gradients are drawn in one colour');

  pen.describe(() => [
    ['Pattern', isGradient ? `Gradient ${tail.text(470)}`.trim() : head.text(2)],
    !isSolid && ['Pattern scale', tail.number(41, 1), 'number'],
    !isSolid && ['Pattern angle', tail.number(52), 'angle'],
    ['Loops', loops.length, 'number'],
    ...planeDetails(head, head.number(30)),
  ]);
}

/** Where the flags do not say which loops are outermost, all count. */
function filledLoops(loops: readonly Fields[], islands: number): readonly Fields[] {
  if (islands === ISLANDS.alternate) return loops;
  const flagged = (flags: number): Fields[] => loops.filter((loop) => loop.number(92) & flags);
  const innermost = islands === ISLANDS.ignored ? LOOP.external : LOOP.outermost;
  const isMarked = flagged(LOOP.external).length > 0 && flagged(innermost).length > 0;
  return isMarked ? flagged(LOOP.external | innermost) : loops;
}

function fillLook(tail: Fields, pen: Pen, isGradient: boolean, isPolygon: boolean): Look {
  if (!isGradient && !isPolygon) return pen.look;
  if (!tail.has(421)) return pen.inColor(tail.number(63, BY_BLOCK));
  return pen.looks.varied(pen.look, { color: trueColor(tail.number(421)) });
}

function backgroundLook(hatch: Fields, pen: Pen): Look | null {
  const color = packedColor(hatch.extended('HATCHBACKGROUNDCOLOR').number(1071), pen.look.layer.color);
  return color === null ? null : pen.looks.varied(pen.look, { color });
}

function writeLoop(path: PathWriter, loop: Fields): void {
  if (loop.number(92) & LOOP.polyline) return writeVertices(path, packedVertices(loop), true);
  const start = path.length;
  for (const edge of loop.split(72)) writeEdge(path, edge, path.length > start);
  if (path.length > start) path.close();
}

function writeEdge(path: PathWriter, edge: Fields, joined: boolean): void {
  const kind = edge.number(72);
  const [x, y] = [edge.number(10), edge.number(20)];
  if (kind === EDGE.line) {
    if (joined) path.joinTo(x, y);
    else path.moveTo(x, y);
    path.lineTo(edge.number(11), edge.number(21));
  } else if (kind === EDGE.arc || kind === EDGE.ellipse) {
    const major: Vec2 = kind === EDGE.arc ? [edge.number(40), 0] : [edge.number(11), edge.number(21)];
    const ratio = kind === EDGE.arc ? 1 : edge.number(40, 1);
    // A clockwise edge has its angles measured clockwise too, so it is an anticlockwise one in mirrored axes.
    const sense = edge.number(73, 1) === 0 ? -ratio : ratio;
    const [start, end] = [edge.number(50) * DEGREE, edge.number(51, 360) * DEGREE];
    // Unlike an ELLIPSE, an edge gives true angles and not parameters.
    const parameter = (angle: number): number =>
      Math.atan2(Math.sin(angle), Math.cos(angle) * Math.abs(ratio));
    const from = parameter(start);
    const sweep = sweepBetween(start, end) % TURN === 0 ? TURN : sweepBetween(from, parameter(end));
    path.ellipse([x, y], major, [-major[1] * sense, major[0] * sense], from, from + sweep, joined);
  } else if (kind === EDGE.spline) {
    const spline = {
      degree: edge.number(94, 3),
      isClosed: edge.number(74) === 1,
      knots: edge.numbers(40),
      weights: edge.numbers(42),
      controls: edge.points(10),
      fits: edge.points(11),
      tangents: [edge.point(12), edge.point(13)] as const,
    };
    writeSpline(path, spline, (point) => [point[0], point[1]], joined);
  }
}

/** The file has already turned and scaled the pattern, into the hatch's own plane. */
function patternLines(lines: Fields, toLayout: Affine2): HatchLines[] {
  const pattern = dashPattern(lines.numbers(49));
  const linear: Affine2 = [toLayout[0], toLayout[1], toLayout[2], toLayout[3], 0, 0];
  const angle = lines.number(53) * DEGREE;
  const [alongX, alongY] = apply2(linear, Math.cos(angle), Math.sin(angle));
  const stretch = Math.hypot(alongX, alongY);
  const [x, y] = apply2(toLayout, lines.number(43), lines.number(44));
  const offset = apply2(linear, lines.number(45), lines.number(46));
  const spacing = alongX * offset[1] - alongY * offset[0];
  if (!pattern || spacing === 0 || !Number.isFinite(x + y + spacing)) return [];
  return [
    {
      origin: [x + alongX * pattern.shift, y + alongY * pattern.shift],
      direction: [alongX / stretch, alongY / stretch],
      offset,
      dashes: pattern.dashes.map((length) => length * stretch),
    },
  ];
}
