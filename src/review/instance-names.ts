/** The numbers by which exporters and people tell the instances of one part apart, and names without them. */

/** How exporters tell the instances of one part apart: "Bolt:2", "Bolt <2>", "Bolt (2)", "Bolt.002". */
const INSTANCE_SUFFIX = /(:\d+|\s*<\d+>| \(\d+\)|\.\d{3})$/;
/** How people do: "Rafter-12", "Rafter 12". */
const SERIAL_NUMBER = /[ _.#-]?\d{1,12}$/;
/** What exporters call things that have no name, once its number is gone. */
const GENERIC_STEM = /^(|node|mesh|scene|root|object|part|body|solid|group|assembly|default|compound)$/i;
/** A copy of a copy has several in brackets. */
const LAST_NUMBER = /( ?\(\d+\))+$|[ _.#:<(-]*\d+[>)]?$/;
const MARKS = ' _.#:<>()-';

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/** Exporters put one of these for another, as their formats allow. */
export const withPlainSeparators = (name: string): string => name.replace(/[ _-]/g, ' ');

/** Without an exporter's number, and with any that a person gave it. */
export function stemOf(name: string): string {
  return name.replace(INSTANCE_SUFFIX, '');
}

/** Without either. */
export function unnumbered(name: string): string {
  return stemOf(name).replace(SERIAL_NUMBER, '');
}

/** Without any numbers that end it, however many: "bolt" of `bolt:3`, `bolt<3>`, `bolt_3` or `bolt003`. */
export function bareName(name: string): string {
  let end = name.length;
  while (end > 0 && (isDigit(name.charCodeAt(end - 1)) || MARKS.includes(name[end - 1]))) end--;
  return name.slice(0, end);
}

export function isGenericName(name: string): boolean {
  return GENERIC_STEM.test(bareName(name));
}

/** The usual case, seen without making a string. */
function differInLastDigits(a: string, b: string): boolean {
  let endA = a.length;
  let endB = b.length;
  while (isDigit(a.charCodeAt(endA - 1))) endA--;
  while (isDigit(b.charCodeAt(endB - 1))) endB--;
  if (endA !== endB) return false;
  while (endA > 0 && a.charCodeAt(endA - 1) === b.charCodeAt(endA - 1)) endA--;
  return endA === 0;
}

/** Whether two names differ at most by the number of an instance. */
export function isRenumbered(oldName: string, newName: string): boolean {
  if (differInLastDigits(oldName, newName)) return true;
  const [before, after] = [withPlainSeparators(oldName), withPlainSeparators(newName)];
  const [a, b] = [before.replace(LAST_NUMBER, ''), after.replace(LAST_NUMBER, '')];
  return a === b || a === after || before === b || (isGenericName(before) && isGenericName(after));
}

/** Whether a name ends as a part number does, and not as a count: "P-1040", but neither "nut_2" nor "nut007". */
export function endsInSerial(name: string): boolean {
  return /(?<![\d:<(])[1-9]\d{2,}$/.test(name);
}
