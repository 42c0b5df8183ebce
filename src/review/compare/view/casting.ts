import { ghostAt, solidAt, STOPS, type Cast } from '../../../model/state/blend';
import { NONE } from '../../../model/model';
import { inRanges, type Steps } from '../../../model/steps';
import type { Change, ChangeKind } from '../change';
import type { Lineup } from './lineup';

/** After Okabe and Ito's set for colour blindness. None is near the selection's deep blue. */
export const CHANGE_COLORS: Readonly<Record<ChangeKind, number>> = {
  added: 0x009e73,
  removed: 0xd55e00,
  moved: 0x56b4e9,
  reshaped: 0xf0d030,
  changed: 0xcc79a7,
};
const UNCHANGED_COLOR = 0xb4b8bf;

/** Unchanged parts are ghosts or solid grey, beside changes in colour; or all parts have their own colours. */
export const LOOKS = ['ghosted', 'solid', 'natural'] as const;
export type Look = (typeof LOOKS)[number];

export interface Direction {
  readonly look: Look;
  /** Changes of other kinds look unchanged. */
  readonly kinds: readonly ChangeKind[];
  readonly chosen: number | null;
  /** Whether all but the chosen change are ghosts. */
  readonly isFocused: boolean;
}

const OPAQUE = 0xff000000;
const ROWS_A_STEP = 4096;
const [OLD, BOTH, NEW] = Object.values(STOPS).map(solidAt);
const BY_WEIGHT: readonly ChangeKind[] = ['added', 'removed', 'reshaped', 'moved', 'changed'];

/** The kind that gives a change its colour; undefined if it has none of these. */
export function chiefKind({ kinds }: Pick<Change, 'kinds'>, among = BY_WEIGHT): ChangeKind | undefined {
  return BY_WEIGHT.find((kind) => kinds.includes(kind) && among.includes(kind));
}

/** The same stops, as a ghost. */
const ghosted = (role: number): number => role * ghostAt(0);

/** How each row is drawn. At either end that is just the one revision's geometry, whatever is asked for. */
export function* casting(
  { model, older, newer, firstGuest, changes, changeAt }: Lineup,
  { look, kinds, chosen, isFocused }: Direction,
): Steps<Pick<Cast, 'roles' | 'tints'>> {
  const { count, subtreeEnd } = model.parts;
  const [roles, tints] = [new Uint8Array(count), new Uint32Array(count)];
  const isNatural = look === 'natural' || changes.length === 0;
  const areOthersGhosts = isFocused || (look === 'ghosted' && !isNatural);
  const isWithin = (row: number, root: number): boolean => row >= root && row < subtreeEnd[root];
  // What is the same in both is drawn from a file that is open, so that it can be selected.
  const spare = newer >= firstGuest ? newer : older;

  const cast = (row: number): void => {
    const change = changeAt[row] === NONE ? undefined : changes[changeAt[row]];
    const isChosen = changeAt[row] === chosen;
    const kind = change && chiefKind(change, isChosen ? BY_WEIGHT : kinds);
    const isOld = isWithin(row, older);
    let role = isWithin(row, spare) ? 0 : OLD | BOTH | NEW;
    if (change) role = !isOld ? BOTH | NEW : change.after === null ? OLD | BOTH : OLD;
    if (kind ? isFocused && !isChosen : areOthersGhosts) role = ghosted(role);
    // A chosen part's map shows its old surface, which a ghost in the same place would only veil.
    const leavesTrace = kind === 'moved' || (kind === 'reshaped' && (!isChosen || change!.motion !== null));
    roles[row] = isOld && leavesTrace ? role | ghosted(BOTH) : role;
    tints[row] = kind ? OPAQUE | CHANGE_COLORS[kind] : areOthersGhosts ? 0 : OPAQUE | UNCHANGED_COLOR;
  };
  const castRange = (from: number, to: number): void => {
    for (let row = from; row < to; row++) cast(row);
  };
  yield* inRanges(count, castRange, ROWS_A_STEP);
  return { roles, tints: isNatural ? null : tints };
}
