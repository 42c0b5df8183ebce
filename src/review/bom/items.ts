import type { Model } from '../../model/model';
import type { Steps } from '../../model/steps';
import { FactReader, type PartFacts } from './part-facts';
import { isPause } from './pausing';
import { isCongruent, sizeClass, volumeScale } from './placements';

/** Parts that could stand in for each other: of one shape, size, hand, material and part number. */
export interface Item {
  readonly name: string;
  /** Its name, followed by ' #1', ' #2' and so on where other items have that name too. */
  readonly key: string;
  readonly facts: PartFacts;
  readonly isMirrored: boolean;
  readonly parts: readonly number[];
}

interface Draft extends Item {
  name: string;
  key: string;
  readonly parts: number[];
}

/** The items that have the same facts. */
interface Sizes {
  latest: Draft;
  /** Made once there is a second size. */
  byClass?: Map<number, Draft[]>;
}

/** How exporters tell the instances of one part apart: "Bolt:2", "Bolt <2>", "Bolt (2)", "Bolt.002". */
const INSTANCE_SUFFIX = /(:\d+|\s*<\d+>| \(\d+\)|\.\d{3})$/;

export function stemOf(name: string): string {
  return name.replace(INSTANCE_SUFFIX, '');
}

/** Groups parts into items, in the order of their first parts. */
export function* groupItems(
  model: Model,
  parts: readonly number[],
  reader = new FactReader(model),
): Steps<Item[]> {
  const items: Draft[] = [];
  const byFacts = new Map<PartFacts, Sizes>();
  const fits = ({ facts, parts: [first] }: Draft, part: number): boolean =>
    facts.pieces.every(({ offset }) => isCongruent(model, first + offset, part + offset));
  const firstMesh = ({ pieces }: PartFacts, part: number): number => part + (pieces.at(0)?.offset ?? 0);
  const begin = (facts: PartFacts, part: number): Draft => {
    const isMirrored = volumeScale(model, firstMesh(facts, part)) < 0;
    return items[items.push({ name: '', key: '', facts, isMirrored, parts: [] }) - 1];
  };
  const amongSizes = (sizes: Sizes, part: number): Draft => {
    const {
      facts,
      parts: [first],
    } = sizes.latest;
    const byClass = (sizes.byClass ??= new Map([
      [sizeClass(model, firstMesh(facts, first)), [sizes.latest]],
    ]));
    const own = sizeClass(model, firstMesh(facts, part));
    for (const near of [own, own - 1, own + 1]) {
      const found = byClass.get(near)?.find((item) => fits(item, part));
      if (found) return found;
    }
    const item = begin(facts, part);
    if (!byClass.get(own)?.push(item)) byClass.set(own, [item]);
    return item;
  };

  for (let at = 0; at < parts.length; at++) {
    const part = parts[at];
    const facts = reader.of(part);
    let sizes = byFacts.get(facts);
    if (!sizes) byFacts.set(facts, (sizes = { latest: begin(facts, part) }));
    else if (!fits(sizes.latest, part)) sizes.latest = amongSizes(sizes, part);
    sizes.latest.parts.push(part);
    if (isPause(at)) yield;
  }
  yield* nameItems(model, items);
  return items;
}

function* nameItems(model: Model, items: readonly Draft[]): Steps<void> {
  const namesakes = new Map<string, Draft[]>();
  let step = 0;
  for (const item of items) {
    const first = model.parts.name[item.parts[0]];
    const stem = stemOf(first);
    let [isSame, hasSameStem] = [true, true];
    for (let at = 0; at < item.parts.length && hasSameStem; at++) {
      const name = model.parts.name[item.parts[at]];
      if (name !== first) [isSame, hasSameStem] = [false, stemOf(name) === stem];
      if (isPause(step++)) yield;
    }
    const { type, pieces } = item.facts;
    const common = type || (pieces.length === 1 ? pieces[0].definition.name : '');
    // A lone "Shim 0.125" has no suffix, whatever it looks like.
    if (isSame) item.name = stem === common || (type && stem.endsWith(type)) ? stem : first || common;
    else item.name = (hasSameStem && stem) || common || first;
    item.key = item.name ||= 'Part';

    const others = namesakes.get(item.name);
    if (others) [others[0].key, item.key] = [`${item.name} #1`, `${item.name} #${others.push(item)}`];
    else namesakes.set(item.name, [item]);
  }
}
