import { degreesOf } from '../../geometry/angles';
import { ARC, circleRadius, LINE, MOVE, STEP_SIZE } from '../../geometry/flat/path';
import { isInsidePath, measurePath } from '../../geometry/flat/path-queries';
import {
  RECORD,
  recordsOfEntity,
  typeOfEntity,
  type Detail,
  type Drawing,
  type RecordRange,
} from './drawing';
import { stringAt } from './packed-strings';

/** In drawing units, and degrees. */
export interface EntityMeasure {
  readonly label: string;
  readonly value: string | number | readonly number[];
  readonly kind: 'length' | 'area' | 'angle' | 'number' | 'text';
}

/** The kinds of entity that are one line, and so have a length. */
const CURVES = new Set(['LINE', 'ARC', 'CIRCLE', 'ELLIPSE', 'SPLINE', 'POLYLINE', 'LWPOLYLINE']);

const SIZES = new Set(['Length', 'Perimeter', 'Area', 'Semi-axes']);

/** Which of a hatch's loops are holes takes a test of every pair. */
const MOST_LOOPS = 500;

export function detailsOf({ entities }: Drawing, id: number): Detail[] {
  return JSON.parse(stringAt(entities.details, id) || '[]') as Detail[];
}

/** What its records show, and then what the file states. */
export function measuresOfEntity(drawing: Drawing, id: number): EntityMeasure[] {
  const stated = detailsOf(drawing, id).flatMap(([label, value, kind]): EntityMeasure[] =>
    kind === 'attribute' ? [] : [{ label, value, kind: kind ?? 'text' }],
  );
  // What does not lie flat on the sheet is longer than it is drawn.
  const isFlat = !stated.some(({ label }) => label.startsWith('True '));
  const derived = measuresAsDrawn(drawing, typeOfEntity(drawing, id), recordsOfEntity(drawing, id))
    .filter(({ label }) => !stated.some((each) => each.label === label))
    .map((each) => (isFlat || !SIZES.has(each.label) ? each : { ...each, label: `${each.label} as drawn` }));
  return [...derived, ...stated];
}

/** The path of an entity that is one line; null for any other. A wide polyline has areas beside its centre line. */
function curveOf(
  { records }: Drawing,
  type: string,
  { firstRecord, endRecord }: RecordRange,
): Float64Array | null {
  const kinds = records.kind.subarray(firstRecord, endRecord);
  const [first, last] = [kinds.indexOf(RECORD.stroke), kinds.lastIndexOf(RECORD.stroke)];
  const isOneLine =
    CURVES.has(type) && first >= 0 && kinds.subarray(first, last).every((kind) => kind === RECORD.stroke);
  return isOneLine
    ? records.paths.subarray(records.start[firstRecord + first], records.start[firstRecord + last + 1])
    : null;
}

/** The true length of a line, an arc or the like; null for what has none, or none that is known. */
export function lengthOfEntity(drawing: Drawing, id: number): number | null {
  const inSpace = detailsOf(drawing, id).filter(([label]) => label.startsWith('True '));
  const stated = inSpace.find(([label]) => label === 'True length')?.[1];
  if (inSpace.length > 0) return typeof stated === 'number' ? stated : null;
  const path = curveOf(drawing, typeOfEntity(drawing, id), recordsOfEntity(drawing, id));
  return path && measurePath(path, 0, path.length).length;
}

function measuresAsDrawn(drawing: Drawing, type: string, range: RecordRange): EntityMeasure[] {
  if (type === 'HATCH' && range.endRecord === range.firstRecord + 1)
    return hatchMeasures(drawing, range.firstRecord);
  const path = curveOf(drawing, type, range);
  if (!path) return [];
  const verbs: number[] = [];
  for (let at = STEP_SIZE[MOVE]; at < path.length; at += STEP_SIZE[path[at]]) verbs.push(path[at]);
  const [start, end] = [
    [path[1], path[2]],
    [path.at(-2)!, path.at(-1)!],
  ];
  const { length, area } = measurePath(path, 0, path.length);
  const isClosed =
    Math.hypot(end[0] - start[0], end[1] - start[1]) <= length * 1e-9 && !verbs.includes(MOVE) && length > 0;
  const only = verbs.length === 1 ? verbs[0] : null;
  const measures: (EntityMeasure | false)[] = [
    ...(only === ARC ? arcMeasures(path, isClosed) : []),
    !isClosed && { label: 'Start', value: start, kind: 'length' },
    !isClosed && { label: 'End', value: end, kind: 'length' },
    { label: isClosed ? 'Perimeter' : 'Length', value: length, kind: 'length' },
    only === LINE && { label: 'Angle', value: bearing(end[0] - start[0], end[1] - start[1]), kind: 'angle' },
    isClosed && { label: 'Area', value: Math.abs(area), kind: 'area' },
    type.endsWith('POLYLINE') && {
      label: 'Segments',
      value: verbs.filter((verb) => verb !== MOVE).length,
      kind: 'number',
    },
  ];
  return measures.filter((measure) => measure !== false);
}

function hatchMeasures({ records: { paths, start } }: Drawing, record: number): EntityMeasure[] {
  const ends: number[] = [];
  for (let at = start[record]; at < start[record + 1]; at += STEP_SIZE[paths[at]])
    if (paths[at] === MOVE) ends.push(at);
  if (ends.length > MOST_LOOPS) return [];
  const loops = ends.map((from, at) => [from, ends[at + 1] ?? start[record + 1]]);
  const areas = loops.map(([from, to]) => Math.abs(measurePath(paths, from, to).area));
  const signed = loops.map(([own], loop) => {
    const around = loops.filter(
      ([from, to], other) =>
        areas[other] > areas[loop] && isInsidePath(paths, from, to, [paths[own + 1], paths[own + 2]]),
    );
    return around.length % 2 === 0 ? areas[loop] : -areas[loop];
  });
  return [{ label: 'Area', value: signed.reduce((sum, area) => sum + area, 0), kind: 'area' }];
}

function bearing(dx: number, dy: number): number {
  return (degreesOf(Math.atan2(dy, dx)) + 360) % 360;
}

function arcMeasures(path: Float64Array, isWhole: boolean): EntityMeasure[] {
  const at = STEP_SIZE[MOVE];
  const [x, y, ux, uy, vx, vy, from, to] = path.subarray(at + 1);
  const radius = circleRadius(path, at);
  const centre: EntityMeasure = { label: 'Centre', value: [x, y], kind: 'length' };
  if (radius === 0) {
    // The sum and the difference of the semi-axes.
    const [sum, difference] = [Math.hypot(ux + vy, uy - vx), Math.hypot(ux - vy, uy + vx)].sort(
      (a, b) => b - a,
    );
    return [
      centre,
      { label: 'Semi-axes', value: [(sum + difference) / 2, (sum - difference) / 2], kind: 'length' },
    ];
  }
  return [
    centre,
    { label: 'Radius', value: radius, kind: 'length' },
    isWhole
      ? { label: 'Diameter', value: 2 * radius, kind: 'length' }
      : { label: 'Sweep', value: degreesOf(Math.abs(to - from)), kind: 'angle' },
  ];
}
