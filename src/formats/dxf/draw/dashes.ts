import { isRealSize } from '../../near-origin';

export interface DashPattern {
  /** Drawn and skipped in turn; empty for a solid line. */
  readonly dashes: readonly number[];
  /** How far along the file's pattern the first of them starts. */
  readonly shift: number;
}

/** From DXF's lengths, which are negative for a gap and come in any order. Null if nothing is drawn. */
export function dashPattern(signed: readonly number[]): DashPattern | null {
  if (!signed.some((length) => length < 0) || !signed.every(isRealSize)) return { dashes: [], shift: 0 };
  const first = signed.findIndex((length) => length >= 0);
  if (first < 0) return null;
  const dashes: number[] = [];
  for (const length of [...signed.slice(first), ...signed.slice(0, first)]) {
    const lastIsGap = dashes.length % 2 === 0;
    if (length < 0 === lastIsGap) dashes[dashes.length - 1] += Math.abs(length);
    else dashes.push(Math.abs(length));
  }
  if (dashes.length % 2 === 1) dashes.push(0);
  return { dashes, shift: signed.slice(0, first).reduce((sum, gap) => sum - gap, 0) };
}
