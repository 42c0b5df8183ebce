import type { Model } from '../../model/model';
import { atOnce } from '../../model/steps';
import { groupItems } from '../bom/items';

export interface ListRow {
  /** Counted from 1; null for the row that sums up those for which there is no room. */
  readonly item: number | null;
  readonly name: string;
  /** '' where the file gives none. */
  readonly partNumber: string;
  readonly parts: readonly number[];
}

/** The items of the bill of materials, for the parts that own some meshes. */
export function listRows(model: Model, owners: Uint32Array): ListRow[] {
  return atOnce(groupItems(model, [...new Set(owners)])).map(({ name, facts, parts }, index) => ({
    item: index + 1,
    name,
    partNumber: facts.partNumber,
    parts,
  }));
}

/** No more than `room` rows. If there are more, the last one says so and stands for all the rest. */
export function fitRows(rows: readonly ListRow[], room: number): readonly ListRow[] {
  if (rows.length <= room) return rows;
  const rest = rows.slice(room - 1);
  const name = `${rest.length.toLocaleString('en')} more items, not listed`;
  return [
    ...rows.slice(0, room - 1),
    { item: null, name, partNumber: '', parts: rest.flatMap((row) => row.parts) },
  ];
}
