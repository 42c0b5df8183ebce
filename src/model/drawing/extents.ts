import { EMPTY_RECT, RECT_SIZE, type Rect } from '../../geometry/flat/rect';
import { RECORD, recordsOfLayout, type Drawing, type LayerState, type RecordRange } from './drawing';

/** One byte a style: 1 where its records show. */
export type ShownStyles = Uint8Array;

/** By default with the layers as they were saved. A viewport may freeze more of them. */
export function shownStyles(
  { styles, layers }: Drawing,
  states: readonly LayerState[] = layers.map(({ state }) => state),
  alsoFrozen: readonly number[] = [],
): ShownStyles {
  const now = [...states];
  for (const layer of alsoFrozen) now[layer] = 'frozen';
  return Uint8Array.from(styles, ({ layer, within }) =>
    Number(now[layer] === 'on' && within.every((outer) => now[outer] !== 'frozen')),
  );
}

/** The box of the shown records in a range, of the kinds up to `lastKind`: by default all that have an end. */
export function boxOfRecords(
  { records: { kind, style, boxes } }: Drawing,
  { firstRecord, endRecord }: RecordRange,
  shown: ShownStyles,
  lastKind: number = RECORD.point,
): Rect {
  let [minX, minY, maxX, maxY] = EMPTY_RECT;
  for (let record = firstRecord; record < endRecord; record++) {
    if (!shown[style[record]] || kind[record] > lastKind) continue;
    const at = record * RECT_SIZE;
    minX = Math.min(minX, boxes[at]);
    minY = Math.min(minY, boxes[at + 1]);
    maxX = Math.max(maxX, boxes[at + 2]);
    maxY = Math.max(maxY, boxes[at + 3]);
  }
  return [minX, minY, maxX, maxY];
}

/** The box of model space's shown lines and areas. Text is left out, since its size depends on the font. */
export function geometryExtents(drawing: Drawing, shown = shownStyles(drawing)): Rect {
  return boxOfRecords(drawing, recordsOfLayout(drawing, drawing.layouts[0]), shown, RECORD.hatch);
}
