import { degreesOf } from '../../../geometry/angles';
import type { Steps } from '../../../model/steps';
import type { LengthUnit } from '../../../model/units';
import { metresPer, writingCsv, type Cell } from '../../csv';
import { describeChange, propertyLine } from './describe';
import type { Lineup } from './lineup';

export interface ChangesCsvOptions {
  /** With semicolons between the cells, as Excel expects where that is how numbers are written. */
  readonly decimalComma?: boolean;
  /** Of the distance and the deviation. By default, metres. */
  readonly unit?: LengthUnit;
}

/** Beyond so many digits a figure is the rounding of float32 vertices. */
const DIGITS = 6;

/** One line a change. A figure that is not of its kinds is an empty cell. */
export function changesCsv(
  lineup: Lineup,
  listed: readonly number[],
  { decimalComma = false, unit = 'm' }: ChangesCsvOptions = {},
): Steps<string> {
  const metres = metresPer(unit);
  const cellsOf = (index: number): Cell[] => {
    const { kinds, name, path, distance, turn, deviation, properties } = describeChange(lineup, index);
    const figure = (kind: 'moved' | 'reshaped', value: number): Cell =>
      kinds.includes(kind) ? Number(value.toPrecision(DIGITS)) : null;
    return [
      ...[kinds.join(' '), name, path],
      ...[figure('moved', distance / metres), figure('moved', degreesOf(turn))],
      ...[figure('reshaped', deviation / metres), properties.map(propertyLine).join('\n')],
    ];
  };
  const figures = [`distance (${unit})`, 'turn (degrees)', `deviation (${unit})`];
  return writingCsv(['change', 'name', 'path', ...figures, 'properties'], listed, cellsOf, decimalComma);
}
