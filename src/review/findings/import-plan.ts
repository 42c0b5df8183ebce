import { guidOf } from '../hash';
import type { FileRecord, Item, ReviewFile } from './format';
import { DENSITIES, densityRowsIn } from './links/densities';
import { pairFiles } from './naming/identity';
import { findNamedParts, shareOfNamedParts } from './naming/named-parts';
import { placedAfter } from './numbering';
import type { Review } from './review';
import { mergedRivals, rivalCopyOf, standingOf } from './versions';

export interface ImportSummary {
  readonly added: number;
  /** Those of which the file has a later version. */
  readonly updated: number;
  /** Those that were changed on both sides. The file's version is added beside the present one. */
  readonly conflicts: number;
  /** Densities that are set otherwise here, and stay so. */
  readonly densitiesKept: number;
  readonly unchanged: number;
  /** The items none of whose files is open, and the names of those files. */
  readonly ofClosedFiles: number;
  readonly closedFiles: readonly string[];
  /** Those of them that are not taken: densities, and what this browser already keeps with another file. */
  readonly leftOut: number;
  /** The other items that name parts which are not there. */
  readonly withMissingParts: number;
}

export interface ImportPlan {
  readonly items: readonly Item[];
  /** The review's files that are not open. */
  readonly otherFiles: readonly FileRecord[];
  /** What the review says of the open files, by their keys here. */
  readonly settings: ReadonlyMap<string, FileRecord>;
  readonly summary: ImportSummary;
}

/**
 * Works out what an imported review adds to the present one, of which nothing is lost. It changes nothing itself.
 * `isElsewhere` tells of an id that the review of some other file has, from which it must not be taken.
 */
export function planImport(
  review: Review,
  file: ReviewFile,
  isElsewhere: (id: string) => boolean,
): ImportPlan {
  const { scope, ledger } = review;
  const open = scope.files.map(({ record }) => record);
  const pairs = pairFiles(file.files, open, (theirs, ours) =>
    shareOfNamedParts(scope, ours.key, file.items, theirs.key),
  );
  const keyHere = (key: string): string => (scope.fileWith(key) ? key : (pairs.get(key) ?? key));
  const anyHomes = scope.models.length > 0 ? scope.homes : [{ file: open[0].key }];
  function rehome(item: Item): Item {
    const text = JSON.stringify(item, (field, value: string) => (field === 'file' ? keyHere(value) : value));
    const moved = {
      ...(JSON.parse(text) as Item),
      id: isElsewhere(item.id) ? guidOf(item.id + open[0].key) : item.id,
    };
    return scope.includes(moved) ? moved : { ...moved, files: [...moved.files, ...anyHomes] };
  }

  const isOfClosedFiles = ({ files }: Item): boolean =>
    !files.some(({ file }) => scope.fileWith(keyHere(file)));
  const strays = file.items.filter(isOfClosedFiles);
  const strayKeys = new Set(strays.flatMap(({ files }) => files.map(({ file }) => file)));
  // A density would weigh the wrong model, and a copy would show twice in the file that it is of.
  const wanted = file.items.filter(
    (item) => !isOfClosedFiles(item) || (item.type !== 'density' && !isElsewhere(item.id)),
  );

  const summary = { added: 0, updated: 0, conflicts: 0, densitiesKept: 0, unchanged: 0 };
  const densities = new Map(
    DENSITIES.read(review, () => undefined).map(({ live }) => [DENSITIES.keyOf(live), live.density]),
  );
  const items: Item[] = [];
  for (const item of wanted.map(rehome)) {
    const present = ledger.get(item.id);
    const standing = present && standingOf(item, present);
    const merged = standing === 'rival' ? mergedRivals(present!, item) : null;
    const copy = standing === 'rival' ? rivalCopyOf(item) : null;
    const setHere =
      item.type === 'density'
        ? densityRowsIn(scope, item).flatMap((row) => densities.get(DENSITIES.keyOf(row)) ?? [])
        : [];
    let outcome: keyof typeof summary = 'added';
    if (standing === 'newer' || merged) outcome = 'updated';
    else if (item.type === 'density' && standing !== 'older' && setHere.length > 0)
      outcome = setHere.every((density) => density === item.density) ? 'unchanged' : 'densitiesKept';
    else if (standing) outcome = copy && !ledger.get(copy.id) ? 'conflicts' : 'unchanged';
    summary[outcome]++;
    if (outcome !== 'unchanged' && outcome !== 'densitiesKept') items.push(merged ?? copy ?? item);
  }
  return {
    items: placedAfter(review, items),
    otherFiles: file.files.filter(({ key }) => !scope.fileWith(keyHere(key))),
    settings: new Map(
      file.files
        .toReversed()
        .flatMap((record) => (pairs.has(record.key) ? [[pairs.get(record.key)!, record]] : [])),
    ),
    summary: {
      ...summary,
      ofClosedFiles: strays.length,
      closedFiles: [...new Set(file.files.filter(({ key }) => strayKeys.has(key)).map(({ name }) => name))],
      leftOut: file.items.length - wanted.length,
      withMissingParts: wanted.filter(
        (item) => !isOfClosedFiles(item) && findNamedParts(scope, item, keyHere).missing > 0,
      ).length,
    },
  };
}
