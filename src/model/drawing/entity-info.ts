import { ARC, circleRadius, LINE, MOVE, STEP_SIZE, TURN } from '../../geometry/flat/path';
import { measurePath } from '../../geometry/flat/path-queries';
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
  const details = JSON.parse(stringAt(drawing.entities.details, id) || '[]') as Detail[];
  const stated = details.flatMap(([label, value, kind]): EntityMeasure[] =>
    kind === 'attribute' ? [] : [{ label, value, kind: kind ?? 'text' }],
  );
  const derived = measuresOf(drawing, name.type, range).filter(
    ({ label }) => !stated.some((each) => each.label === label),
  );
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

/** Of lines, arcs and the like; null for what has no length. */
export function lengthOfEntity(drawing: Drawing, id: number): number | null {
  const path = curveOf(drawing, drawing.types[drawing.entities.type[id]], recordsOfEntity(drawing, id));
  return path && measurePath(path, 0, path.length).length;
}

function measuresOf(drawing: Drawing, type: string, range: RecordRange): EntityMeasure[] {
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

function bearing(dx: number, dy: number): number {
  return ((Math.atan2(dy, dx) / TURN) * 360 + 360) % 360;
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
      : { label: 'Sweep', value: (Math.abs(to - from) / TURN) * 360, kind: 'angle' },
  ];
}
