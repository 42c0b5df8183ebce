import { translation } from '../../geometry/affine';
import { boxAt, centre } from '../../geometry/box';
import { length, subtract } from '../../geometry/vec3';
import { forEach, type Steps } from '../../model/steps';
import { namedParts } from '../../model/tree';
import { pathOf, type Change, type Comparison, type Revision } from './change';

const SAME: Change = { before: null, after: null, kinds: [], motion: null, deviation: 0, properties: [] };

/** What was added, removed, moved, reshaped or changed from one revision to the next. */
export function* comparing(old: Revision, next: Revision): Steps<Comparison> {
  const left = new Map<string, number[]>();
  for (const row of namedParts(old.model, [old.root]))
    left.set(pathOf(old.model, row), [...(left.get(pathOf(old.model, row)) ?? []), row]);
  const [rows, changes] = [namedParts(next.model, [next.root]), [] as Change[]];
  yield* forEach(rows.length, (at) => {
    const [after, before] = [rows[at], left.get(pathOf(next.model, rows[at]))?.shift()];
    if (before === undefined) return void changes.push({ ...SAME, after, kinds: ['added'] });
    const [from, to] = [old.model.parts, next.model.parts];
    const offset = subtract(centre(boxAt(to.bounds, after)), centre(boxAt(from.bounds, before)));
    const deviation = Math.abs(Math.sqrt(to.area[after]) - Math.sqrt(from.area[before]));
    const motion = { distance: length(offset), turn: 0, transform: translation(offset) };
    if (deviation > 1e-6) changes.push({ ...SAME, before, after, kinds: ['reshaped'], deviation });
    else if (motion.distance > 1e-6) changes.push({ ...SAME, before, after, kinds: ['moved'], motion });
  });
  const unchanged = rows.length - changes.length;
  for (const before of [...left.values()].flat()) changes.push({ ...SAME, before, kinds: ['removed'] });
  return { changes, unchanged };
}
