import type { Inspector, LengthUnit } from '../../inspector';
import type { TableOptions } from '../../inspector/bom';
import { saveCsv } from '../download';

export function downloadCsv(inspector: Inspector, options: TableOptions, unit: LengthUnit): void {
  saveCsv(inspector, 'BOM', (decimalComma) => inspector.bom.csv({ ...options, decimalComma, unit }));
}
