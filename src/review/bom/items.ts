import type { Model } from '../../model/model';
import { isPause, type Steps } from '../../model/steps';
import { childrenOf } from '../../model/tree';
import { commonName } from '../common-name';
import { FactReader, type PartFacts } from './part-facts';
import { isCongruent, sizeClass, volumeScale } from './placements';

/** Parts that could stand in for each other: of one shape, size, hand, material and part number. */
export interface Item {
  readonly name: string;
  /** Its name, followed by ' #1', ' #2' and so on where other items have that name too. */
  readonly key: string;
  /** Its file's place among the open ones, and the key that it has when that file is open alone. */
  readonly file: number;
  readonly keyInFile: string;
  readonly facts: PartFacts;
  readonly isMirrored: boolean;
  readonly parts: readonly number[];
}

interface Draft extends Item {
  name: string;
  key: string;
  keyInFile: string;
  readonly parts: number[];
}

/** The items that have the same facts. */
interface Sizes {
  latest: Draft;
  /** Made once there is a second size. */
  byClass?: Map<number, Draft[]>;
}

/** Gives the place among the open files of the one that a part is in. */
export function fileFinder(model: Model): (part: number) => number {
  const roots = childrenOf(model);
  return (part) => roots.findLastIndex((root) => root <= part);
}

/** Groups parts into items, in the order of their first parts. */
export function* groupItems(
  model: Model,
  parts: readonly number[],
  reader = new FactReader(model),
): Steps<Item[]> {
  const items: Draft[] = [];
  const fileOf = fileFinder(model);
  const byFacts = new Map<PartFacts, Sizes>();
  const fits = ({ facts, parts: [first] }: Draft, part: number): boolean =>
    facts.pieces.every(({ offset }) => isCongruent(model, first + offset, part + offset));
  const firstMesh = ({ pieces }: PartFacts, part: number): number => part + (pieces.at(0)?.offset ?? 0);
  const begin = (facts: PartFacts, part: number): Draft => {
    const isMirrored = volumeScale(model, firstMesh(facts, part)) < 0;
    return items[
      items.push({ name: '', key: '', file: fileOf(part), keyInFile: '', facts, isMirrored, parts: [] }) - 1
    ];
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
  const [namesakes, inFile] = [new Map<string, Draft[]>(), new Map<string, Draft[]>()];
  for (const [index, item] of items.entries()) {
    const { type, pieces } = item.facts;
    const shapeName = pieces.length === 1 ? pieces[0].definition.name : '';
    item.key = item.keyInFile = item.name = (yield* commonName(model, item.parts, shapeName, type)) || 'Part';
    if (item.file !== items[index - 1]?.file) inFile.clear();
    tellApart(item, 'key', namesakes);
    tellApart(item, 'keyInFile', inFile);
    if (isPause(index)) yield;
  }
}

function tellApart(item: Draft, field: 'key' | 'keyInFile', namesakes: Map<string, Draft[]>): void {
  const others = namesakes.get(item.name);
  if (others) [others[0][field], item[field]] = [`${item.name} #1`, `${item.name} #${others.push(item)}`];
  else namesakes.set(item.name, [item]);
}
