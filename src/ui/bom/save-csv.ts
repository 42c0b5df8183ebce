import type { Inspector, LengthUnit } from '../../inspector';
import type { TableOptions } from '../../inspector/bom';
import { download } from '../download';

/** Numbers are written as they are in the browser's language, which is how the user's spreadsheet will read them. */
export function downloadCsv(inspector: Inspector, options: TableOptions, unit: LengthUnit): void {
  const decimalComma = (1.5).toLocaleString().includes(',');
  const stem = inspector.file(0).name.replace(/\.\w+$/, '');
  inspector.bom
    .csv({ ...options, decimalComma, unit })
    .then((text) => download(`${stem} BOM.csv`, new Blob([text], { type: 'text/csv' })))
    .catch((error: unknown) => inspector.loads.failed.emit(error));
}
