import type { Inspector } from '../inspector';

/** The browser has long since started the download by then. */
const KEEP_URL_MS = 60_000;

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/** Numbers are written as they are in the browser's language, which is how the user's spreadsheet will read them. */
export function saveCsv(
  inspector: Inspector,
  subject: string,
  write: (decimalComma: boolean) => Promise<string>,
): void {
  const stem = inspector.file(0).name.replace(/\.\w+$/, '');
  write((1.5).toLocaleString().includes(','))
    .then((text) => download(`${stem} ${subject}.csv`, new Blob([text], { type: 'text/csv' })))
    .catch((error: unknown) => inspector.loads.failed.emit(error));
}
