export interface ExplodeSnapshot {
  /** From 0, assembled, to 1. */
  readonly amount: number;
  /** How deep the tree comes apart: 1 parts only the topmost assemblies. Beyond the deepest, it means all. */
  readonly level: number;
}

export const ASSEMBLED: ExplodeSnapshot = Object.freeze({ amount: 0, level: 1 });

/** A frozen copy, or an error that says what is wrong. */
export function checkedExplode(explode: ExplodeSnapshot): ExplodeSnapshot {
  if (typeof explode?.amount !== 'number' || typeof explode.level !== 'number')
    throw new TypeError('An explosion’s amount and level are numbers.');
  const { amount, level } = explode;
  if (!(amount >= 0 && amount <= 1)) throw new RangeError('An explosion’s amount runs from 0 to 1.');
  if (!Number.isInteger(level) || level < 1)
    throw new RangeError('An explosion’s level is a whole number, from 1.');
  return Object.freeze({ amount, level });
}
