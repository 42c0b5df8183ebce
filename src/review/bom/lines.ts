import { kindOf, NONE, type Model } from '../../model/model';
import { isPause, type Steps } from '../../model/steps';
import { childrenOf } from '../../model/tree';
import { stemOf } from '../instance-names';
import type { Item } from './items';
import { statedIn } from './part-facts';

/** An item or an assembly at one place in a bill. */
export interface Line {
  readonly index: number;
  /** Null at the top. */
  readonly parent: Line | null;
  /** Its place among the lines beside it, from 1. */
  readonly position: number;
  readonly name: string;
  readonly partNumber: string;
  /** Null for an assembly. */
  readonly item: Item | null;
  /** The rows of all of its copies, in every copy of the assemblies above it. */
  readonly parts: readonly number[];
  readonly contents: readonly Line[];
}

export interface Lines {
  /** Each after its parent. */
  readonly all: readonly Line[];
  readonly top: readonly Line[];
  /** By row of the part table; NONE for a row that is no line's copy. */
  readonly lineOf: Int32Array;
}

const NO_LINES: readonly Line[] = [];

export function* flatLines(model: Model, items: readonly Item[]): Steps<Lines> {
  const lineOf = new Int32Array(model.parts.count).fill(NONE);
  const all: Line[] = [];
  for (const [index, item] of items.entries()) {
    const {
      name,
      parts,
      facts: { partNumber },
    } = item;
    all.push({ index, parent: null, position: index + 1, name, partNumber, item, parts, contents: NO_LINES });
    for (const part of parts) lineOf[part] = index;
    if (isPause(index)) yield;
  }
  return { all, top: all, lineOf };
}

/**
 * Numbers each row by what it is: a part by its item, and an assembly, after the items, by its name, part number and
 * contents. NONE for a row that holds no parts.
 */
function* identify(model: Model, flat: Lines): Steps<Int32Array> {
  const { count, subtreeEnd, name, properties } = model.parts;
  const identity = flat.lineOf.slice();
  const known = new Map<string, number>();
  let step = 0;
  for (let row = count - 1; row >= 0; row--) {
    if (isPause(step++)) yield;
    if (identity[row] !== NONE || subtreeEnd[row] === row + 1) continue;
    const counts = new Map<number, number>();
    for (let child = row + 1; child < subtreeEnd[row]; child = subtreeEnd[child]) {
      if (identity[child] !== NONE) counts.set(identity[child], (counts.get(identity[child]) ?? 0) + 1);
      if (isPause(step++)) yield;
    }
    if (counts.size === 0) continue;
    let key = `${kindOf(model, row) === 'file' ? row : stemOf(name[row])}\n${statedIn(properties[row]).partNumber}\n`;
    for (const each of Int32Array.from(counts.keys()).sort()) {
      key += `${each}×${counts.get(each)} `;
      if (isPause(step++)) yield;
    }
    if (!known.has(key)) known.set(key, flat.all.length + known.size);
    identity[row] = known.get(key)!;
  }
  return identity;
}

interface Draft extends Line {
  name: string;
  readonly parts: number[];
  readonly contents: Draft[];
}

/** The tree, with the copies of an item or of an assembly within one parent on one line. A lone file has no line. */
export function* indentedLines(model: Model, flat: Lines): Steps<Lines> {
  const { count, parent: parentOf, name, properties } = model.parts;
  const identity = yield* identify(model, flat);
  const lineOf = new Int32Array(count).fill(NONE);
  const [all, top]: Draft[][] = [[], []];
  const within = new Map<Draft | null, Map<number, Draft>>();
  const isLoneFile = childrenOf(model).length === 1 && flat.lineOf[0] === NONE;
  for (let row = isLoneFile ? 1 : 0; row < count; row++) {
    if (isPause(row)) yield;
    if (identity[row] === NONE) continue;
    const parent: Draft | null = all[lineOf[parentOf[row]]] ?? null;
    if (!within.has(parent)) within.set(parent, new Map());
    let line = within.get(parent)!.get(identity[row]);
    if (!line) {
      const [siblings, listed] = [parent?.contents ?? top, flat.all.at(identity[row])];
      line = {
        index: all.length,
        parent,
        position: siblings.length + 1,
        name: listed?.name ?? name[row],
        partNumber: (listed ?? statedIn(properties[row])).partNumber,
        item: listed?.item ?? null,
        parts: [],
        contents: [],
      };
      all.push(line);
      siblings.push(line);
      within.get(parent)!.set(identity[row], line);
    } else if (!line.item && line.name !== name[row]) line.name = stemOf(name[row]);
    line.parts.push(row);
    lineOf[row] = line.index;
  }
  return { all, top, lineOf };
}
