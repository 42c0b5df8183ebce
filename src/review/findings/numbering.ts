import type { Item } from './format';
import type { Review } from './review';

type Numbered = Extract<Item, { number: number }>;

/** Counting on from one above this could pass what BCF, and in the end JSON, can hold. */
const HIGHEST_KEPT = 1_000_000_000;

/** Each keeps its number, unless an older one has it, as when two reviews meet. They are given oldest first. */
export function numbered<T extends { readonly number: number }>(items: readonly T[]): Map<T, number> {
  const [numbers, taken] = [new Map<T, number>(), new Set<number>()];
  let highest = 0;
  for (const item of items) {
    const number = taken.has(item.number) ? highest + 1 : item.number;
    highest = Math.max(highest, number);
    taken.add(number);
    numbers.set(item, number);
  }
  return new Map([...numbers].sort(([, a], [, b]) => a - b));
}

/** What is here keeps its numbers and its order. What is new keeps a number that is free, and its views come last. */
export function placedAfter(review: Review, items: readonly Item[]): Item[] {
  const [byId, taken] = [new Map<string, number>(), new Set<string>()];
  // A note's number need only be free within its own files.
  const slotsOf = ({ type, files }: Numbered, number: number): string[] =>
    type === 'note'
      ? files.map(({ file }) => `${review.scope.fileWith(file)?.record.key ?? file} ${number}`)
      : [String(number)];
  const take = (item: Numbered, number: number): void => {
    byId.set(item.id, number);
    for (const slot of slotsOf(item, number)) taken.add(slot);
  };
  // By where a search began, where it ended, so that many items of one number do not each count from there.
  const reached = new Map<string, number>();
  const freeNumberFor = (item: Numbered): number => {
    const wanted = item.number > HIGHEST_KEPT ? 1 : item.number;
    const start = slotsOf(item, wanted).join();
    let number = reached.get(start) ?? wanted;
    while (slotsOf(item, number).some((slot) => taken.has(slot))) number++;
    reached.set(start, number);
    return number;
  };
  for (const note of review.itemsOf('note')) take(note, note.number);
  for (const [item, number] of numbered(review.itemsOf('measurement', 'sheet-measurement')))
    take(item, number);
  const orders = review.itemsOf('view').map(({ order }) => order + 1);
  const firstOrder = Math.max(0, ...orders);
  return items.map((item) => {
    if (item.type === 'density' || item.type === 'acceptance') return item;
    if (item.type === 'view')
      return review.ledger.get(item.id) ? item : { ...item, order: firstOrder + item.order };
    const number = byId.get(item.id) ?? freeNumberFor(item);
    take(item, number);
    return { ...item, number };
  });
}
