import type { ComparisonView } from '../../inspector/compare';
import { saveCsv } from '../download';
import { openNote } from '../findings/actions';
import type { PanelContext } from '../panel';
import { attempt } from '../attempt';

/** A file that cannot be read has its notice already, and a cancel needs none. */
export function awaitComparison(context: PanelContext, starting: Promise<unknown>): void {
  const report = (error: unknown): void => {
    if (!['AbortError', 'ImportError'].includes((error as Error).name)) throw error;
  };
  attempt(context, () => starting.catch(report));
}

export function downloadChanges({ inspector, preferences }: PanelContext, view: ComparisonView): void {
  saveCsv(inspector, 'changes', (decimalComma) => view.csv({ decimalComma, unit: preferences.unit }));
}

export function makeFinding(context: PanelContext, view: ComparisonView, index: number): void {
  attempt(context, async () => openNote(context, (await view.addFinding(index)).id));
}
