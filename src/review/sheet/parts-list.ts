import { partNumberIn } from '../../model/properties';
import type { PartGroup } from './sheet-request';

export interface ListRow {
  /** Counted from 1; null for the row that sums up those for which there is no room. */
  readonly item: number | null;
  readonly name: string;
  /** '' where the file gives none. */
  readonly partNumber: string;
  readonly parts: readonly number[];
}

/** How exporters tell the instances of one part apart: "Bolt:2", "Bolt <2>", "Bolt.002". */
const INSTANCE_SUFFIX = /(:\d+|\s*<\d+>|\.\d{3})$/;

export function listRows(groups: readonly PartGroup[]): ListRow[] {
  return groups.map((group, index) => ({
    item: index + 1,
    name: nameOf(group),
    partNumber: group.properties.map(partNumberIn).find(Boolean) ?? '',
    parts: group.parts,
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

/** The name that the parts share, or else their shape's. */
function nameOf({ names, shapeName }: PartGroup): string {
  const stemOf = (name: string): string => name.replace(INSTANCE_SUFFIX, '');
  const [first, stem] = [names[0], stemOf(names[0])];
  // A lone "Shim 0.125" has no suffix, whatever it looks like.
  if (names.every((name) => name === first)) return stem === shapeName ? stem : first || shapeName;
  return (names.every((name) => stemOf(name) === stem) && stem) || shapeName || first;
}
