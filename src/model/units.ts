import { clamp } from '../geometry/vec3';

/** Metres in each unit. */
export const LENGTH_UNITS = { mm: 0.001, cm: 0.01, m: 1, in: 0.0254, ft: 0.3048 } as const;
export type LengthUnit = keyof typeof LENGTH_UNITS;

/** Kilograms in each unit. */
export const MASS_UNITS = { g: 0.001, kg: 1, t: 1000, lb: 0.45359237 } as const;

const NAMED_UNITS: Readonly<Record<string, number>> = {
  micrometre: 1e-6,
  millimetre: 0.001,
  centimetre: 0.01,
  decimetre: 0.1,
  metre: 1,
  kilometre: 1000,
  microinch: 2.54e-8,
  mil: 2.54e-5,
  inch: 0.0254,
  foot: 0.3048,
  mile: 1609.344,
};

/** One that has no name is written like '0.5 m'. */
export function lengthUnitName(metres: number): string {
  return (
    Object.keys(NAMED_UNITS).find((name) => Math.abs(metres / NAMED_UNITS[name] - 1) < 1e-6) ?? `${metres} m`
  );
}

/** The other way round. A file that states no unit is read as millimetres. */
export function metresIn(name: string | null): number {
  return NAMED_UNITS[name ?? 'millimetre'] ?? parseFloat(name!);
}

/** 1 for a length, 2 for an area, 3 for a volume. */
export type Dimension = 1 | 2 | 3;

/** A model that was drawn in inches or feet is read so; other machines in millimetres, and buildings in metres. */
export function unitSuiting(size: number, sourceUnit: string | null): LengthUnit {
  if (sourceUnit === 'inch') return 'in';
  if (sourceUnit === 'foot') return 'ft';
  return size < 10 ? 'mm' : 'm';
}

export function unitSymbol(unit: LengthUnit, dimension: Dimension = 1): string {
  return unit + ['', '²', '³'][dimension - 1];
}

/** About as many digits as float32 vertices can vouch for. */
const SIGNIFICANT_DIGITS = 6;

/**
 * A value in SI units as a plain number of `unit`s, with no grouping so that it pastes into a spreadsheet.
 * Digits are counted from `magnitude`: a coordinate is as exact as the size of its part, wherever it lies.
 */
export function formatNumber(
  value: number,
  unit: LengthUnit,
  dimension: Dimension = 1,
  magnitude = value,
): string {
  const factor = LENGTH_UNITS[unit] ** dimension;
  const leading = Math.floor(Math.log10(Math.abs(magnitude || value || factor) / factor));
  const decimals = clamp(SIGNIFICANT_DIGITS - 1 - leading, 0, 20);
  return (value / factor).toLocaleString('en', {
    maximumFractionDigits: decimals,
    useGrouping: false,
    signDisplay: 'negative',
  });
}

/** A thin side keeps its own digits, down to the float32 noise of the longest. */
export function formatSize(sides: readonly number[], unit: LengthUnit): string {
  const least = Math.max(...sides) / 100;
  return `${sides.map((side) => formatNumber(side, unit, 1, Math.max(side, least))).join(' × ')} ${unit}`;
}

export function formatQuantity(value: number, unit: LengthUnit, dimension: Dimension = 1): string {
  return `${formatNumber(value, unit, dimension)} ${unitSymbol(unit, dimension)}`;
}

/** A drawing's numbers are float64, so a survey coordinate keeps its decimals: four, or six digits of a small number. */
export function formatDrawingNumber(value: number): string {
  const isNoise = Math.abs(value) < 1e-10;
  return formatNumber(isNoise ? 0 : value, 'm', 1, Math.min(Math.abs(value), 10));
}

const SYMBOLS: Partial<Record<string, string>> = {
  millimetre: 'mm',
  centimetre: 'cm',
  metre: 'm',
  inch: 'in',
  foot: 'ft',
};

/** From a unit's name; '' where a file states none. */
export function unitSymbolFor(unit: string | null): string {
  return SYMBOLS[unit ?? ''] ?? unit ?? '';
}

/** Metres, to the millimetre. */
export function formatMapNumber(value: number): string {
  return formatNumber(value, 'm', 1, 100);
}

/** A drawing's scale, such as '1:5' or '2:1'. */
export function formatScale(reduction: number): string {
  const plain = (value: number): number => Number(value.toPrecision(6));
  return reduction >= 1 ? `1:${plain(reduction)}` : `${plain(1 / reduction)}:1`;
}
