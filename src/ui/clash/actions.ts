import type { Clash, ListedGroup, Listing, OutlineRow } from '../../inspector/clash';
import { goToNote } from '../findings/actions';
import type { PanelContext } from '../panel';
import { attempt } from '../attempt';

export function isAccepted({ group, clash }: OutlineRow<ListedGroup>, { verdicts }: Listing): boolean {
  return clash ? verdicts.of(clash).status === 'accepted' : group.accepted === group.clashes.length;
}

export function setAccepted(
  context: PanelContext,
  results: Clash | readonly Clash[],
  accepts: boolean,
): void {
  attempt(context, () => context.inspector.clashes[accepts ? 'accept' : 'unaccept'](results));
}

/** Of one result, or of all that are listed under a heading. */
export function toggleAccepted(context: PanelContext, row: OutlineRow<ListedGroup>, listing: Listing): void {
  setAccepted(context, row.clash ?? row.group.clashes, !isAccepted(row, listing));
}

/** The panel stays, so that the user can go on to the next result. Once there is a note, this opens it. */
export function goToFinding(context: PanelContext, clash: Clash, note: string | null): void {
  if (!note) return attempt(context, () => context.inspector.clashes.makeFinding(clash));
  context.inspector.clashes.show(null);
  goToNote(context, note);
}
