import { TURN } from '../../../geometry/angles';
import type { Vec2 } from '../../../geometry/flat/affine2';
import { ARC, circleRadius, LINE, MOVE, STEP_SIZE } from '../../../geometry/flat/path';
import { RECORD, TEXT_FLAGS, type Drawing, type RecordRange } from '../../../model/drawing/drawing';
import { runOf } from '../../../model/drawing/text-metrics';
import { asOneLine } from '../../../model/plain-text';
import { point, type Group, type GroupWriter } from './group-writer';
import { colorGroups, TEXT_STYLES } from './tables';

const DEGREES = 360 / TURN;

/** Starts an entity in the present record's style, and writes its own groups. */
type Emit = (type: string, subclass: string, ...groups: Group[]) => void;

/** Writes records as plain entities in the block record `owner`. */
export function writeEntities(
  out: GroupWriter,
  drawing: Drawing,
  { firstRecord, endRecord }: RecordRange,
  owner: string,
): void {
  const { kind, style, start, paths } = drawing.records;
  for (let record = firstRecord, end = record; record < endRecord; record = end) {
    // A long line is kept as several records, of which only the first starts with a move.
    do end++;
    while (end < endRecord && paths[start[end]] !== MOVE);
    const path = paths.subarray(start[record], start[end]);
    const { layer, color, weight } = drawing.styles[style[record]];
    const emit: Emit = (type, subclass, ...groups) => {
      out.object(type, owner);
      out.write([100, 'AcDbEntity'], [8, drawing.layers[layer].name], ...colorGroups(color));
      if (weight > 0) out.write([370, Math.round(weight * 100)]);
      out.write([100, subclass], ...groups);
    };
    if (kind[record] === RECORD.stroke) writeStroke(out, emit, path);
    else if (kind[record] === RECORD.fill) writeSolid(emit, path);
    else if (kind[record] === RECORD.text) writeText(emit, drawing, record);
    // A sheet's masks hide nothing. They are only there to be clicked.
    else if (kind[record] !== RECORD.mask) throw beyondSheets();
  }
}

function writeStroke(out: GroupWriter, emit: Emit, path: Float64Array): void {
  let points: Vec2[] = [];
  for (let at = 0; at < path.length; at += STEP_SIZE[path[at]]) {
    if (path[at] !== LINE) {
      writePolyline(out, emit, points);
      points = [];
      if (path[at] !== MOVE) writeArc(emit, path, at);
    }
    const next = at + STEP_SIZE[path[at]];
    points.push([path[next - 2], path[next - 1]]);
  }
  writePolyline(out, emit, points);
}

function writePolyline(out: GroupWriter, emit: Emit, points: readonly Vec2[]): void {
  if (points.length < 2) return;
  const [first, last] = [points[0], points.at(-1)!];
  if (points.length === 2) return emit('LINE', 'AcDbLine', ...point(10, ...first), ...point(11, ...last));
  const isClosed = first[0] === last[0] && first[1] === last[1];
  const vertices = isClosed ? points.slice(0, -1) : points;
  emit('LWPOLYLINE', 'AcDbPolyline', [90, vertices.length], [70, Number(isClosed)]);
  for (const vertex of vertices) out.write(...point(10, ...vertex));
}

function writeArc(emit: Emit, path: Float64Array, at: number): void {
  const radius = path[at] === ARC ? circleRadius(path, at) : 0;
  if (radius === 0) throw beyondSheets();
  const [x, y, ux, uy, vx, vy, from, to] = path.subarray(at + 1);
  const circle: Group[] = [...point(10, x, y), [40, radius]];
  if (Math.abs(to - from) >= TURN) return emit('CIRCLE', 'AcDbCircle', ...circle);
  // DXF's arcs all run anticlockwise from the x axis.
  const [start, end] = [from, to]
    .map((angle) => Math.atan2(uy, ux) + angle * Math.sign(ux * vy - uy * vx))
    .sort((a, b) => a - b)
    .map((angle) => (angle - Math.floor(angle / TURN) * TURN) * DEGREES);
  emit('ARC', 'AcDbCircle', ...circle, [100, 'AcDbArc'], [50, start], [51, end]);
}

/** An arrowhead: a move and three lines. A triangular SOLID repeats its third corner. */
function writeSolid(emit: Emit, path: Float64Array): void {
  if (path.length !== 4 * STEP_SIZE[LINE]) throw beyondSheets();
  const corners = [0, 1, 2, 2].map((step) => step * STEP_SIZE[LINE]);
  emit(
    'SOLID',
    'AcDbTrace',
    ...corners.flatMap((at, corner) => point(10 + corner, path[at + 1], path[at + 2])),
  );
}

function writeText(emit: Emit, drawing: Drawing, record: number): void {
  const { text, flags, frame } = runOf(drawing, record);
  const [alongX, alongY, upX, upY, x, y] = frame;
  emit(
    'TEXT',
    'AcDbText',
    ...point(10, x, y),
    [40, Math.hypot(upX, upY)],
    [1, escapeText(text)],
    [50, Math.atan2(alongY, alongX) * DEGREES],
    [7, flags & TEXT_FLAGS.bold ? TEXT_STYLES.bold : TEXT_STYLES.regular],
    [100, 'AcDbText'],
  );
}

/** A line break would end the group. `%%`, `^`, `\U+` and `\M+` would each start a code. */
function escapeText(text: string): string {
  return asOneLine(text)
    .replace(/%{2,}/g, (run) => '%%037'.repeat(run.length))
    .replaceAll('^', '^ ')
    .replace(/\\+(?=[UM]\+)/gi, (run) => '\\U+005C'.repeat(run.length));
}

function beyondSheets(): Error {
  return new Error('Only a sheet that was made from the model can be written as DXF.');
}
