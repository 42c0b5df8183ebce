/** One that belongs to a set is named `Set.Name`, and has that set's name after its value. */
export type Property = readonly [name: string, value: string, set?: string];

/** Properties that are too many to read when a file is opened. */
export interface PropertySource {
  /** Rows that share a property get the same object for it, so that a search need test it only once. */
  propertiesOf(row: number): readonly Property[];
}

/**
 * A list of properties as JSON, or '' for none. One string a part crosses from a worker far faster than
 * objects do, and a search can scan it without parsing.
 */
export type PropertyText = string;

export function parseProperties(text: PropertyText): Property[] {
  return text === '' ? [] : (JSON.parse(text) as Property[]);
}

/** Flattens any JSON value. Nested names are joined with dots, and a list of plain values stays one row. */
export function toPropertyText(value: unknown, nameIfPlain: string): PropertyText {
  if (value === undefined || value === null) return '';
  const rows: Property[] = [];
  const isPlain = (item: unknown): boolean => typeof item !== 'object' || item === null;
  const pending: [string, unknown][] = [['', value]];
  for (let entry = pending.pop(); entry; entry = pending.pop()) {
    const [name, item] = entry;
    if (isPlain(item)) rows.push([name || nameIfPlain, String(item)]);
    else if (Array.isArray(item) && item.every(isPlain))
      rows.push([name || nameIfPlain, item.map(String).join(', ')]);
    else {
      const children = Object.entries(item as object).reverse();
      for (const [key, child] of children) pending.push([name ? `${name}.${key}` : key, child]);
    }
  }
  return rows.length > 0 ? JSON.stringify(rows) : '';
}

const PART_NUMBER = /(^|\.)part[ _-]?(number|no\.?)$/i;

/** '' where the properties give none. */
export function partNumberIn(text: PropertyText): string {
  // Parsing is slow, and most properties have no such name.
  return (
    (/part[ _-]?n/i.test(text) && parseProperties(text).find(([name]) => PART_NUMBER.test(name))?.[1]) || ''
  );
}
