import { defaultsOf, withDefaults, type DensityData, type NamedDensity } from '../bom/densities';
import type { ModelMeasurement, SheetMeasurement, StoredMeasurement } from '../measure/measurement';
import type { SavedView } from '../views/saved-views';
import { checkedViewpoint } from '../views/viewpoint';
import type { ItemOf } from './format';
import { newGuid } from './hash';
import type { Pair, Translation } from './link';
import { findPin, storePin } from './pins';
import { newItem, numbered } from './review';
import type { Scope } from './scope';
import { findViewpoint, storeViewpoint } from './viewpoints';

export const VIEWS: Translation<SavedView, ItemOf<'view'>> = {
  noun: 'view',
  keyOf: ({ id }) => id,
  read: (review, known) =>
    review
      .itemsOf('view')
      .sort((a, b) => a.order - b.order)
      .map((item) => ({
        item,
        live: known(item) ?? {
          id: item.id,
          name: item.name,
          viewpoint: checkedViewpoint(findViewpoint(review.scope, item).found),
          thumbnail: item.picture,
        },
      })),
  write(scope, { id, name, viewpoint, thumbnail: picture }, before) {
    if (before?.live.viewpoint === viewpoint) return { ...before.item, name, picture };
    return {
      type: 'view',
      ...(before?.item ?? { ...newItem(id, []), order: 0 }),
      files: scope.homes,
      name,
      viewpoint: storeViewpoint(scope, viewpoint),
      picture,
    };
  },
  arrange(items) {
    let last = -1;
    return items.map((item) => {
      if (item.order <= last) return { ...item, order: ++last };
      last = item.order;
      return item;
    });
  },
};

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
      anchor.part >= 0 && anchor.part < scope.model.parts.count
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

/** One setting of the densities for one file, so that two tabs can each change their own, and each file keeps its own. */
export interface DensityRow extends Required<NamedDensity> {
  readonly of: ItemOf<'density'>['of'];
}

export function rowsOf(data: DensityData): DensityRow[] {
  const rows = (of: DensityRow['of'], list: readonly NamedDensity[]): DensityRow[] =>
    list.map(({ name, density, file = 0 }) => ({ of, name, density, file }));
  return [
    ...rows('material', data.materials),
    ...rows('item', data.items),
    ...rows('rest', defaultsOf(data)),
  ];
}

export function densitiesOf(rows: readonly DensityRow[]): DensityData {
  const only = (kind: DensityRow['of']): DensityRow[] => rows.filter(({ of }) => of === kind);
  return withDefaults({ materials: only('material'), items: only('item') }, only('rest'));
}

/** One for each of the item's files that is open. */
export function densityRowsIn(scope: Scope, { of, name, density, files }: ItemOf<'density'>): DensityRow[] {
  return scope.models.flatMap((model, file) =>
    files.some((home) => scope.modelWith(home.file) === model)
      ? { of, name: of === 'rest' ? '' : name, density, file }
      : [],
  );
}

export const DENSITIES: Translation<DensityRow, ItemOf<'density'>> = {
  noun: 'density',
  keyOf: ({ of, name, file }) => `${file}:${of}:${name}`,
  read: (review) =>
    review
      .itemsOf('density')
      .sort((a, b) => Date.parse(a.modified) - Date.parse(b.modified))
      .flatMap((item) => densityRowsIn(review.scope, item).map((live) => ({ item, live }))),
  write: (scope, { file, ...setting }, before) => ({
    type: 'density',
    // An item that other files share stays as it is for them.
    ...(before?.item.files.length === 1 ? before.item : newItem(newGuid(), [scope.homes[file]])),
    ...setting,
  }),
};
