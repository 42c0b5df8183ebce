/** What goes in and out of a review. It is loaded when it is first needed. */
import { diagonal } from '../../geometry/box';
import { messageOf } from '../../formats/import-error';
import type { LengthUnit } from '../../model/units';
import { planImport, type ImportSummary } from '../../review/findings/import-plan';
import { rowsOf } from '../../review/findings/links/densities';
import { readReview } from '../../review/findings/read-review';
import { writeReport } from '../../review/findings/exports/report';
import { ReviewError } from '../../review/findings/review-error';
import { findViewpoint } from '../../review/findings/viewpoints';
import { checkedViewpoint } from '../../review/views/viewpoint';
import type { Inspector } from '../inspector';
import { storedPicture, type DrawnPin } from './pictures';
import type { Session } from './session';

export async function importReview(session: Session, source: Blob | string): Promise<ImportSummary> {
  const { review, saver } = session;
  try {
    const file = await readReview(source);
    await session.settled();
    const stored = await saver.storedAmong(file.items.map(({ id }) => id));
    if (review.scope.files.length === 0 || !session.isInStep)
      throw new ReviewError('nothing-open', 'Open its model first, and let that finish loading.');
    const here = new Set(review.items.map(({ id }) => id));
    const isElsewhere = (id: string): boolean =>
      !here.has(id) && (stored.has(id) || review.ledger.get(id) !== undefined);
    const { settings } = planImport(review, file, isElsewhere);
    await session.restorer.adjust(({ record }) => settings.get(record.key));
    const { items, otherFiles, summary } = planImport(review, file, isElsewhere);
    // Numbers that are valid may still overflow on their way into this world.
    for (const item of items)
      if ('viewpoint' in item) checkedViewpoint(findViewpoint(review.scope, item).found);
    for (const record of otherFiles) if (!review.known.has(record.key)) review.remember(record);
    review.adopt('importing a review', items);
    return summary;
  } catch (error) {
    const what = source instanceof File ? source.name : 'the review';
    throw new ReviewError(
      error instanceof ReviewError ? error.code : 'damaged',
      `Cannot import ${what}. ${messageOf(error)}`,
    );
  }
}

export async function makeReport(
  inspector: Inspector,
  { review }: Session,
  unit: LengthUnit,
  pins: () => DrawnPin[],
): Promise<string> {
  const { views, measure, bom, partCount, internals, review: api } = inspector;
  const [cover, mass] =
    partCount > 0
      ? await Promise.all([storedPicture(inspector, unit, pins), bom.massProperties()])
      : [null, null];
  const { problems } = api;
  return writeReport({
    files: review.scope.files.map(({ record }) => record.name),
    date: new Date(),
    author: api.author,
    unit,
    modelSize: diagonal(internals.workspace.mainBody.bounds),
    cover,
    notes: api.notes.list,
    views: views.list.map(({ id, name, thumbnail }) => ({
      name,
      picture: thumbnail,
      problem: problems.find((each) => each.id === id)?.problem ?? null,
    })),
    measurements: measure.describe(unit),
    mass,
    densities: rowsOf(bom.densities.snapshot()).map((row) =>
      inspector.files.length > 1 ? { ...row, fileName: inspector.part(inspector.files[row.file]).name } : row,
    ),
  });
}
