import { DEGREE, degreesOf } from '../../../geometry/angles';
import { isRealSize } from '../../near-origin';
import { Descent } from '../part21/descent';
import { BrokenEntity, type Value } from '../part21/parser';
import type { StepFile } from '../part21/step-file';
import { asList, asNumber, asText } from '../part21/values';

export interface Unit {
  /** In SI units, with the kilogram for mass. */
  readonly size: number;
  readonly symbol: string;
}

/** The units of one representation context. */
export interface ContextUnits {
  readonly metres: number;
  readonly radians: number;
  /** False where the file gives no length unit, and millimetres are assumed. */
  readonly isStated: boolean;
}

const PREFIXES: Partial<Record<string, readonly [number, string]>> = {
  GIGA: [1e9, 'G'],
  MEGA: [1e6, 'M'],
  KILO: [1e3, 'k'],
  HECTO: [100, 'h'],
  DECA: [10, 'da'],
  DECI: [0.1, 'd'],
  CENTI: [0.01, 'c'],
  MILLI: [1e-3, 'm'],
  MICRO: [1e-6, 'µ'],
  NANO: [1e-9, 'n'],
};
const SYMBOLS: Partial<Record<string, string>> = {
  METRE: 'm',
  GRAM: 'g',
  RADIAN: 'rad',
  SECOND: 's',
  NEWTON: 'N',
  PASCAL: 'Pa',
  INCH: 'in',
  FOOT: 'ft',
  POUND: 'lb',
  DEGREE: '°',
};
const POWERS: Partial<Record<number, string>> = { 1: '', 2: '²', 3: '³' };
const DEEPEST_UNIT = 8;

/** The value and the unit of any kind of measure. */
export function readMeasure(
  file: StepFile,
  id: Value,
  descent = new Descent(DEEPEST_UNIT),
): { value: number; unit: Unit } {
  const [value, unit] = file.args(id, 'MEASURE_WITH_UNIT').slice(-2);
  return { value: asNumber(value), unit: readUnit(file, unit, descent) };
}

function readUnit(file: StepFile, id: Value, descent = new Descent(DEEPEST_UNIT)): Unit {
  const below = descent.into(id);
  if (file.is(id, 'SI_UNIT')) {
    const [prefix = '', name = ''] = file.args(id, 'SI_UNIT').slice(-2).map(asText);
    const [factor, letter] = PREFIXES[prefix] ?? [1, ''];
    return {
      size: name === 'GRAM' ? factor / 1000 : factor,
      symbol: letter + (SYMBOLS[name] ?? name.toLowerCase()),
    };
  }
  if (file.is(id, 'CONVERSION_BASED_UNIT')) {
    const [name, factor] = file.args(id, 'CONVERSION_BASED_UNIT').slice(-2);
    const { value, unit } = readMeasure(file, factor, below);
    return {
      size: value * unit.size,
      symbol: SYMBOLS[asText(name).toUpperCase()] ?? asText(name).toLowerCase(),
    };
  }
  if (!/^(DERIVED|AREA|VOLUME)_UNIT/.test(file.typeOf(id))) return { size: 1, symbol: '' };
  const factors = asList(file.args(id, 'DERIVED_UNIT')[0]).map((element) => {
    const [unit, power] = file.args(element);
    return { ...readUnit(file, unit, below), power: asNumber(power) };
  });
  const written = (sign: number): string =>
    factors
      .filter(({ power }) => power * sign > 0)
      .map(({ symbol, power }) => symbol + (POWERS[power * sign] ?? `^${power * sign}`))
      .join('·');
  return {
    size: factors.reduce((product, { size, power }) => product * size ** power, 1),
    symbol: written(-1) ? `${written(1) || '1'}/${written(-1)}` : written(1),
  };
}

export function readContextUnits(file: StepFile, context: Value): ContextUnits {
  const assigned = 'GLOBAL_UNIT_ASSIGNED_CONTEXT';
  const units = file.is(context, assigned) ? asList(file.args(context, assigned).at(-1)) : [];
  // A unit that is missing might be any, and a guess would give wrong sizes.
  for (const unit of units) file.typeOf(unit);
  const [length, angle] = ['LENGTH_UNIT', 'PLANE_ANGLE_UNIT'].map((kind) =>
    units.find((unit) => file.is(unit, kind)),
  );
  const radians = angle ? readUnit(file, angle).size : 1;
  const metres = length ? readUnit(file, length).size : 0.001;
  if (![metres, radians].every((size) => size > 0 && isRealSize(size)))
    throw new BrokenEntity('one of its units has no real size');
  return {
    metres,
    // Files round the degree to as few as six digits.
    radians: Math.abs(degreesOf(radians) - 1) < 1e-4 ? DEGREE : radians,
    isStated: length !== undefined,
  };
}
