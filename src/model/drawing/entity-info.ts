import { isEmptyRect, type Rect } from '../../geometry/flat/rect';
import { cssColor } from '../color';
import { INK, recordsOfEntity, type Drawing, type RecordRange } from './drawing';
import { detailsOf, measuresOfEntity, type EntityMeasure } from './entity-measures';
import { boxOfRecords } from './extents';
import { stringAt } from './packed-strings';
import { textsOfEntities } from './text-selection';

export interface EntityName {
  readonly handle: string;
  readonly type: string;
  readonly layer: string;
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

  const range = recordsOfEntity(drawing, id);
  const box = boxOfRecords(drawing, range, new Uint8Array(drawing.styles.length).fill(1));
  return {
    ...nameOfEntity(drawing, id),
    id,
    layout: drawing.layouts.find(({ endEntity }) => id < endEntity)!.name,
    style: sharedStyle(drawing, range),
    box: isEmptyRect(box) ? null : box,
    geometry: measuresOfEntity(drawing, id),
    attributes: detailsOf(drawing, id).flatMap(([tag, value, kind]) =>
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
