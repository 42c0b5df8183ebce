import { isRealSize } from '../../near-origin';
import { Descent } from '../../step/part21/descent';
import type { Value } from '../../step/part21/parser';
import type { StepFile } from '../../step/part21/step-file';
import { asNumber, unlessBroken } from '../../step/part21/values';
import { asLabel, asReferences } from './values';

/** Each prefix's symbol and power of ten. */
// prettier-ignore
export const PREFIXES: Partial<Record<string, readonly [symbol: string, power: number]>> = {
  EXA: ['E', 18], PETA: ['P', 15], TERA: ['T', 12], GIGA: ['G', 9], MEGA: ['M', 6], KILO: ['k', 3],
  HECTO: ['h', 2], DECA: ['da', 1], DECI: ['d', -1], CENTI: ['c', -2], MILLI: ['m', -3], MICRO: ['µ', -6],
  NANO: ['n', -9], PICO: ['p', -12], FEMTO: ['f', -15], ATTO: ['a', -18],
};

/** A yard may be defined in feet, and those in inches; only a circle goes deeper than this. */
const DEEPEST_UNIT = 8;

export interface ProjectUnits {
  /** By kind, such as 'LENGTHUNIT'. */
  readonly assigned: ReadonlyMap<string, number>;
  /** In the unit of length; undefined if the file states none. */
  readonly metres: number | undefined;
  readonly radians: number;
}

export function readUnits(file: StepFile): ProjectUnits {
  const [project] = file.all('IFCPROJECT');
  const assignment = unlessBroken(() => file.fields(project)[8]) ?? file.all('IFCUNITASSIGNMENT')[0];
  const assigned = new Map<string, number>();
  for (const unit of asReferences(unlessBroken(() => file.fields(assignment)[0]))) {
    const kind = unlessBroken(() =>
      file.typeOf(unit) === 'IFCMONETARYUNIT' ? 'MONETARYUNIT' : asLabel(file.fields(unit)[1]),
    );
    if (kind && !assigned.has(kind)) assigned.set(kind, unit);
  }
  return {
    assigned,
    metres: sizeOfUnit(file, assigned.get('LENGTHUNIT')),
    radians: sizeOfUnit(file, assigned.get('PLANEANGLEUNIT')) ?? 1,
  };
}

/** In SI units, with the kilogram for mass. */
export function sizeOfUnit(file: StepFile, unit: Value | undefined): number | undefined {
  const sizeOf = (id: Value, descent: Descent): number => {
    const below = descent.into(id);
    const [elements, , prefix, factor] = file.fields(id);
    if (file.typeOf(id) === 'IFCSIUNIT') return sizeOfSiUnit(asLabel(prefix), asLabel(factor));
    if (file.typeOf(id) === 'IFCDERIVEDUNIT') {
      return asReferences(elements)
        .map((element) => file.fields(element))
        .reduce((size, [base, exponent]) => size * sizeOf(base, below) ** asNumber(exponent), 1);
    }
    const [value, base] = file.fields(factor);
    return asNumber(value) * sizeOf(base, below);
  };
  const size = unlessBroken(() => sizeOf(unit ?? null, new Descent(DEEPEST_UNIT)));
  return size !== undefined && size > 0 && isRealSize(size) ? size : undefined;
}

/** The prefix of a cubic metre is that of its metre. */
function sizeOfSiUnit(prefix: string, name: string): number {
  const dimension = name === 'CUBIC_METRE' ? 3 : name === 'SQUARE_METRE' ? 2 : 1;
  return Number(`1e${(PREFIXES[prefix]?.[1] ?? 0) * dimension - (name === 'GRAM' ? 3 : 0)}`);
}
