import { isEmptyRect } from '../../geometry/flat/rect';
import type { Drawing, LayerState, RecordRange } from './drawing';
import { boxOfRecords, shownStyles } from './extents';
import { foldText } from './links';
import { stringAt } from './packed-strings';

export interface TextMatch extends RecordRange {
  readonly entity: number;
  readonly text: string;
  /** The number of the layout that holds it. */
  readonly layout: number;
  /** False on a layer that is off, and for an invisible attribute. */
  readonly isShown: boolean;
}

const foldedTexts = new WeakMap<Drawing, string[]>();

/** Programs disagree about which of these is the diameter sign. */
function fold(text: string): string {
  return foldText(text).replace(/[∅⌀]/g, 'ø');
}

/** The texts and attributes, in any layout, that hold a phrase in any letter case and spacing. */
export function searchTexts(drawing: Drawing, states: readonly LayerState[], query: string): TextMatch[] {
  const { labels, layouts } = drawing;
  const phrase = fold(query);
  if (phrase === '') return [];
  if (!foldedTexts.has(drawing))
    foldedTexts.set(
      drawing,
      Array.from({ length: labels.count }, (_, label) => fold(stringAt(labels.text, label))),
    );
  const shown = shownStyles(drawing, states);
  const matches: TextMatch[] = [];
  foldedTexts.get(drawing)!.forEach((folded, label) => {
    if (!folded.includes(phrase)) return;
    const entity = labels.entity[label];
    const range = { firstRecord: labels.firstRecord[label], endRecord: labels.endRecord[label] };
    matches.push({
      ...range,
      entity,
      text: stringAt(labels.text, label),
      layout: layouts.findIndex(({ endEntity }) => entity < endEntity),
      isShown: !isEmptyRect(boxOfRecords(drawing, range, shown)),
    });
  });
  return matches;
}
