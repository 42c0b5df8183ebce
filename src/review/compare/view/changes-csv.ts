import { degreesOf } from '../../../geometry/angles';
import type { Steps } from '../../../model/steps';
import { meshFigure, metresPer, writingCsv, type Cell, type CsvOptions } from '../../csv';
import { describeChange, propertyLine } from './describe';
import type { Lineup } from './lineup';

/** One line a change. A figure that is not of its kinds is an empty cell. */
export function changesCsv(
  lineup: Lineup,
  listed: readonly number[],
  { decimalComma = false, unit = 'm' }: CsvOptions = {},
): Steps<string> {
  const metres = metresPer(unit);
  const cellsOf = (index: number): Cell[] => {
    const { kinds, name, path, distance, turn, deviation, properties } = describeChange(lineup, index);
    const figure = (kind: 'moved' | 'reshaped', value: number): Cell =>
      kinds.includes(kind) ? meshFigure(value) : null;
    return [
      ...[kinds.join(' '), name, path],
      ...[figure('moved', distance / metres), figure('moved', degreesOf(turn))],
      ...[figure('reshaped', deviation / metres), properties.map(propertyLine).join('\n')],
    ];
  };
  const figures = [`distance (${unit})`, 'turn (degrees)', `deviation (${unit})`];
  return writingCsv(['change', 'name', 'path', ...figures, 'properties'], listed, cellsOf, decimalComma);
}
