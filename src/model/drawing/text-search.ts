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

type Phrase = Omit<TextMatch, 'layout' | 'isShown'>;

const phrasesOf = new WeakMap<Drawing, { readonly list: Phrase[]; readonly folded: string[] }>();

/** Programs disagree about which of these is the diameter sign. */
function fold(text: string): string {
  return foldText(text).replace(/[∅⌀]/g, 'ø').replaceAll(' ', '');
}

/** Some programs set a dimension's number, sign and tolerance as separate texts, which people read as one. */
function listPhrases({ labels, entities, types }: Drawing): Phrase[] {
  const phrases: Phrase[] = [];
  for (let label = 0; label < labels.count; label++) {
    const [entity, text, endRecord] = [
      labels.entity[label],
      stringAt(labels.text, label),
      labels.endRecord[label],
    ];
    const last = phrases.at(-1);
    if (last?.entity === entity && types[entities.type[entity]] === 'DIMENSION')
      phrases[phrases.length - 1] = { ...last, text: `${last.text} ${text}`, endRecord };
    else phrases.push({ entity, text, firstRecord: labels.firstRecord[label], endRecord });
  }
  return phrases;
}

/** The texts and attributes, in any layout, that hold a phrase in any letter case and spacing. */
export function searchTexts(drawing: Drawing, states: readonly LayerState[], query: string): TextMatch[] {
  const wanted = fold(query);
  if (wanted === '') return [];
  if (!phrasesOf.has(drawing)) {
    const list = listPhrases(drawing);
    phrasesOf.set(drawing, { list, folded: list.map(({ text }) => fold(text)) });
  }
  const [{ list, folded }, shown] = [phrasesOf.get(drawing)!, shownStyles(drawing, states)];
  return list
    .filter((_, at) => folded[at].includes(wanted))
    .map((phrase) => ({
      ...phrase,
      layout: drawing.layouts.findIndex(({ endEntity }) => phrase.entity < endEntity),
      isShown: !isEmptyRect(boxOfRecords(drawing, phrase, shown)),
    }));
}
