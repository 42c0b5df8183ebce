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

/** The value of the first property that passes a test. Without escapes every quote is a delimiter, and no parsing is needed. */
export function findProperty(
  text: PropertyText,
  test: (name: string, value: string) => boolean,
): string | undefined {
  if (text.includes('\\')) return parseProperties(text).find(([name, value]) => test(name, value))?.[1];
  for (let start = text.indexOf('"'); start >= 0;) {
    const nameEnd = text.indexOf('"', start + 1);
    const valueStart = text.indexOf('"', nameEnd + 1) + 1;
    let end = text.indexOf('"', valueStart);
    const value = text.slice(valueStart, end);
    if (test(text.slice(start + 1, nameEnd), value)) return value;
    const hasSet = text[end + 1] === ',' && text[end + 2] === '"';
    if (hasSet) end = text.indexOf('"', end + 3);
    start = text.indexOf('"', end + 1);
  }
  return undefined;
}

/** Names stop growing here, or together they would grow with the square of the nesting. */
const LONGEST_PREFIX = 200;

/** Flattens any JSON value. Nested names are joined with dots, and a list of plain values stays one row. */
export function toPropertyText(value: unknown, nameIfPlain: string): PropertyText {
  if (value === undefined || value === null) return '';
  const rows: Property[] = [];
  const isPlain = (item: unknown): boolean => typeof item !== 'object' || item === null;
  // A list of its own, since a file may nest deeper than calls can.
  const open = [{ prefix: '', item: { '': value } as Record<string, unknown>, keys: [''], next: 0 }];
  while (open.length > 0) {
    const top = open[open.length - 1];
    if (top.next === top.keys.length) {
      open.pop();
      continue;
    }
    const key = top.keys[top.next++];
    const item = top.item[key];
    const name = top.prefix.length > LONGEST_PREFIX ? top.prefix : top.prefix ? `${top.prefix}.${key}` : key;
    if (isPlain(item)) rows.push([name || nameIfPlain, String(item)]);
    else if (Array.isArray(item) && item.every(isPlain))
      rows.push([name || nameIfPlain, item.map(String).join(', ')]);
    else
      open.push({
        prefix: name,
        item: item as Record<string, unknown>,
        keys: Object.keys(item as object),
        next: 0,
      });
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
