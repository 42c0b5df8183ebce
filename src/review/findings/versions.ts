import { guidOf } from '../hash';
import type { Item } from './format';

/** By each page that has changed an item, the number of its last change. */
export type Edits = Item['edits'];

function hasAllOf(edits: Edits, other: Edits): boolean {
  return Object.entries(other).every(([writer, count]) => edits[writer] >= count);
}

/** Bookkeeping, and what differs from one copy of the same files to another. */
const INCIDENTAL = ['id', 'edits', 'modified', 'number', 'order', 'file', 'files'];

/** Whatever the order of the fields. */
function substanceOf(item: object): string {
  return JSON.stringify(item, (key, value: unknown) => {
    if (INCIDENTAL.includes(key)) return undefined;
    const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value);
    return isRecord ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  });
}

/**
 * How one version of an item stands to another. It is `newer` if it has all the other's edits and more, and a `rival`
 * if each has changes that the other lacks. Clocks play no part, so a wrong one loses nothing.
 */
export function standingOf(item: Item, other: Item): 'same' | 'newer' | 'older' | 'rival' {
  const [hasTheirs, haveOurs] = [hasAllOf(item.edits, other.edits), hasAllOf(other.edits, item.edits)];
  if (hasTheirs !== haveOurs) return hasTheirs ? 'newer' : 'older';
  return substanceOf(item) === substanceOf(other) ? 'same' : 'rival';
}

/** A rival as an item of its own. The same version always gives the same id, so it is never kept twice. */
export function rivalCopyOf(item: Item): Item {
  const copy = { ...item, id: guidOf(item.id + substanceOf(item)) };
  if (copy.type === 'note') return { ...copy, title: `${copy.title} (other version)`.trim() };
  return copy.type === 'view' ? { ...copy, name: `${copy.name} (other version)` } : copy;
}

/** Rival acceptances have each lost other pairs. Were both kept, each would accept again what the other took back. */
export function mergedRivals(item: Item, other: Item): Item | null {
  if (item.type !== 'acceptance' || other.type !== 'acceptance') return null;
  const [theirs, edits] = [new Set(other.pairs.map(substanceOf)), { ...other.edits }];
  for (const [writer, count] of Object.entries(item.edits))
    edits[writer] = Math.max(count, edits[writer] ?? 0);
  return { ...item, edits, pairs: item.pairs.filter((pair) => theirs.has(substanceOf(pair))) };
}

export interface Change {
  readonly id: string;
  /** Null if it was deleted. */
  readonly item: Item | null;
  /** Of the version that was written, or deleted. */
  readonly edits: Edits;
}

export interface Reconciled {
  /** What is to be stored under the id. */
  readonly item: Item | null;
  /** To be stored beside it. */
  readonly copy?: Item;
}

/** Lays a change over what is stored, which another tab may have changed meanwhile. No edit of either is lost. */
export function reconcile({ item, edits }: Change, stored: Item | undefined): Reconciled {
  if (!stored) return { item };
  if (!item) return { item: hasAllOf(edits, stored.edits) ? null : stored };
  const standing = standingOf(item, stored);
  const merged = standing === 'rival' && mergedRivals(item, stored);
  if (standing === 'rival') return merged ? { item: merged } : { item, copy: rivalCopyOf(stored) };
  return { item: standing === 'older' ? stored : item };
}
