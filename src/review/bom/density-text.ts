import { LENGTH_UNITS, MASS_UNITS } from '../../model/units';
import { isDensity } from './density-data';

const KILOGRAMS = new Map(
  Object.entries({ ...MASS_UNITS, tonne: 1000, lbm: MASS_UNITS.lb, lbs: MASS_UNITS.lb }),
);
const CUBIC_METRES = new Map([
  ...Object.entries({ ...LENGTH_UNITS, dm: 0.1 }).map(([name, metres]) => [`${name}3`, metres ** 3] as const),
  ...Object.entries({ l: 1e-3, ml: 1e-6, cc: 1e-6 }),
]);
/** In kg/m³. Osmium has 22,590. */
const DENSEST = 25_000;

/** The kg/m³ in one of a unit such as 'g/cm³', 'g/cm^3' or 'lb/in3'. NaN if it is not known. */
function sizeOfUnit(unit: string): number {
  const [mass, volume, ...more] = unit.normalize('NFKC').toLowerCase().replace(/[\s^]/g, '').split('/');
  return more.length > 0 ? NaN : (KILOGRAMS.get(mass) ?? NaN) / (CUBIC_METRES.get(volume) ?? NaN);
}

function split(text: string): { digits: string; unit: string } {
  const ungrouped = text.trim().replace(/(?<=\d)[\s'’](?=\d{3}\b)/g, '');
  const [, digits = '', unit = ''] =
    /^((?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?)\s*(.*)$/i.exec(ungrouped) ?? [];
  return { digits, unit };
}

function inSi(digits: string, unit: string): number {
  // Rounded, so that 7.85 g/cm³ is 7850 and not a hair under it.
  return Number((parseFloat(digits.replace(',', '.')) * sizeOfUnit(unit || 'kg/m3')).toPrecision(12));
}

/** Whether the mark in a number such as 7,850 could as well set off thousands as decimals. */
function isAmbiguous(digits: string, unit: string): boolean {
  return /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits) && inSi(digits, unit) * 1000 <= DENSEST;
}

/** Reads what a person has typed, in kg/m³ unless it has a unit. Throws an error that says how to write it. */
export function parseDensity(text: string): number {
  const { digits, unit } = split(text);
  const density = inSi(digits, unit);
  if (!isDensity(density))
    throw new RangeError(
      `“${text}” is not a density. Write a number above zero, such as 7850 or 7.85 g/cm3.`,
    );
  if (isAmbiguous(digits, unit))
    throw new RangeError(
      `“${text}” can be read two ways. Write ${digits.replace(/[.,]/, '')} or ${digits}0.`,
    );
  return density;
}

export interface StatedDensity {
  /** In kg/m³; null where the file gives none that can be used. */
  readonly density: number | null;
  /** What had to be assumed, or why it cannot be used; '' if there is nothing to say. */
  readonly remark: string;
}

/** Reads a file's own text, which may be ''. */
export function statedDensity(text: string): StatedDensity {
  const { digits, unit } = split(text);
  // Fusion writes the power of the metre with the wrong sign.
  const isMiswritten = unit === 'kg·m³';
  const density = inSi(digits, isMiswritten ? '' : unit);
  if (text === '' || parseFloat(text) === 0) return { density: null, remark: '' };
  if (!isDensity(density) || (digits.includes(',') && isAmbiguous(digits, unit)))
    return { density: null, remark: `The file’s density, “${text}”, is not a clear number in a known unit.` };
  const couldBeGrams = unit === '' && density * 1000 <= DENSEST;
  const remark = isMiswritten || couldBeGrams ? `The file’s density, “${text}”, is read as kg/m³.` : '';
  return { density, remark };
}

/** Typical values at room temperature, in kg/m³, for the user to choose from. None is ever chosen by its name. */
export const COMMON_DENSITIES: Readonly<Record<string, number>> = {
  Steel: 7850,
  'Stainless steel': 8000,
  'Grey cast iron': 7200,
  Aluminium: 2700,
  Brass: 8500,
  Copper: 8930,
  Titanium: 4500,
  ABS: 1050,
  PLA: 1240,
  'Polyamide 6': 1140,
  Polycarbonate: 1200,
  Glass: 2500,
  Concrete: 2400,
  Softwood: 500,
  Water: 1000,
};
