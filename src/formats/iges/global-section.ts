import { lengthUnitName } from '../../model/units';
import { damaged } from '../import-error';
import { wholeText } from '../limits';

export interface GlobalSection {
  /** The file as plain 80-column lines, which is all that Open CASCADE reads. */
  readonly text: Uint8Array;
  readonly unit: string;
  readonly facts: Readonly<Record<string, string>>;
}

/** Metres, by the unit's flag. Flag 3 gives the unit by its name instead. */
const UNITS: Partial<Record<string, number>> = {
  1: 0.0254,
  2: 0.001,
  4: 0.3048,
  5: 1609.344,
  6: 1,
  7: 1000,
  8: 2.54e-5,
  9: 1e-6,
  10: 0.01,
  11: 2.54e-8,
  IN: 0.0254,
  INCH: 0.0254,
  MM: 0.001,
  FT: 0.3048,
  M: 1,
  CM: 0.01,
};
/** By their places in the section, from 0. */
const FACTS = { Product: 2, System: 4, Exporter: 5, Date: 17, Author: 20, Organisation: 21 };
const [UNIT_FLAG, UNIT_NAME] = [13, 14];
const SECTION_COLUMN = 72;

/** Checks that an IGES file is whole, and reads what it says of itself. */
export function readGlobalSection(bytes: Uint8Array): GlobalSection {
  // Columns count bytes, so any letter beyond ASCII must stay one byte wide.
  const lines = wholeText(bytes, 'iso-8859-1')
    .replace(/^ï»¿/, '')
    .split(/\r\n?|\n/)
    .flatMap((line) => line.match(/.{73,80}/g) ?? []);
  const section = (letter: string): string[] => lines.filter((line) => line[SECTION_COLUMN] === letter);
  if (section('G').length === 0) throw damaged('it has no IGES global section');
  const [ending] = section('T');
  if (!ending) throw damaged('it is cut short');
  for (const [, letter, count] of ending.slice(0, 32).matchAll(/([DP]) *(\d+)/g)) {
    if (section(letter).length < Number(count))
      throw damaged(`it has only ${section(letter).length} of its ${Number(count)} “${letter}” lines`);
  }

  const fields = splitFields(
    section('G')
      .map((line) => line.slice(0, SECTION_COLUMN))
      .join(''),
  );
  const metres = UNITS[Number(fields[UNIT_FLAG] || 1)] ?? UNITS[fields[UNIT_NAME]?.toUpperCase()] ?? 0.001;
  const facts = Object.entries(FACTS).flatMap(([name, at]) =>
    fields[at] ? [[name, fields[at]] as const] : [],
  );
  const text = new TextEncoder().encode(`${lines.join('\n').replace(/[^\0-\x7f]/g, '?')}\n`);
  return { text, unit: lengthUnitName(metres), facts: Object.fromEntries(facts) };
}

/** A string is written as its length, an H, and its text, which may hold the delimiter. */
function splitFields(text: string): string[] {
  const delimiter = /^\s*1H(.)/.exec(text)?.[1] ?? ',';
  const fields: string[] = [];
  for (let at = 0; at < text.length;) {
    const counted = /^\s*(\d+)H/.exec(text.slice(at, at + 80));
    const start = at + (counted?.[0].length ?? 0);
    const next = text.indexOf(delimiter, start + Number(counted?.[1] ?? 0));
    const end = next < 0 ? text.length : next;
    fields.push(text.slice(start, counted ? start + Number(counted[1]) : end).trim());
    at = end + 1;
  }
  return fields;
}
