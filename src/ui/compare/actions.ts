import type { ComparisonView } from '../../inspector/compare';
import { download } from '../download';
import { openNote } from '../findings/actions';
import type { PanelContext } from '../panel';
import { attempt } from '../views/actions';

/** A file that cannot be read has its notice already, and a cancel needs none. */
export function awaitComparison(context: PanelContext, starting: Promise<unknown>): void {
  const report = (error: unknown): void => {
    if (!['AbortError', 'ImportError'].includes((error as Error).name)) throw error;
  };
  attempt(context, () => starting.catch(report));
}

/** Numbers are written as they are in the browser's language, which is how the user's spreadsheet will read them. */
export function downloadChanges(context: PanelContext, view: ComparisonView): void {
  const options = { decimalComma: (1.5).toLocaleString().includes(','), unit: context.preferences.unit };
  attempt(context, async () => {
    const content = new Blob([await view.csv(options)], { type: 'text/csv' });
    download(`${view.newer.name.replace(/\.\w+$/, '')} changes.csv`, content);
  });
}

export function makeFinding(context: PanelContext, view: ComparisonView, index: number): void {
  attempt(context, async () => openNote(context, (await view.addFinding(index)).id));
}
