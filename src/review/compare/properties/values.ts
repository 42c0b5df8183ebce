import { LENGTH_UNITS, MASS_UNITS } from '../../../model/units';

/** The size of a unit in the base units, and its powers of them: metre, kilogram, second, kelvin, radian, ampere. */
type Unit = readonly [size: number, ...powers: number[]];

const [POUND_FORCE, INCH] = [4.4482216152605, LENGTH_UNITS.in];
// prettier-ignore
const UNITS = new Map<string, Unit>([
  ...Object.entries({ ...LENGTH_UNITS, yd: 0.9144 }).map(([name, size]): [string, Unit] => [name, [size, 1]]),
  ...Object.entries(MASS_UNITS).map(([name, size]): [string, Unit] => [name, [size, 0, 1]]),
  ['L', [1e-3, 3]], ['s', [1, 0, 0, 1]], ['min', [60, 0, 0, 1]], ['h', [3600, 0, 0, 1]], ['Hz', [1, 0, 0, -1]],
  ['N', [1, 1, 1, -2]], ['lbf', [POUND_FORCE, 1, 1, -2]], ['Pa', [1, -1, 1, -2]], ['bar', [1e5, -1, 1, -2]],
  ['psi', [POUND_FORCE / INCH ** 2, -1, 1, -2]], ['J', [1, 2, 1, -2]], ['W', [1, 2, 1, -3]],
  ['K', [1, 0, 0, 0, 1]], ['°C', [1, 0, 0, 0, 1]], ['°F', [5 / 9, 0, 0, 0, 1]],
  ['rad', [1, 0, 0, 0, 0, 1]], ['°', [Math.PI / 180, 0, 0, 0, 0, 1]], ['A', [1, 0, 0, 0, 0, 0, 1]], ['V', [1, 2, 1, -3, 0, 0, -1]],
]);
const PREFIXES: Partial<Record<string, number>> = {
  G: 1e9,
  M: 1e6,
  k: 1e3,
  h: 100,
  d: 0.1,
  c: 0.01,
  m: 1e-3,
  μ: 1e-6,
};
/** How far below a scale's zero absolute zero is. */
const ZEROS: Partial<Record<string, number>> = { '°C': 273.15, '°F': 459.67 };

/** A number, and what may be its unit. The text is in NFKC, where "m³" is "m3". */
const QUANTITY = /(?<![\w.])(-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?) ?((?:[a-zA-Zμ°][\wμ°·/()^]*)?)/;
/** Exporters round a value that they convert to about six digits, and any other to about ten. */
const [CONVERTED, ROUNDED] = [1e-5, 1e-8];

/** Of a symbol such as "W/(m2·K)". Null if it is not known. */
function unitOf(symbol: string): Unit | null {
  const unit: [number, ...number[]] = [1, 0, 0, 0, 0, 0, 0];
  for (const [below, product] of symbol.replace(/[()^]/g, '').split('/').entries()) {
    for (const factor of product.split('·')) {
      const [name, power] = [factor.replace(/\d$/, ''), Number(/\d$/.exec(factor) ?? 1) * (below ? -1 : 1)];
      const [base, prefix] = UNITS.has(name)
        ? [UNITS.get(name), 1]
        : [UNITS.get(name.slice(1)), PREFIXES[name[0]]];
      if (!base || !prefix) return null;
      unit[0] *= (base[0] * prefix) ** power;
      for (let at = 1; at < base.length; at++) unit[at] += base[at] * power;
    }
  }
  return unit;
}

const areClose = (a: number, b: number, share: number): boolean =>
  Math.abs(a - b) <= share * Math.max(Math.abs(a), Math.abs(b));

function areSameQuantity([a, symbolA]: readonly string[], [b, symbolB]: readonly string[]): boolean {
  if (a === b && symbolA === symbolB) return true;
  const [unitA, unitB] = [unitOf(symbolA), unitOf(symbolB)];
  // Without a unit, "1.10" and "1.1" may be two versions, and long whole numbers are serial numbers.
  const isMeasured = unitA !== null || (a.includes('.') && Number(a) !== Number(b));
  if (symbolA === symbolB) return isMeasured && areClose(Number(a), Number(b), ROUNDED);
  if (!unitA || !unitB || unitA.some((power, at) => at > 0 && power !== unitB[at])) return false;
  return areClose(
    (Number(a) + (ZEROS[symbolA] ?? 0)) * unitA[0],
    (Number(b) + (ZEROS[symbolB] ?? 0)) * unitB[0],
    CONVERTED,
  );
}

/** Whether two values say the same, in whatever units: "1.2 m to 2 m" and "1200 mm to 2000 mm". */
export function areSameValue(before: string, after: string): boolean {
  if (before === after) return true;
  // Words, then a number and its unit, and so on.
  const [a, b] = [before, after].map((text) => text.normalize('NFKC').split(QUANTITY));
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at += 3)
    if (a[at] !== b[at] || (at > 0 && !areSameQuantity(a.slice(at - 2, at), b.slice(at - 2, at))))
      return false;
  return true;
}
