import { cssColor } from './drawing/colors';
import { GROUP_KEYS, groupParts, type GroupKey, type ValueGroup } from './grouping';
import type { Model } from './model';
import { Signal } from './signal';
import { formatNumber } from './units';

export interface LegendEntry extends ValueGroup {
  /** As `#rrggbb`. */
  readonly color: string;
}

interface Worked {
  readonly model: Model;
  readonly legend: LegendEntry[];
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

function mix(from: number, to: number, fraction: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - fraction) + ((to >> shift) & 255) * fraction) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** Past the end of the list its colours come again, lighter and darker in turn. */
function distinctColor(index: number): number {
  const round = Math.floor(index / DISTINCT.length) % 5;
  return mix(DISTINCT[index % DISTINCT.length], round % 2 ? 0xffffff : 0, [0, 0.45, 0.35, 0.7, 0.6][round]);
}

function scaleColor(fraction: number): number {
  return fraction < 0.5 ? mix(SCALE[0], SCALE[1], fraction * 2) : mix(SCALE[1], SCALE[2], fraction * 2 - 1);
}

/** If all values are numbers in one unit: the groups from low to high, joined into ranges if there are many. */
function asRanges(groups: readonly ValueGroup[]): ValueGroup[] | null {
  const parsed = groups.map(({ value }) => QUANTITY.exec(value!));
  if (groups.length < 2 || parsed.some((match) => !match || match[2] !== parsed[0]![2])) return null;
  const sorted = groups
    .map((group, at) => ({ ...group, digits: parsed[at]![1] }))
    .sort((a, b) => Number(a.digits) - Number(b.digits));
  const short = (digits: string): string => formatNumber(Number(digits), 'm', 1, 100 * Number(digits));
  const count = Math.min(RANGES, sorted.length);
  // Each range takes as many values as the next, so that one outlier does not leave the rest in one colour.
  return Array.from({ length: count }, (_, range) => {
    const run = sorted.slice(
      Math.floor((range * sorted.length) / count),
      Math.floor(((range + 1) * sorted.length) / count),
    );
    return {
      value:
        run.length > 1
          ? `${short(run[0].digits)} to ${short(run.at(-1)!.digits)}${parsed[0]![2] ?? ''}`
          : run[0].value,
      ids: run.flatMap(({ ids }) => ids),
    };
  });
}

function legendOf(model: Model, key: GroupKey): LegendEntry[] {
  const groups = groupParts(model, key);
  const [valued, others] = [
    groups.filter(({ value }) => value !== null),
    groups.filter(({ value }) => value === null),
  ];
  const ranges = typeof key === 'object' ? asRanges(valued) : null;
  const entry = (group: ValueGroup, color: number): LegendEntry => ({
    ...group,
    color: cssColor(color),
  });
  return [
    ...(ranges ?? valued).map((group, at) =>
      entry(group, ranges ? scaleColor(at / (ranges.length - 1)) : distinctColor(at)),
    ),
    ...others.map((group) => entry(group, NO_VALUE)),
  ];
}

/** Colours parts by what they are, in place of their own colours. */
export class Colouring {
  readonly changed = new Signal();
  readonly #model: () => Model;
  #key: GroupKey | null = null;
  #worked: Worked | null = null;

  constructor(model: () => Model) {
    this.#model = model;
  }

  /** Null for the parts' own colours. */
  get by(): GroupKey | null {
    return this.#key;
  }

  set by(key: GroupKey | null) {
    const isKnown =
      key === null || (typeof key === 'object' ? typeof key.property === 'string' : GROUP_KEYS.includes(key));
    if (!isKnown)
      throw new TypeError(`Parts are coloured by ${GROUP_KEYS.join(', ')}, { property } or null.`);
    [this.#key, this.#worked] = [key, null];
    this.changed.emit();
  }

  get legend(): readonly LegendEntry[] {
    return this.#work()?.legend ?? [];
  }

  /** Per row, 0xFFRRGGBB, or 0 for its own colour. The same array for as long as the colours are the same. */
  get tints(): Uint32Array | null {
    return this.#work()?.tints ?? null;
  }

  #work(): Worked | null {
    const model = this.#model();
    if (!this.#key || this.#worked?.model === model) return this.#worked;
    const [legend, tints] = [legendOf(model, this.#key), new Uint32Array(model.parts.count)];
    for (const { ids, color } of legend) {
      const tint = parseInt(`ff${color.slice(1)}`, 16);
      for (const id of ids) tints.fill(tint, id, model.parts.subtreeEnd[id]);
    }
    return (this.#worked = { model, legend, tints });
  }
}
