import { flagRows } from '../../model/id-lists';
import { NONE, type Model } from '../../model/model';
import { childrenOf, lineageOf } from '../../model/tree';
import type { ClashRequest } from './clash';
import { IN_A, IN_B, type ClashScene } from './scene';

/** What an assembly lacks might have belonged to a set within it. */
export function doubtAboutGeometry(
  model: Model,
  { a = childrenOf(model), b = [] }: ClashRequest,
): string | null {
  const { incomplete, name, parent } = model.parts;
  if (incomplete.length === 0) return null;
  const checked = a.concat(b);
  const [isChecked, holdsChecked] = [flagRows(model, checked), new Uint8Array(model.parts.count)];
  for (const part of checked)
    for (let row = part; row !== NONE && !holdsChecked[row]; row = parent[row]) holdsChecked[row] = 1;
  const lacking = incomplete.filter(
    (row) => holdsChecked[row] || lineageOf(model, row).some((above) => isChecked[above]),
  );
  if (lacking.length === 0) return null;
  const more = lacking.length > 1 ? `and ${(lacking.length - 1).toLocaleString('en')} more are` : 'is';
  return `“${name[lacking[0]]}” ${more} incomplete, so clashes may have been missed.`;
}

/** An STL of a whole machine is one part, and would otherwise seem to have passed. */
export function doubtAboutPairs({ parts: { id, sets } }: ClashScene): string | null {
  const hasPair = [IN_A, IN_B].every((set) => sets.some((each) => each & set)) && id[0] !== id.at(-1);
  return hasPair
    ? null
    : 'Nothing was checked: it takes two parts with surfaces, and the bodies of one part count as one.';
}
