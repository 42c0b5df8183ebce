import { apply2, inverse2, type Affine2, type Vec2 } from '../../geometry/flat/affine2';
import { cornersOf } from '../../geometry/flat/rect';
import { RECORD, type Drawing, type RecordRange } from './drawing';
import { stringAt } from './packed-strings';
import { ASCENT, DESCENT, runOf, textWidth, type TextRun } from './text-metrics';

/** A place between two characters of a text record. */
export interface Caret {
  readonly record: number;
  readonly offset: number;
}

export interface CharacterSpan {
  /** In either order. */
  readonly ends: readonly [Caret, Caret];
  /** From the records' coordinates to those of the layout in which they were selected. */
  readonly toLayout: Affine2;
}

/** Runs that are further apart than this many text heights have a space between them. */
const WORD_GAP = 0.2;

function* runsIn(drawing: Drawing, { firstRecord, endRecord }: RecordRange): Iterable<[number, TextRun]> {
  for (let record = firstRecord; record < endRecord; record++)
    if (drawing.records.kind[record] === RECORD.text) yield [record, runOf(drawing, record)];
}

/** The place in a range's text that is nearest to a point, on the nearest line. The range must hold some text. */
export function caretNear(drawing: Drawing, range: RecordRange, [x, y]: Vec2): Caret {
  let [best, least] = [{ record: range.firstRecord, offset: 0 }, Infinity];
  for (const [record, { text, flags, width, frame }] of runsIn(drawing, range)) {
    const [along, above] = apply2(inverse2(frame), x, y);
    const distance =
      Math.max(0, -along, along - width) + 1000 * Math.max(0, -DESCENT - above, above - ASCENT);
    if (!(distance < least)) continue;
    let [offset, reached] = [0, 0];
    for (const character of text) {
      const advance = textWidth(character, flags);
      if (reached + advance / 2 > along) break;
      [offset, reached] = [offset + character.length, reached + advance];
    }
    [best, least] = [{ record, offset }, distance];
  }
  return best;
}

function piecesOf(drawing: Drawing, { ends }: CharacterSpan): { run: TextRun; from: number; to: number }[] {
  const [first, last] = ends.toSorted((a, b) => a.record - b.record || a.offset - b.offset);
  return [...runsIn(drawing, { firstRecord: first.record, endRecord: last.record + 1 })].map(
    ([record, run]) => ({
      run,
      from: record === first.record ? first.offset : 0,
      to: record === last.record ? last.offset : run.text.length,
    }),
  );
}

/** One box for each run, as corners in the layout. */
export function boxesOfSpan(drawing: Drawing, span: CharacterSpan): Vec2[][] {
  return piecesOf(drawing, span).map(({ run: { text, flags, frame }, from, to }) =>
    cornersOf([
      textWidth(text.slice(0, from), flags),
      -DESCENT,
      textWidth(text.slice(0, to), flags),
      ASCENT,
    ]).map(([x, y]) => apply2(span.toLayout, ...apply2(frame, x, y))),
  );
}

export function textOfSpan(drawing: Drawing, span: CharacterSpan): string {
  const pieces = piecesOf(drawing, span);
  const between = (before: TextRun, { frame }: TextRun): string => {
    const [along, above] = apply2(inverse2(before.frame), frame[4], frame[5]);
    return Math.abs(above) > 1 ? '\n' : along - before.width > WORD_GAP ? ' ' : '';
  };
  return pieces
    .map(
      ({ run, from, to }, at) => (at > 0 ? between(pieces[at - 1].run, run) : '') + run.text.slice(from, to),
    )
    .join('');
}

/** The whole texts of some entities, in the drawing's order. */
export function textsOfEntities({ labels }: Drawing, entities: readonly number[]): string[] {
  const wanted = new Set(entities);
  const texts: string[] = [];
  for (let label = 0; label < labels.count; label++)
    if (wanted.has(labels.entity[label])) texts.push(stringAt(labels.text, label));
  return texts;
}
