import { hasPart } from '../../../model/model';
import { newGuid } from '../../hash';
import type { ModelMeasurement, SheetMeasurement, StoredMeasurement } from '../../measure/measurement';
import type { ItemOf } from '../format';
import type { Scope } from '../naming/scope';
import { numbered } from '../numbering';
import { findPin, storePin } from '../pins';
import { newItem } from '../review';
import type { Pair, Translation } from './link';

type MeasurementItem = ItemOf<'measurement' | 'sheet-measurement'>;

function readMeasurement(scope: Scope, item: MeasurementItem, id: number): StoredMeasurement {
  if (item.type === 'measurement') {
    const anchors = item.anchors.map((anchor) => ({ snap: anchor.snap, ...findPin(scope, anchor) }));
    return { id, kind: item.kind, anchors, value: item.value };
  }
  const { layout, unit } = item.sheet;
  // The drawing may be open under another name. A sheet of the model has its own.
  const home = scope.fileWith(item.files[0].file)?.record;
  const drawing = home?.signature.kind === 'drawing' ? home.name : item.sheet.drawing;
  return { id, kind: item.kind, sheet: { drawing, layout, unit }, anchors: item.anchors };
}

function writeOnModel(
  scope: Scope,
  { id, kind, anchors, value }: ModelMeasurement,
  before: Pair<StoredMeasurement, MeasurementItem> | undefined,
): MeasurementItem {
  const earlier = before?.item.type === 'measurement' ? before.item.anchors : [];
  return {
    type: 'measurement',
    ...commonOf(before, scope.homes),
    number: id,
    kind,
    anchors: anchors.flatMap((anchor, at) =>
      hasPart(scope.model, anchor.part)
        ? { snap: anchor.snap, ...storePin(scope, anchor) }
        : (earlier[at] ?? {
            snap: anchor.snap,
            part: { file: scope.homes[0].file, path: [''], centre: anchor.at },
            at: anchor.at,
          }),
    ),
    value,
  };
}

function writeOnSheet(
  scope: Scope,
  { id, kind, sheet: { drawing, layout, unit }, anchors }: SheetMeasurement,
  before: Pair<StoredMeasurement, MeasurementItem> | undefined,
): MeasurementItem {
  // A sheet that was made from the model is no file, and goes with the model.
  const record = scope.drawings.find(({ source }) => source.name === drawing)?.record;
  return {
    type: 'sheet-measurement',
    ...commonOf(before, record ? [{ file: record.key }] : scope.homes),
    number: id,
    kind,
    sheet: { drawing, layout, unit },
    anchors: anchors.map(({ snap, at, line, arc, toLayout }) => ({
      snap,
      at,
      ...(line && { line }),
      ...(arc && { arc }),
      ...(toLayout && { toLayout }),
    })),
  };
}

function commonOf(
  before: Pair<unknown, MeasurementItem> | undefined,
  homes: MeasurementItem['files'],
): ReturnType<typeof newItem> {
  const fresh = newItem(newGuid(), homes);
  return before ? { ...fresh, id: before.item.id, created: before.item.created } : fresh;
}

export const MEASUREMENTS: Translation<StoredMeasurement, MeasurementItem> = {
  noun: 'measurement',
  keyOf: ({ id }) => id,
  read: (review, known) =>
    [...numbered(review.itemsOf('measurement', 'sheet-measurement'))].map(([item, id]) => ({
      item,
      live: known(item)?.id === id ? known(item)! : readMeasurement(review.scope, item, id),
    })),
  write: (scope, live, before) =>
    'sheet' in live ? writeOnSheet(scope, live, before) : writeOnModel(scope, live, before),
};
