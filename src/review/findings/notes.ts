import { NONE } from '../../model/model';
import { ownerOf } from '../../model/tree';
import type { Status } from './constants';
import type { ItemOf, PartRef } from './format';
import { findPin, namesIn, type Pin } from './pins';
import { numbered, type Review } from './review';

export interface Note {
  readonly id: string;
  /** On its pin. It stays the same when other notes are deleted. */
  readonly number: number;
  readonly title: string;
  readonly text: string;
  readonly status: Status;
  readonly author: string;
  /** As ISO 8601. */
  readonly created: string;
  readonly modified: string;
  /** Null for a note on the view alone, and when the part has gone. */
  readonly part: number | null;
  /** The names from the file down to the part, as they were if it has gone. Empty for a note on the view alone. */
  readonly path: readonly string[];
  /** Why it has no pin, though it had one. */
  readonly problem: string | null;
  /** A data URL; null if there was no GPU to draw it. */
  readonly picture: string | null;
}

export interface PlacedNote {
  readonly note: Note;
  readonly item: ItemOf<'note'>;
  readonly pin: Pin | null;
}

export function titleOf({ title, number }: Note): string {
  return title.trim() || `Note ${number}`;
}

function fileNameOf({ scope, known }: Review, { file }: PartRef): string {
  return (scope.fileWith(file)?.record ?? known.get(file))?.name ?? 'Its file';
}

function placeNote(review: Review, item: ItemOf<'note'>, number: number): PlacedNote {
  const { scope } = review;
  const { id, title, text, status, author, created, modified, picture } = item;
  const ref = item.pin?.part;
  const found = item.pin && findPin(scope, item.pin);
  const pin = found && found.part !== NONE ? found : null;
  const part = pin && ownerOf(scope.model, pin.part);
  const named = part === null ? ref : scope.refer(part);
  const path = named ? [fileNameOf(review, named), ...namesIn(named)] : [];
  const cause =
    ref && scope.modelWith(ref.file) ? 'Its part is no longer in the model' : `${path[0]} is not open`;
  const problem = ref && !pin ? cause : null;
  const note = { id, number, title, text, status, author, created, modified, part, path, problem, picture };
  return { note: Object.freeze(note), item, pin };
}

/** The notes in the order of their numbers, with their parts looked up. One that has not changed stays the same object. */
export class NoteList {
  #placed: readonly PlacedNote[] = [];
  #scope: unknown;

  constructor(private readonly review: Review) {}

  update(): readonly PlacedNote[] {
    const { review } = this;
    const known = new Map(review.scope === this.#scope ? this.#placed.map((each) => [each.item, each]) : []);
    this.#scope = review.scope;
    this.#placed = [...numbered(review.itemsOf('note'))].map(([item, number]) =>
      known.get(item)?.note.number === number ? known.get(item)! : placeNote(review, item, number),
    );
    return this.#placed;
  }
}
