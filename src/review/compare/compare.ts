import { assertPart, NONE } from '../../model/model';
import type { Steps } from '../../model/steps';
import type { Change, ChangeKind, Comparison, Revision } from './change';
import { Numbering } from './numbering';
import { pairingAssemblies } from './pairing/assemblies';
import { pairingParts } from './pairing/pairing';
import { Pairs } from './pairing/pairs';
import { Properties } from './properties/properties';
import { listingParts, Side, topsOf } from './side';

/** Reading the property sets of this many IFC elements takes a few milliseconds. */
const PARTS_A_STEP = 64;
const IN_PLACE = { motion: null, deviation: null };

/** By three bits: moved, reshaped and changed. Changes share these lists. */
const KINDS = Array.from({ length: 8 }, (_, bits) =>
  (['moved', 'reshaped', 'changed'] as const).filter((_kind, at) => (bits >> at) & 1),
);

function plainChange(before: number | null, after: number | null, kind: ChangeKind): Change {
  return { before, after, kinds: [kind], motion: null, deviation: 0, properties: [] };
}

function* pairing(revisions: readonly Revision[]): Steps<Pairs> {
  const parts: number[][] = [];
  for (const revision of revisions) {
    assertPart(revision.model, revision.root);
    parts.push(yield* listingParts(revision));
  }
  const [tops, numbering] = [topsOf(revisions, parts), new Numbering()];
  const [old, next] = revisions.map((revision, at) => new Side(revision, parts[at], tops[at], numbering));
  const pairs = new Pairs(old, next);
  yield* pairingParts(pairs);
  return pairs;
}

function* findingAssemblyChanges(
  pairs: Pairs,
  assemblies: readonly number[],
  properties: Properties,
): Steps<Change[]> {
  const { next } = pairs;
  const changes: Change[] = [];
  for (const [at, after] of assemblies.entries()) {
    if (at % PARTS_A_STEP === PARTS_A_STEP - 1) yield;
    // An element with contents is reported once, as a part.
    if (next.partner[after] === NONE || next.parentOf(after + 1) !== after) continue;
    const found = properties.changesOf(next.partner[after], after, false);
    if (found.length > 0)
      changes.push({ ...plainChange(next.partner[after], after, 'changed'), properties: found });
  }
  return changes;
}

/** What was added, removed, moved, reshaped or changed from one revision to the next. */
export function* comparing(older: Revision, newer: Revision): Steps<Comparison> {
  const pairs = yield* pairing([older, newer]);
  const { next, shapes, hasStayed } = pairs;
  const properties = new Properties(pairs);
  const waiting = (yield* findingAssemblyChanges(
    pairs,
    yield* pairingAssemblies(pairs),
    properties,
  )).reverse();
  const changes: Change[] = [];
  let unchanged = 0;
  for (let at = 0; at < next.parts.length; at++) {
    if (at % PARTS_A_STEP === PARTS_A_STEP - 1) yield;
    const after = next.parts[at];
    const before = next.partner[after];
    while (waiting.length > 0 && waiting.at(-1)!.after! < after) changes.push(waiting.pop()!);
    if (before === NONE) {
      changes.push(plainChange(null, after, 'added'));
      continue;
    }
    const { motion, deviation } = hasStayed[after]
      ? IN_PLACE
      : (shapes.judgeSlid(before, after) ?? (yield* shapes.judging(before, after)));
    const found = properties.changesOf(before, after, true);
    const kinds = KINDS[(motion ? 1 : 0) | (deviation === null ? 0 : 2) | (found.length > 0 ? 4 : 0)];
    if (kinds.length === 0) unchanged++;
    else changes.push({ before, after, kinds, motion, deviation: deviation ?? 0, properties: found });
  }
  for (const change of waiting.reverse()) changes.push(change);
  for (const before of pairs.left().before) changes.push(plainChange(before, null, 'removed'));
  return { changes, unchanged };
}
