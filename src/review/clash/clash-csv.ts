import { lerp } from '../../geometry/vec3';
import type { Model } from '../../model/model';
import type { Steps } from '../../model/steps';
import { lineageOf } from '../../model/tree';
import type { LengthUnit } from '../../model/units';
import { metresPer, writingCsv, type Cell } from '../csv';
import type { Clash } from './clash';
import type { Verdicts } from './verdicts';

export interface ClashCsvOptions {
  /** With semicolons between the cells, as Excel expects where that is how numbers are written. */
  readonly decimalComma?: boolean;
  /** Of the distance and the place. By default, metres. */
  readonly unit?: LengthUnit;
}

const TEXTS = ['status', 'acceptedBy', 'a', 'b', 'pathOfA', 'pathOfB'];
/** Beyond so many digits a distance is the rounding of float32 vertices. */
const DIGITS = 6;

export function clashCsv(
  model: Model,
  clashes: readonly Clash[],
  verdicts: Verdicts,
  { decimalComma = false, unit = 'm' }: ClashCsvOptions = {},
): Steps<string> {
  const [{ name }, metres] = [model.parts, metresPer(unit)];
  const pathOf = (part: number): string =>
    lineageOf(model, part)
      .map((row) => name[row])
      .join(' / ');
  const cellsOf = (clash: Clash): Cell[] => {
    const { a, b, kind, cause, distance, points } = clash;
    const { status, accepted } = verdicts.of(clash);
    return [
      ...[kind, cause, Number((distance / metres).toPrecision(DIGITS))],
      ...[status, accepted?.author, name[a], name[b], pathOf(a), pathOf(b)],
      ...lerp(...points, 0.5).map((value) => Number(value.toFixed(DIGITS)) / metres),
    ];
  };
  const [distance, ...place] = ['distance', 'x', 'y', 'z'].map((field) => `${field} (${unit})`);
  return writingCsv(['kind', 'cause', distance, ...TEXTS, ...place], clashes, cellsOf, decimalComma);
}
