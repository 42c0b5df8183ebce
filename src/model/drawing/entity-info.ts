import { degreesOf } from '../../geometry/angles';
import { ARC, circleRadius, LINE, MOVE, STEP_SIZE } from '../../geometry/flat/path';
import { isInsidePath, measurePath } from '../../geometry/flat/path-queries';
import { isEmptyRect, type Rect } from '../../geometry/flat/rect';
import { cssColor } from './colors';
import { INK, RECORD, recordsOfEntity, type Detail, type Drawing, type RecordRange } from './drawing';
import { boxOfRecords } from './extents';
import { stringAt } from './packed-strings';
import { textsOfEntities } from './text-selection';

export interface EntityName {
  readonly handle: string;
  readonly type: string;
  readonly layer: string;
}

/** In drawing units, and degrees. */
export interface EntityMeasure {
  readonly label: string;
  readonly value: string | number | readonly number[];
  readonly kind: 'length' | 'area' | 'angle' | 'number' | 'text';
}

export interface EntityInfo extends EntityName {
  readonly id: number;
  readonly layout: string;
  /** Where all of it is drawn alike. A `color` of null follows the paper, and a `weight` is in millimetres. */
  readonly style: {
    readonly color: string | null;
    readonly linetype: string;
    readonly weight: number;
  } | null;
  readonly box: Rect | null;
  readonly geometry: readonly EntityMeasure[];
  readonly attributes: readonly (readonly [tag: string, value: string])[];
  readonly texts: readonly string[];
}

/** The kinds of entity that are one line, and so have a length. */
const CURVES = new Set(['LINE', 'ARC', 'CIRCLE', 'ELLIPSE', 'SPLINE', 'POLYLINE', 'LWPOLYLINE']);

const SIZES = new Set(['Length', 'Perimeter', 'Area', 'Semi-axes']);
/** Which of a hatch's loops are holes takes a test of every pair. */
const MOST_LOOPS = 500;

function detailsOf({ entities }: Drawing, id: number): Detail[] {
  return JSON.parse(stringAt(entities.details, id) || '[]') as Detail[];
}

export function nameOfEntity({ entities, types, layers }: Drawing, id: number): EntityName {
  return {
    handle: stringAt(entities.handle, id),
    type: types[entities.type[id]],
    layer: layers[entities.layer[id]].name,
  };
}

export function assertEntity({ entities }: Drawing, id: number): void {
  if (!Number.isInteger(id) || id < 0 || id >= entities.count)
    throw new RangeError(`There is no entity with the id ${id}.`);
}

export function describeEntity(drawing: Drawing, id: number): EntityInfo {
  assertEntity(drawing, id);
  const name = nameOfEntity(drawing, id);
  const range = recordsOfEntity(drawing, id);
  const details = detailsOf(drawing, id);
  const stated = details.flatMap(([label, value, kind]): EntityMeasure[] =>
    kind === 'attribute' ? [] : [{ label, value, kind: kind ?? 'text' }],
  );
  // What does not lie flat on the sheet is longer than it is drawn.
  const isFlat = !stated.some(({ label }) => label.startsWith('True '));
  const derived = measuresOf(drawing, name.type, range)
    .filter(({ label }) => !stated.some((each) => each.label === label))
    .map((each) => (isFlat || !SIZES.has(each.label) ? each : { ...each, label: `${each.label} as drawn` }));
  const box = boxOfRecords(drawing, range, new Uint8Array(drawing.styles.length).fill(1));
  return {
    ...name,
    id,
    layout: drawing.layouts.find(({ endEntity }) => id < endEntity)!.name,
    style: sharedStyle(drawing, range),
    box: isEmptyRect(box) ? null : box,
    geometry: [...derived, ...stated],
    attributes: details.flatMap(([tag, value, kind]) =>
      kind === 'attribute' ? [[tag, value] as const] : [],
    ),
    texts: textsOfEntities(drawing, [id]),
  };
}

function sharedStyle(
  { records, styles }: Drawing,
  { firstRecord, endRecord }: RecordRange,
): EntityInfo['style'] {
  const used = new Set(records.style.subarray(firstRecord, endRecord));
  if (used.size !== 1) return null;
  const { color, linetype, weight } = styles[records.style[firstRecord]];
  return { color: color === INK ? null : cssColor(color), linetype, weight };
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
  const path = curveOf(drawing, drawing.types[drawing.entities.type[id]], recordsOfEntity(drawing, id));
  return path && measurePath(path, 0, path.length).length;
}

function measuresOf(drawing: Drawing, type: string, range: RecordRange): EntityMeasure[] {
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
