import { cssColor } from '../drawing/colors';
import { GROUP_KEYS, grouping, type GroupKey, type ValueGroup } from '../facts/grouping';
import type { Model } from '../model';
import { Signal } from '../signal';
import { forEach, Job, sorting, type Steps } from '../steps';
import { formatNumber } from '../units';

export interface LegendEntry extends ValueGroup {
  /** As `#rrggbb`. */
  readonly color: string;
}

interface Worked {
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

function* colouringBy(model: Model, key: GroupKey): Steps<Worked> {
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

/** Colours parts by what they are, in place of their own colours. */
export class Colouring {
  readonly changed = new Signal();
  readonly #model: () => Model;
  #key: GroupKey | null = null;
  #work: { readonly model: Model; readonly job: Job<Worked> } | null = null;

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
    this.#work?.job.cancel();
    [this.#key, this.#work] = [key, null];
    this.changed.emit();
  }

  get legend(): readonly LegendEntry[] {
    return this.#job()?.finish().legend ?? [];
  }

  /** A large model is coloured in slices, and `changed` tells when that is done. Until then `legend` would block. */
  get isWorking(): boolean {
    return this.#job()?.isRunning ?? false;
  }

  async settled(): Promise<void> {
    while (this.isWorking) await this.#job()!.ended;
  }

  /** Per row, 0xFFRRGGBB, or 0 for its own colour. The same array for as long as the colours are the same. */
  get tints(): Uint32Array | null {
    return this.#job()?.result?.tints ?? null;
  }

  #job(): Job<Worked> | null {
    const model = this.#model();
    if (!this.#key) return null;
    if (this.#work?.model !== model) {
      this.#work?.job.cancel();
      this.#work = { model, job: new Job(colouringBy(model, this.#key), () => this.changed.emit()) };
    }
    return this.#work.job;
  }
}
