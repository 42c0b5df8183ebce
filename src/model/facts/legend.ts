import { cssColor, mixColors } from '../color';
import type { Model } from '../model';
import { forEach, sorting, type Steps } from '../steps';
import { formatNumber } from '../units';
import { grouping, type GroupKey, type ValueGroup } from './grouping';

export interface LegendEntry extends ValueGroup {
  /** As `#rrggbb`. */
  readonly color: string;
}

export interface Coloured {
  readonly legend: LegendEntry[];
  /** Per row, 0xFFRRGGBB. */
  readonly tints: Uint32Array;
}

/** None is near the selection's deep blue. */
// prettier-ignore
const DISTINCT = [
  0xe8912d, 0x3fa7a0, 0xd9574f, 0x7fb450, 0xa878c0, 0xe6c440, 0x62aee0, 0xe58fb1, 0x9a6b4a, 0x2f7d55, 0xb5b83c, 0x8c3f6b,
];
/** The ends and the middle of the scale for numbers, from low to high. */
const SCALE = [0x2b8c9e, 0xf0dd7a, 0xc4392f];
const NO_VALUE = 0xc4c7cc;
/** More different numbers than this are put into so many ranges. */
const RANGES = 8;
const QUANTITY = /^(-?\d+(?:\.\d+)?(?:e[+-]?\d+)?)(\s\D.*)?$/i;

/** Past the end of the list its colours come again, lighter and darker in turn. */
function distinctColor(index: number): number {
  const round = Math.floor(index / DISTINCT.length) % 5;
  return mixColors(
    DISTINCT[index % DISTINCT.length],
    round % 2 ? 0xffffff : 0,
    [0, 0.45, 0.35, 0.7, 0.6][round],
  );
}

function scaleColor(fraction: number): number {
  return fraction < 0.5
    ? mixColors(SCALE[0], SCALE[1], fraction * 2)
    : mixColors(SCALE[1], SCALE[2], fraction * 2 - 1);
}

/** If all values are numbers in one unit: the groups from low to high, joined into ranges if there are many. */
function* asRanges(groups: readonly ValueGroup[]): Steps<ValueGroup[] | null> {
  const first = groups.length > 1 && QUANTITY.exec(groups[0].value!);
  if (!first) return null;
  const numbered: (ValueGroup & { readonly number: number })[] = [];
  yield* forEach(groups.length, (at) => {
    const { value, ids } = groups[at];
    const match = QUANTITY.exec(value!);
    if (match && match[2] === first[2]) numbered.push({ value, ids, number: Number(match[1]) });
  });
  if (numbered.length < groups.length) return null;
  const sorted = yield* sorting(numbered, (a, b) => a.number - b.number);
  const short = ({ number }: { number: number }): string => formatNumber(number, 'm', 1, 100 * number);
  const count = Math.min(RANGES, sorted.length);
  const ranges: ValueGroup[] = [];
  // Each range takes as many values as the next, so that one outlier does not leave the rest in one colour.
  for (let range = 0; range < count; range++) {
    const run = sorted.slice(
      Math.floor((range * sorted.length) / count),
      Math.floor(((range + 1) * sorted.length) / count),
    );
    const ids: number[] = [];
    yield* forEach(run.length, (at) => run[at].ids.forEach((id) => ids.push(id)));
    ranges.push({
      value: run.length > 1 ? `${short(run[0])} to ${short(run.at(-1)!)}${first[2] ?? ''}` : run[0].value,
      ids,
    });
  }
  return ranges;
}

export function* colouringBy(model: Model, key: GroupKey): Steps<Coloured> {
  const valued = yield* grouping(model, key);
  const others = valued.at(-1)?.value === null ? valued.splice(-1) : [];
  const ranges = typeof key === 'object' ? yield* asRanges(valued) : null;
  const groups = (ranges ?? valued).concat(others);
  const [legend, tints] = [[] as LegendEntry[], new Uint32Array(model.parts.count)];
  const { subtreeEnd } = model.parts;
  yield* forEach(groups.length, (at) => {
    const { value, ids } = groups[at];
    const color =
      value === null ? NO_VALUE : ranges ? scaleColor(at / (ranges.length - 1)) : distinctColor(at);
    legend.push({ value, ids, color: cssColor(color) });
    for (const id of ids) for (let row = id; row < subtreeEnd[id]; row++) tints[row] = 0xff000000 | color;
  });
  return { legend, tints };
}
