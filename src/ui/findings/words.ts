import type { ImportSummary, Restoration, ReviewApi } from '../../inspector/findings';
import { counted } from '../widgets';

const listed = (phrases: readonly string[]): string => new Intl.ListFormat('en-GB').format(phrases);

/** Such as '2 notes and 1 view'; '' for an empty review. */
export function describeCounts({
  notes,
  views,
  measurements,
  densities,
  accepted,
}: ReviewApi['counts']): string {
  const phrases = [
    notes && counted(notes, 'note'),
    views && counted(views, 'view'),
    measurements && counted(measurements, 'measurement'),
    densities && counted(densities, 'density', 'densities'),
    accepted && counted(accepted, 'accepted clash', 'accepted clashes'),
  ];
  return listed(phrases.filter((phrase) => phrase !== 0));
}

const describeMissing = (items: number): string =>
  `${counted(items, 'item names', 'items name')} parts that are not here.`;

export function describeImport(
  fileName: string,
  {
    added,
    updated,
    conflicts,
    densitiesKept,
    ofClosedFiles,
    closedFiles,
    leftOut,
    withMissingParts,
  }: ImportSummary,
): string {
  const done = [
    added && `${counted(added, 'item')} added`,
    updated && `${counted(updated, 'item')} updated`,
  ].filter((each) => each !== 0);
  return [
    done.length + conflicts > 0
      ? `Imported ${fileName}${done.length > 0 ? `: ${listed(done)}` : ''}.`
      : leftOut > 0
        ? `Nothing of ${fileName} was imported.`
        : `${fileName} has nothing that is new here.`,
    ofClosedFiles &&
      `${counted(ofClosedFiles, 'item belongs', 'items belong')} to ${listed(closedFiles)}, which ${closedFiles.length > 1 ? 'are' : 'is'} not open.`,
    leftOut && `${counted(leftOut, 'item is', 'items are')} left out for that reason.`,
    withMissingParts && describeMissing(withMissingParts),
    conflicts &&
      `${counted(conflicts, 'item was', 'items were')} changed on both sides, and both versions are kept.`,
    densitiesKept &&
      `${counted(densitiesKept, 'density that is set here stays', 'densities that are set here stay')}, though the file differs.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeRestoration(
  { counts, notes, problems }: ReviewApi,
  { isAltered, revised, adjusted }: Restoration,
): string {
  const [content, gone] = [
    describeCounts(counts),
    problems.length + notes.list.filter(({ problem }) => problem).length,
  ];
  return [
    content &&
      (revised.length > 0
        ? `The review of an earlier ${listed(revised)} is carried over: ${content}.`
        : `Your review is back: ${content}.`),
    gone && describeMissing(gone),
    isAltered && 'The model is hidden, cut or exploded as you left it.',
    adjusted.length > 0 && `The unit and up axis of ${listed(adjusted)} are as you last set them.`,
  ]
    .filter(Boolean)
    .join(' ');
}
