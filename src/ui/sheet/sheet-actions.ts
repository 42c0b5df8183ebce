import { download } from '../download';
import type { Inspector } from '../../inspector';
import type { PanelContext } from '../panel';

const MEDIA_TYPES = { svg: 'image/svg+xml', dxf: 'image/vnd.dxf' };

/** Runs something on the user's behalf, and leaves a failure to the notices. */
function quietly({ loads }: Inspector, action: Promise<unknown>): void {
  action.catch(
    (error: unknown) =>
      (error instanceof DOMException && error.name === 'AbortError') || loads.failed.emit(error),
  );
}

/** Of the selection, or else of all that is shown. */
export function makeSheet({ inspector, preferences }: PanelContext): void {
  const { unit } = preferences.page.get();
  const { ids } = inspector.selection;
  const making = inspector.sheet.create(ids, { unit: unit === 'auto' ? undefined : unit });
  // Or all of the new sheet would be blue.
  quietly(
    inspector,
    making.then(() => inspector.selection.ids === ids && inspector.selection.clear()),
  );
}

export function downloadSheet(inspector: Inspector, format: 'svg' | 'dxf'): void {
  const { drawing, layout } = inspector.internals.workspace.drawings.view!;
  const stem = drawing.name.replace(/\.[a-z]\w{1,4}$/i, '');
  const name = `${stem}${layout === drawing.layouts[0] ? '' : ` ${layout.name}`}.${format}`;
  const save = (text: string): void => download(name, new Blob([text], { type: MEDIA_TYPES[format] }));
  quietly(inspector, inspector.sheet.export(format).then(save));
}

/** Ctrl+C on the sheet. */
export function copySheetText(event: KeyboardEvent, inspector: Inspector): void {
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'c') return;
  const text = inspector.sheet.selectedText;
  if (text === '') return;
  event.preventDefault();
  quietly(inspector, navigator.clipboard.writeText(text));
}
