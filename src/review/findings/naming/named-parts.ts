import { NONE } from '../../../model/model';
import type { Item, PartRef } from '../format';
import { findParts, type FoundParts } from './part-sets';
import type { Scope } from './scope';

/** An acceptance may hold hundreds of pairs. So many of them tell whether it fits a file. */
const SAMPLED_PAIRS = 8;

function refsIn(item: Item): PartRef[] {
  if (item.type === 'measurement') return item.anchors.map(({ part }) => part);
  if (item.type === 'acceptance') return item.pairs.slice(0, SAMPLED_PAIRS).flatMap(({ a, b }) => [a, b]);
  return item.type === 'note' && item.pin ? [item.pin.part] : [];
}

/** Looks up all the parts that an item names. `keyHere` gives the file to look in, or null to pass over a file's parts. */
export function findNamedParts(
  scope: Scope,
  item: Item,
  keyHere: (key: string) => string | null,
): FoundParts {
  const here = <T extends { readonly file: string }>(refs: readonly T[]): T[] =>
    refs.flatMap((ref) => {
      const file = keyHere(ref.file);
      return file === null ? [] : { ...ref, file };
    });
  const pinned = here(refsIn(item)).map((ref) => scope.find(ref));
  const view = 'viewpoint' in item ? item.viewpoint : null;
  const groups = view ? [...view.visibility.parts, ...view.visibility.voids, ...view.selection] : [];
  const { parts, missing } = findParts(scope, here(groups));
  const found = pinned.filter((part) => part !== NONE);
  return { parts: [...found, ...parts], missing: missing + pinned.length - found.length };
}

/** The share that an open file has of the parts that some items name in another file; null if they name none. */
export function shareOfNamedParts(
  scope: Scope,
  openKey: string,
  items: readonly Item[],
  key: string,
): number | null {
  let [found, missing] = [0, 0];
  for (const item of items) {
    const named = findNamedParts(scope, item, (file) => (file === key ? openKey : null));
    // Any file has a row for itself.
    found += named.parts.filter((part) => scope.fileOf(part).root !== part).length;
    missing += named.missing;
  }
  return found + missing > 0 ? found / (found + missing) : null;
}
