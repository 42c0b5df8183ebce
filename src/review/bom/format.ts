import { formatNumber, LENGTH_UNITS, MASS_UNITS, type LengthUnit } from '../../model/units';

/** Pounds go with inches and feet. */
export function massUnitFor(unit: LengthUnit): 'kg' | 'lb' {
  return unit === 'in' || unit === 'ft' ? 'lb' : 'kg';
}

/** A plain number to the usual digits, counted from `magnitude`. */
export function formatPlain(value: number, magnitude = value): string {
  return formatNumber(value, 'm', 1, magnitude);
}

/** Without its unit, which is `massUnitFor` that of length. */
export function formatMass(kilograms: number, unit: LengthUnit, magnitude = kilograms): string {
  const size = MASS_UNITS[massUnitFor(unit)];
  return formatPlain(kilograms / size, magnitude / size);
}

/** Without its unit, which is that of mass times the square of that of length. */
export function formatInertia(value: number, unit: LengthUnit, magnitude: number): string {
  const size = MASS_UNITS[massUnitFor(unit)] * LENGTH_UNITS[unit] ** 2;
  return formatPlain(value / size, magnitude / size);
}

/** A figure that leaves parts out is only the least that the true one can be. */
export function formatKnown(
  value: number | null,
  leftOut: number,
  format: (value: number) => string,
): string {
  return value === null ? 'unknown' : `${leftOut > 0 ? '≥ ' : ''}${format(value)}`;
}

/** A total, with its unit. */
export function formatWeight(
  { mass, withoutMass }: { mass: number | null; withoutMass: number },
  unit: LengthUnit,
): string {
  return formatKnown(mass, withoutMass, (known) => `${formatMass(known, unit)} ${massUnitFor(unit)}`);
}
