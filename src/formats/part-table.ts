import type { Definition } from '../model/definition';
import { placedElementCount, type PartTable } from '../model/model';
import { PartTableWriter, type PartRow } from '../model/model-builder';
import { damaged } from './import-error';
import { checkLimit } from './limits';
import { isRealSize } from './near-origin';

/** Every reader's rows end here, so that no model leaves one with more than can be drawn, or placed nowhere. */
export function checkedPartTable(
  rows: PartTableWriter | readonly PartRow[],
  definitions: readonly Definition[],
): PartTable {
  const writer = rows instanceof PartTableWriter ? rows : writerOf(rows);
  checkLimit('placed triangles, lines and points', placedElementCount(writer.definitions, definitions));
  const parts = writer.finish(definitions);
  for (const column of [parts.placement, parts.position]) {
    for (let at = 0; at < column.length; at++) {
      if (isRealSize(column[at])) continue;
      const name = parts.name[Math.floor(at / (column.length / parts.count))];
      throw damaged(`“${name}” has a placement that is absurdly large, or not a number`);
    }
  }
  return parts;
}

function writerOf(rows: readonly PartRow[]): PartTableWriter {
  const writer = new PartTableWriter(rows.length);
  for (const row of rows) writer.add(row);
  return writer;
}
