import { DEGREE, TURN } from '../../../geometry/angles';
import type { Vec2 } from '../../../geometry/flat/affine2';
import { add, cross, distance, length, scale, type Vec3 } from '../../../geometry/vec3';
import { RECORD } from '../../../model/drawing/drawing';
import type { DxfRecord } from '../groups/fields';
import { isTilted, planeDetails, pointDetail } from './details';
import { normalOf } from './object-axes';
import type { Pen } from './pen';

/** In radians. A file's 2π often has few digits. */
const SAME_ANGLE = 1e-9;

/** The anticlockwise sweep between two angles. It is a whole turn if they differ by whole turns, and 0 if equal. */
export function sweepBetween(from: number, to: number): number {
  if (from === to) return 0;
  if (Math.abs(to - from - TURN) < 1e-6) return TURN;
  const sweep = to - from - Math.floor((to - from) / TURN) * TURN;
  return sweep < SAME_ANGLE && Math.abs(to - from) > Math.PI ? TURN : sweep;
}

/** Most entities are lines, so this reads its groups in one pass. */
export function drawLine({ codes, values, from, to }: DxfRecord, pen: Pen): void {
  const start: [number, number, number] = [0, 0, 0];
  const end: [number, number, number] = [0, 0, 0];
  for (let at = from; at < to; at++) {
    const code = codes[at];
    if (code === 10 || code === 20 || code === 30) start[code / 10 - 1] = values[at];
    else if (code === 11 || code === 21 || code === 31) end[(code - 11) / 10] = values[at];
  }
  pen.line(start, end);
  pen.add();
  if (start[2] !== 0 || end[2] !== 0) describeHeights(pen, start, end);
}

function describeHeights(pen: Pen, start: Vec3, end: Vec3): void {
  if (start[2] === end[2]) return pen.describe(() => [['Elevation', start[2], 'length']]);
  pen.describe(() => [
    ['Start and end z', [start[2], end[2]], 'length'],
    ['True length', distance(start, end), 'length'],
  ]);
}

/** A CIRCLE or an ARC. */
export function drawArc(arc: DxfRecord, pen: Pen): void {
  const radius = Math.abs(arc.number(40));
  const elevation = arc.number(30) || arc.number(38);
  const from = arc.type === 'ARC' ? arc.number(50) * DEGREE : 0;
  const sweep = arc.type === 'ARC' ? sweepBetween(from, arc.number(51, 360) * DEGREE) : TURN;
  pen.usePlaneOf(arc, elevation);
  pen.path.arc(arc.number(10), arc.number(20), radius, from, from + sweep);
  pen.add();
  if (elevation !== 0 || arc.has(210))
    pen.describe(() => [
      isTilted(normalOf(arc)) && ['True radius', radius, 'length'],
      isTilted(normalOf(arc)) && ['True length', radius * sweep, 'length'],
      ...planeDetails(arc, elevation),
    ]);
}

export function drawEllipse(ellipse: DxfRecord, pen: Pen): void {
  const centre = ellipse.point(10);
  const major = ellipse.point(11);
  const normal = normalOf(ellipse);
  const minor = scale(cross(normal, major), ellipse.number(40, 1));
  const from = ellipse.number(41);
  const sweep = sweepBetween(from, ellipse.number(42, TURN)) || TURN;
  pen.useLayout();
  pen.path.ellipse(pen.project(centre), pen.project(major, 0), pen.project(minor, 0), from, from + sweep);
  pen.add();
  if (!isTilted(normal)) return pen.describe(() => [centre[2] !== 0 && ['Elevation', centre[2], 'length']]);
  pen.describe(() => [
    ['True semi-axes', [length(major), length(minor)], 'length'],
    ['Normal', normal, 'number'],
  ]);
}

/** A SOLID or a TRACE, whose corners come in zigzag order. */
export function drawSolid(solid: DxfRecord, pen: Pen): void {
  const corner = (code: number): Vec2 => [solid.number(code), solid.number(code + 10)];
  pen.usePlaneOf(solid, solid.number(30));
  pen.path.polyline([corner(10), corner(11), corner(solid.has(13) ? 13 : 12), corner(12)], true);
  pen.add(RECORD.fill);
  pen.describe(() => planeDetails(solid, solid.number(30)));
}

/** A RAY or an XLINE. */
export function drawEndless(line: DxfRecord, pen: Pen): void {
  const [base, direction] = [line.point(10), line.point(11)];
  const isEndOn = pen.project(direction, 0).every((part) => part === 0);
  pen.wire(isEndOn ? [base] : [base, add(base, direction)]);
  pen.add(isEndOn ? RECORD.point : line.type === 'RAY' ? RECORD.ray : RECORD.xline);
  pen.describe(() => [pointDetail('Base point', base), ['Direction', direction, 'number']]);
}
