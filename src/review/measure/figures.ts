import { degreesOf } from '../../geometry/angles';
import { LENGTH_UNITS, unitSymbolFor, type LengthUnit } from '../../model/units';
import type { MeasureKind } from './measurement';

/** How a length is written: its unit's symbol, and the size of that unit in the length's own. */
export interface Notation {
  readonly symbol: string;
  readonly size: number;
}

const SIGNS: Partial<Record<MeasureKind, string>> = { diameter: '⌀', radius: 'R' };
/** A small length gets more decimals, to keep three digits, up to this many. */
const MOST_DECIMALS = 6;

export function modelNotation(unit: LengthUnit): Notation {
  return { symbol: unit, size: LENGTH_UNITS[unit] };
}

/** A drawing's lengths stay in its own unit. */
export function sheetNotation(unit: string | null): Notation {
  return { symbol: unitSymbolFor(unit) || 'units', size: 1 };
}

/** Zeros are kept, since they say how exact it is. */
export function lengthText(value: number, { symbol, size }: Notation): string {
  const number = value / size;
  const usual = symbol === 'mm' || symbol === 'units' ? 3 : 4;
  const needed = 2 - Math.floor(Math.log10(number));
  const isSmall = symbol !== 'mm' && number >= 10 ** -MOST_DECIMALS;
  return `${number.toFixed(isSmall ? Math.min(MOST_DECIMALS, Math.max(usual, needed)) : usual)} ${symbol}`;
}

export function angleText(radians: number): string {
  return `${degreesOf(radians).toFixed(2)}°`;
}

export function valueText(kind: MeasureKind, value: number, notation: Notation): string {
  return kind === 'angle' ? angleText(value) : (SIGNS[kind] ?? '') + lengthText(value, notation);
}
