import type { Value } from '../../step/part21/parser';
import type { StepFile } from '../../step/part21/step-file';
import { unlessBroken } from '../../step/part21/values';
import { PREFIXES, readUnits } from '../file/units';
import { asLabel, asReferences, numberOr } from '../file/values';

// prettier-ignore
const SYMBOLS: Partial<Record<string, string>> = {
  AMPERE: 'A', BECQUEREL: 'Bq', CANDELA: 'cd', COULOMB: 'C', CUBIC_METRE: 'm³', DEGREE_CELSIUS: '°C', FARAD: 'F',
  GRAM: 'g', GRAY: 'Gy', HENRY: 'H', HERTZ: 'Hz', JOULE: 'J', KELVIN: 'K', LUMEN: 'lm', LUX: 'lx', METRE: 'm',
  MOLE: 'mol', NEWTON: 'N', OHM: 'Ω', PASCAL: 'Pa', RADIAN: 'rad', SECOND: 's', SIEMENS: 'S', SIEVERT: 'Sv',
  SQUARE_METRE: 'm²', STERADIAN: 'sr', TESLA: 'T', VOLT: 'V', WATT: 'W', WEBER: 'Wb',
  DEGREE: '°', INCH: 'in', FOOT: 'ft', YARD: 'yd', SQUARE_INCH: 'in²', SQUARE_FOOT: 'ft²', CUBIC_INCH: 'in³',
  CUBIC_FOOT: 'ft³', CUBIC_YARD: 'yd³', LITRE: 'L', POUND: 'lb', MINUTE: 'min', HOUR: 'h', FAHRENHEIT: '°F',
};

/** What a measure is in where the project assigns it no unit. */
// prettier-ignore
const SI_UNITS: Partial<Record<string, string>> = {
  LENGTH: 'm', AREA: 'm²', VOLUME: 'm³', MASS: 'kg', TIME: 's', PLANEANGLE: 'rad', POWER: 'W', FORCE: 'N',
  PRESSURE: 'Pa', ENERGY: 'J', FREQUENCY: 'Hz', ELECTRICCURRENT: 'A', ELECTRICVOLTAGE: 'V', ILLUMINANCE: 'lx',
  LUMINOUSFLUX: 'lm', THERMODYNAMICTEMPERATURE: 'K', MASSDENSITY: 'kg/m³', VOLUMETRICFLOWRATE: 'm³/s',
  MASSFLOWRATE: 'kg/s', LINEARVELOCITY: 'm/s', THERMALTRANSMITTANCE: 'W/(m²·K)', THERMALCONDUCTANCE: 'W/(m·K)',
};

/** The measures whose kind of unit is not named after them. */
const KINDS: Partial<Record<string, string>> = {
  THERMALCONDUCTIVITY: 'THERMALCONDUCTANCE',
  SECTIONALAREAINTEGRAL: 'SECTIONAREAINTEGRAL',
};

/** The symbols that values are shown with. '' where there is none. */
export class UnitSymbols {
  readonly #assigned: ReadonlyMap<string, number>;
  readonly #byMeasure = new Map<string, string>();

  constructor(private readonly file: StepFile) {
    this.#assigned = readUnits(file).assigned;
  }

  /** For a type of value, such as 'IFCAREAMEASURE', unless the value has a `unit` of its own. */
  of(measure: string, unit?: Value): string {
    if (this.file.has(unit ?? null)) return this.#ofUnit(unit!);
    if (!this.#byMeasure.has(measure)) {
      const name = /^IFC(?:POSITIVE|NONNEGATIVE)?(\w+)MEASURE$/.exec(measure)?.[1] ?? '';
      const kind = KINDS[name] ?? name;
      const assigned = this.#assigned.get(`${kind}UNIT`);
      this.#byMeasure.set(measure, assigned ? this.#ofUnit(assigned) : (SI_UNITS[kind] ?? ''));
    }
    return this.#byMeasure.get(measure)!;
  }

  #ofUnit(unit: Value, isElement = false): string {
    const args = unlessBroken(() => this.file.args(unit));
    if (!args) return '';
    switch (this.file.typeOf(unit)) {
      case 'IFCSIUNIT':
        return (PREFIXES[asLabel(args[2])]?.[0] ?? '') + (SYMBOLS[asLabel(args[3])] ?? '');
      case 'IFCMONETARYUNIT':
        return asLabel(args[0]);
      case 'IFCDERIVEDUNIT':
        // The schema derives a unit only from named ones.
        if (isElement) return '';
        return quotient(
          asReferences(args[0]).map((element) => {
            const [base, exponent] = this.file.fields(element);
            return [this.#ofUnit(base, true), numberOr(exponent, 1)];
          }),
        );
      default:
        return SYMBOLS[asLabel(args[2]).toUpperCase().replaceAll(' ', '_')] ?? asLabel(args[2]);
    }
  }
}

function quotient(factors: readonly (readonly [symbol: string, exponent: number])[]): string {
  const raised = (symbol: string, power: number): string =>
    power === 1 ? symbol : symbol + String(power).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]);
  const [above, below] = [1, -1].map((sign) =>
    factors.flatMap(([symbol, exponent]) => (exponent * sign > 0 ? raised(symbol, exponent * sign) : [])),
  );
  if (below.length === 0) return above.join('·');
  return `${above.join('·') || '1'}/${below.length > 1 ? `(${below.join('·')})` : below[0]}`;
}
