import type { Model } from '../../model/model';
import type { Steps } from '../../model/steps';
import { namesDownTo } from '../../model/tree';
import { meshFigure, metresPer, writingCsv, type Cell, type CsvOptions } from '../csv';
import { middleOf, type Clash } from './clash';
import type { Verdicts } from './verdicts';

/** Of a metre. */
const PLACE_DECIMALS = 6;
const TEXTS = ['status', 'acceptedBy', 'a', 'b', 'pathOfA', 'pathOfB'];

export function clashCsv(
  model: Model,
  clashes: readonly Clash[],
  verdicts: Verdicts,
  { decimalComma = false, unit = 'm' }: CsvOptions = {},
): Steps<string> {
  const [{ name }, metres] = [model.parts, metresPer(unit)];
  const pathOf = (part: number): string => namesDownTo(model, part).join(' / ');
  const cellsOf = (clash: Clash): Cell[] => {
    const { a, b, kind, cause, distance } = clash;
    const { status, accepted } = verdicts.of(clash);
    return [
      ...[kind, cause, meshFigure(distance / metres)],
      ...[status, accepted?.author, name[a], name[b], pathOf(a), pathOf(b)],
      ...middleOf(clash).map((value) => Number(value.toFixed(PLACE_DECIMALS)) / metres),
    ];
  };
  const [distance, ...place] = ['distance', 'x', 'y', 'z'].map((field) => `${field} (${unit})`);
  return writingCsv(['kind', 'cause', distance, ...TEXTS, ...place], clashes, cellsOf, decimalComma);
}
