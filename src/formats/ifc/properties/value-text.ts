import type { Value } from '../../step/part21/parser';
import { isTyped } from '../../step/part21/values';
import { numberOr } from '../file/values';
import type { UnitSymbols } from './unit-symbols';

/** Exporters write all of a double, rounding noise included. */
const SIGNIFICANT_DIGITS = 11;
const NOISE = 1e-12;

export function formatNumber(value: number): string {
  if (Number.isInteger(value)) return String(value);
  return Math.abs(value) < NOISE ? '0' : String(Number(value.toPrecision(SIGNIFICANT_DIGITS)));
}

/** A value as a person reads it, with its unit. `measure` is for a number that does not name its own type. */
export function valueText(
  value: Value | undefined,
  symbols: UnitSymbols,
  measure = '',
  unit?: Value,
): string {
  if (value === null || value === undefined) return '';
  if (isTyped(value)) return valueText(value.value, symbols, value.type, unit);
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'string') return measure === 'IFCLOGICAL' ? 'Unknown' : value.trim();
  if (typeof value === 'number') {
    const symbol = symbols.of(measure, unit);
    return formatNumber(value) + (symbol === '' || symbol === '°' ? symbol : ` ${symbol}`);
  }
  if (measure === 'IFCCOMPOUNDPLANEANGLEMEASURE') return degreesOf(value);
  return value.map((each) => valueText(each, symbols, measure, unit)).join(', ');
}

/** From degrees, minutes, seconds and millionths of a second. */
function degreesOf(parts: readonly Value[]): string {
  const inDegree = [1, 60, 3600, 3600e6];
  const degrees = inDegree.reduce((sum, count, at) => sum + numberOr(parts[at], 0) / count, 0);
  return `${formatNumber(degrees)}°`;
}
