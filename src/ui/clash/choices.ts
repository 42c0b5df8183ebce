import {
  childrenOf,
  kindOf,
  pauseIfMany,
  searching,
  type Inspector,
  type Model,
  type Steps,
} from '../../inspector';
import type { ClashRequest, Shelf } from '../../inspector/clash';
import type { PanelContext } from '../panel';

/** One side of a check. `itself` is only for the second. */
export type PartSet =
  | { readonly type: 'everything' | 'itself' }
  | { readonly type: 'row'; readonly id: number }
  | { readonly type: 'selection'; readonly ids: readonly number[] }
  | { readonly type: 'search'; readonly query: string };

/** What a check is run with. */
interface Settings {
  sets: readonly [PartSet, PartSet];
  /** Both in metres. */
  clearance: number;
  tolerance: number;
}

/** What the user has set in the panel. */
export interface Choices extends Settings {
  /** Those of the panel's last check. */
  checked: Settings | null;
  shelves: readonly Shelf[];
  /** The keys of the groups that are unfolded. */
  readonly open: Set<string>;
  isSetupOpen: boolean;
  /** The one whose ids the sets hold. */
  generation: number;
}

/** A list of thousands would be no way to choose. Any other can be selected in the tree. */
const MOST_ASSEMBLIES = 100;

/** By inspector, since the panel is made anew each time that it is shown. */
const remembered = new WeakMap<Inspector, Choices>();

export function choicesOf({ inspector, preferences }: PanelContext): Choices {
  const { generation } = inspector.internals.workspace;
  const before = remembered.get(inspector);
  if (before?.generation === generation) return before;
  const choices: Choices = {
    ...preferences.lengths,
    shelves: ['clash', 'clearance'],
    ...before,
    sets: [{ type: 'everything' }, { type: 'itself' }],
    checked: null,
    open: new Set(),
    isSetupOpen: true,
    generation,
  };
  remembered.set(inspector, choices);
  return choices;
}

function isSameSet(one: PartSet, other: PartSet): boolean {
  return Object.entries(one).every(([field, value]) => other[field as keyof PartSet] === value);
}

/** Whether the results are of other settings than those that the panel shows. */
export function hasChangedSinceCheck({ checked, sets, clearance, tolerance }: Choices): boolean {
  return (
    checked !== null &&
    (checked.clearance !== clearance ||
      checked.tolerance !== tolerance ||
      !sets.every((set, side) => isSameSet(set, checked.sets[side])))
  );
}

/** The assemblies at which each file first branches. */
export function* mainAssemblies(model: Model): Steps<number[]> {
  const { subtreeEnd, count } = model.parts;
  yield* pauseIfMany(count);
  return childrenOf(model).flatMap((file) => {
    let trunk = file;
    while (trunk + 1 < subtreeEnd[trunk] && subtreeEnd[trunk + 1] === subtreeEnd[trunk]) trunk++;
    const found: number[] = [];
    for (
      let row = trunk + 1;
      row < subtreeEnd[trunk] && found.length < MOST_ASSEMBLIES;
      row = subtreeEnd[row]
    )
      if (kindOf(model, row) === 'assembly') found.push(row);
    return found;
  });
}

function* partsIn(model: Model, set: PartSet): Steps<readonly number[] | undefined> {
  if (set.type === 'row') return [set.id];
  if (set.type === 'selection') return set.ids;
  if (set.type !== 'search') return set.type === 'everything' ? childrenOf(model) : undefined;
  return yield* searching(model, set.query);
}

export function* requestFor(model: Model, { sets, clearance, tolerance }: Choices): Steps<ClashRequest> {
  return { a: yield* partsIn(model, sets[0]), b: yield* partsIn(model, sets[1]), clearance, tolerance };
}
