import { explain, type Inspector } from '../../inspector';
import type { NotePlace } from '../../inspector/findings';
import { download } from '../download';
import type { PanelContext } from '../panel';
import { attempt } from '../attempt';
import { messagesOf } from './messages';
import { FindingsState } from './state';
import { describeImport } from './words';

export const FINDINGS_LABEL = 'Findings';

const ENDINGS = { json: '.review.json', html: '.report.html', png: '.png', bcf: '.bcf' } as const;
export type ExportFormat = keyof typeof ENDINGS;

export function canAddNote({ inspector }: PanelContext): boolean {
  return inspector.partCount > 0 && inspector.internals.workspace.isComplete;
}

export function openNote({ inspector, sidebar }: PanelContext, openId: string, wantsTitle = false): void {
  FindingsState.of(inspector).set({ openId, wantsTitle });
  sidebar.show(FINDINGS_LABEL);
}

/** Opens it, and brings back its view. */
export function goToNote(context: PanelContext, id: string): void {
  openNote(context, id);
  attempt(context, () => context.inspector.review.notes.show(id));
}

export function addNote(context: PanelContext, place?: NotePlace): void {
  const { notes } = context.inspector.review;
  const before = notes.list;
  attempt(context, () => notes.add(place));
  if (notes.list !== before) openNote(context, notes.list.at(-1)!.id, true);
}

/** With a note's id, the click moves that one's pin. */
export function startPinning({ inspector }: PanelContext, moving?: string): void {
  if (inspector.sheet.arrangement === 'sheet') inspector.sheet.arrangement = 'both';
  inspector.review.tool.start(moving);
}

export function exportReview(context: PanelContext, format: ExportFormat): void {
  const { review } = context.inspector;
  attempt(context, async () => {
    const content = await review.export(format);
    const [{ record }] = review.session.review.scope.files;
    download(record.name.replace(/\.\w+$/, '') + ENDINGS[format], content);
    if (format === 'json') messagesOf(context.inspector).exported();
  });
}

export function isReviewFile({ name }: File): boolean {
  return /\.review( \(\d+\))?\.json$/i.test(name);
}

/** It says itself how it went. */
export async function importReview(inspector: Inspector, file: File): Promise<void> {
  const messages = messagesOf(inspector);
  try {
    const summary = await inspector.review.import(file);
    messages.say({
      level: summary.conflicts + summary.ofClosedFiles + summary.withMissingParts > 0 ? 'warning' : 'info',
      text: describeImport(file.name, summary),
    });
  } catch (error) {
    messages.say({ level: 'error', text: explain(error) });
  }
}
