import { defaultsOf, withDefaults, type DensityData, type NamedDensity } from '../../bom/density-data';
import { newGuid } from '../../hash';
import type { ItemOf } from '../format';
import type { Scope } from '../naming/scope';
import { newItem } from '../review';
import type { Translation } from './link';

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
