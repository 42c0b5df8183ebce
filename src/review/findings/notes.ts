import { NONE } from '../../model/model';
import { ownerOf } from '../../model/tree';
import type { Status } from './constants';
import type { ItemOf, PartRef } from './format';
import { findPin, namesIn, type Pin } from './pins';
import type { Review } from './review';

export interface Note {
  readonly id: string;
  /** It stays the same whatever else is opened or deleted, so notes of two files may share one. */
  readonly number: number;
  /** On its pin: the number, with a letter while other notes have it too. */
  readonly label: string;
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

function placeNote(review: Review, item: ItemOf<'note'>, label: string): PlacedNote {
  const { scope } = review;
  const { id, number, title, text, status, author, created, modified, picture } = item;
  const ref = item.pin?.part;
  const found = item.pin && findPin(scope, item.pin);
  const pin = found && found.part !== NONE ? found : null;
  const part = pin && ownerOf(scope.model, pin.part);
  const named = part === null ? ref : scope.refer(part);
  const path = named ? [fileNameOf(review, named), ...namesIn(named)] : [];
  const cause =
    ref && scope.modelWith(ref.file) ? 'Its part is no longer in the model' : `${path[0]} is not open`;
  const problem = ref && !pin ? cause : null;
  const fields = { id, number, title, text, status, author, created, modified, picture };
  return { note: Object.freeze({ ...fields, label, part, path, problem }), item, pin };
}

/** a to z, then aa to zz, and so on. */
const letterAt = (rank: number): string => (10 + (rank % 26)).toString(36).repeat(1 + rank / 26);

/** The notes in the order of their numbers, with their parts looked up. One that has not changed stays the same object. */
export class NoteList {
  #placed: readonly PlacedNote[] = [];
  #scope: unknown;

  constructor(private readonly review: Review) {}

  update(): readonly PlacedNote[] {
    const { review } = this;
    const known = new Map(review.scope === this.#scope ? this.#placed.map((each) => [each.item, each]) : []);
    this.#scope = review.scope;
    const items = review.itemsOf('note').sort((a, b) => a.number - b.number);
    let rank = 0;
    this.#placed = items.map((item, at) => {
      rank = items[at - 1]?.number === item.number ? rank + 1 : 0;
      const isShared = rank > 0 || items[at + 1]?.number === item.number;
      const label = `${item.number}${isShared ? letterAt(rank) : ''}`;
      return known.get(item)?.note.label === label ? known.get(item)! : placeNote(review, item, label);
    });
    return this.#placed;
  }
}
