import { NONE } from '../../model/model';
import { KIND_NAMES } from '../measure/measurement';
import type { Item } from './format';
import { namesIn } from './pins';
import type { Review } from './review';
import { findViewpoint } from './viewpoints';

/** A view or a measurement that names parts which are not there. It is kept as it is. */
export interface Problem {
  readonly type: 'view' | 'measurement';
  /** A view's is that of the saved view. */
  readonly id: string;
  readonly name: string;
  readonly problem: string;
}

const known = new WeakMap<Item, { readonly scope: unknown; readonly problem: Problem | null }>();

function problemOf({ scope }: Review, item: Item): Problem | null {
  const { id } = item;
  if (item.type === 'view') {
    const { missing } = findViewpoint(scope, item);
    const problem = `${missing.toLocaleString('en')} of its parts ${missing === 1 ? 'is' : 'are'} no longer in the model`;
    return missing > 0 ? { type: 'view', id, name: item.name, problem } : null;
  }
  if (item.type !== 'measurement') return null;
  const gone = item.anchors.find(({ part }) => scope.find(part) === NONE)?.part;
  if (!gone) return null;
  const cause = scope.modelWith(gone.file) ? 'is no longer in the model' : 'is in a file that is not open';
  return {
    type: 'measurement',
    id,
    name: KIND_NAMES[item.kind],
    problem: `“${namesIn(gone).at(-1) ?? ''}” ${cause}`,
  };
}

export function problemsIn(review: Review): Problem[] {
  return review.items.flatMap((item) => {
    if (known.get(item)?.scope !== review.scope)
      known.set(item, { scope: review.scope, problem: problemOf(review, item) });
    return known.get(item)!.problem ?? [];
  });
}
