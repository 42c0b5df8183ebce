import { kindOf, NONE } from '../../../model/model';
import { inRanges, type Steps } from '../../../model/steps';
import type { Side } from '../side';
import type { Pairs } from './pairs';

function* listingAssemblies({ model, top, partner }: Side): Steps<number[]> {
  const rows: number[] = [];
  yield* inRanges(model.parts.subtreeEnd[top] - top - 1, (from, to) => {
    for (let row = top + 1 + from; row <= top + to; row++)
      if (partner[row] === NONE && kindOf(model, row) === 'assembly') rows.push(row);
  });
  return rows;
}

/**
 * Once the parts are paired, pairs each new assembly with the old one that most of its contents came from, deepest
 * first. One with another name must not be in both revisions, or else its contents were moved out of it.
 * Returns the new assemblies.
 */
export function* pairingAssemblies(pairs: Pairs): Steps<number[]> {
  const { old, next } = pairs;
  const [before, after] = [yield* listingAssemblies(old), yield* listingAssemblies(next)];
  pairs.join(old.top, next.top);
  for (const group of yield* pairs.splitting({ before, after }, (side, row) => side.globalIdOf(row)))
    pairs.join(group.before[0], group.after[0]);
  const [oldPaths, newPaths] = [
    new Set(before.map((row) => old.pathOf(row))),
    new Set(after.map((row) => next.pathOf(row))),
  ];
  const { subtreeEnd } = next.model.parts;
  let looked = 0;
  for (const row of after.toReversed()) {
    if (next.partner[row] !== NONE) continue;
    const votes = new Map<number, number>();
    for (let child = row + 1; child < subtreeEnd[row]; child = subtreeEnd[child]) {
      if (++looked % 4096 === 0) yield;
      if (next.partner[child] === NONE) continue;
      const source = old.parentOf(next.partner[child]);
      votes.set(source, (votes.get(source) ?? 0) + 1);
    }
    let [best, most] = [NONE, 0];
    for (const [source, count] of votes) {
      if (old.partner[source] !== NONE) continue;
      const isNamesake = old.model.parts.name[source] === next.model.parts.name[row];
      const mayBe =
        old.stemOf(source) === next.stemOf(row) ||
        (!newPaths.has(old.pathOf(source)) && !oldPaths.has(next.pathOf(row)));
      const weight = count + (isNamesake ? 0.5 : 0);
      if (mayBe && weight > most) [best, most] = [source, weight];
    }
    if (best !== NONE) pairs.join(best, row);
  }
  return after;
}
