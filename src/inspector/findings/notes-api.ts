import { isVec3, type Vec3 } from '../../geometry/vec3';
import { assertPart } from '../../model/model';
import { Signal } from '../../model/signal';
import { STATUS_COLORS, STATUSES } from '../../review/findings/constants';
import { now } from '../../review/findings/dates';
import type { ItemOf } from '../../review/findings/format';
import { newGuid } from '../../review/hash';
import { NoteList, type Note, type PlacedNote } from '../../review/findings/notes';
import { spotOn } from '../../review/findings/pin-sight';
import { pinAt, pointOf, storePin } from '../../review/findings/pins';
import { newItem } from '../../review/findings/review';
import { findViewpoint, storeViewpoint } from '../../review/findings/viewpoints';
import type { Viewpoint } from '../../review/views/viewpoint';
import type { Inspector } from '../inspector';
import { PairTint } from './pair-tint';
import { storedPicture } from './pictures';
import type { Session } from './session';

export type NoteFields = Partial<Pick<Note, 'title' | 'text' | 'status' | 'author'>>;

export interface NotePlace {
  /** By default the first of the selection. With none, the note is on the view alone. */
  readonly part?: number | null;
  /** As it is drawn, such as a pick gives. By default a point of the part that is in sight. */
  readonly point?: Vec3;
}

/** Typing that pauses for less than this is one step of undo. */
const BURST_MS = 1500;

function checkedFields({ title, text, status, author }: NoteFields): NoteFields {
  if ([title, text, author].some((value) => value !== undefined && typeof value !== 'string'))
    throw new TypeError('A note’s title, text and author are text.');
  if (status !== undefined && !STATUSES.includes(status))
    throw new TypeError(`A note’s status is one of ${STATUSES.join(', ')}.`);
  return Object.fromEntries(
    Object.entries({ title, text, status, author }).filter(([, value]) => value !== undefined),
  );
}

/** `inspector.review.notes`. */
export class NotesApi {
  readonly changed = new Signal();
  readonly #inspector: Inspector;
  readonly #session: Session;
  readonly #notes: NoteList;
  readonly #pairTint: PairTint;
  #placed: readonly PlacedNote[] = [];
  #list: readonly Note[] = [];
  #burst = { subject: '', time: 0 };

  constructor(inspector: Inspector, session: Session) {
    [this.#inspector, this.#session, this.#notes] = [inspector, session, new NoteList(session.review)];
    this.#pairTint = new PairTint(inspector.internals.workspace);
    session.review.changed.listen(() => {
      const placed = session.isCurrent ? this.#notes.update() : [];
      if (placed.length === this.#placed.length && placed.every((each, at) => each === this.#placed[at]))
        return;
      [this.#placed, this.#list] = [placed, Object.freeze(placed.map(({ note }) => note))];
      this.changed.emit();
    });
  }

  /** In the order of their numbers. */
  get list(): readonly Note[] {
    return this.#list;
  }

  /** For the element's own panels; not part of the public API. */
  get placed(): readonly PlacedNote[] {
    return this.#placed;
  }

  get(id: string): Note {
    return this.#find(id).note;
  }

  /** Where its pin is drawn; null if it has none. */
  pointOf(id: string): Vec3 | null {
    const { pin } = this.#find(id);
    return pin && pointOf(this.#inspector.internals.workspace.drawn, pin);
  }

  viewpointOf(id: string): Viewpoint {
    return findViewpoint(this.#session.review.scope, this.#find(id).item).found;
  }

  /** Adds a note with the present view at once, and resolves when it has its picture. */
  add(options: NoteFields & NotePlace = {}): Promise<Note> {
    return this.addWith(options, {});
  }

  /** For the tools, whose notes say what they are about; not part of the public API. */
  async addWith(
    options: NoteFields & NotePlace,
    subject: Pick<ItemOf<'note'>, 'clash'>,
    scene: Partial<Viewpoint> = {},
  ): Promise<Note> {
    const { selection, review: api } = this.#inspector;
    const { part = selection.ids[0] ?? null, point } = options;
    const fields = {
      title: '',
      text: '',
      status: 'open' as const,
      author: api.author,
      ...checkedFields(options),
    };
    const [id, view] = [newGuid(), this.#presentView(scene)];
    const number = (this.#list.at(-1)?.number ?? 0) + 1;
    const pin = part === null ? null : this.#pinOn(part, point);
    this.#write('adding a note', id, {
      type: 'note',
      ...newItem(id, view.files),
      number,
      ...fields,
      ...subject,
      pin,
      ...view,
    });
    const added = this.get(id);
    await this.#takePicture(id);
    return this.#list.find((note) => note.id === id) ?? added;
  }

  /** Changes the fields that are given. */
  update(id: string, changes: NoteFields): void {
    const [{ item }, fields] = [this.#find(id), checkedFields(changes)];
    const changed = (Object.keys(fields) as (keyof NoteFields)[]).filter(
      (name) => fields[name] !== item[name],
    );
    if (changed.length === 0) return;
    const [subject, time] = [`${id} ${changed.join()}`, performance.now()];
    const goesOn =
      subject === this.#burst.subject && time - this.#burst.time < BURST_MS && !changed.includes('status');
    this.#burst = Object.assign(goesOn ? this.#burst : { subject }, { time });
    this.#write('changing a note', id, { ...item, ...fields, modified: now() }, this.#burst);
  }

  /** Gives it the present view and a new picture. With a part, its pin moves there too. */
  async retake(id: string, { part, point }: NotePlace = {}): Promise<void> {
    const [{ item }, view] = [this.#find(id), this.#presentView()];
    const pin = part === undefined ? item.pin : part === null ? null : this.#pinOn(part, point);
    // It still belongs to the files that are closed.
    const closed = item.files
      .filter(({ file }) => !this.#session.review.scope.fileWith(file))
      .map(({ file }) => ({ file }));
    const files = [...view.files, ...closed.filter(({ file }) => file === pin?.part.file)];
    this.#write('changing a note', id, { ...item, ...view, files, pin, modified: now() });
    await this.#takePicture(id);
  }

  remove(id: string): void {
    this.#write('deleting a note', this.#find(id).note.id, null);
  }

  /** Brings back its view. */
  show(id: string, options?: { readonly glide?: boolean }): void {
    const viewpoint = this.viewpointOf(id);
    this.#inspector.views.show(viewpoint, options);
    const { parts } = viewpoint.selection;
    const isOfPair = this.#find(id).item.clash !== undefined && parts.length === 2;
    this.#pairTint.set(isOfPair ? { a: parts[0], b: parts[1] } : null);
  }

  #find(id: string): PlacedNote {
    const placed = this.#placed.find(({ note }) => note.id === id);
    if (!placed) throw new RangeError(`There is no note with the id ${id}.`);
    return placed;
  }

  #presentView(scene: Partial<Viewpoint> = {}): Pick<ItemOf<'note'>, 'files' | 'viewpoint' | 'picture'> {
    const { views, partCount, internals } = this.#inspector;
    const { scope } = this.#session.review;
    if (partCount === 0) throw new RangeError('A note needs an open model.');
    if (!this.#session.isInStep) throw new RangeError('A note can be added once the model has loaded.');
    views.tour.pause();
    // Or its picture would be of another view.
    if (internals.navigator.isGliding) internals.navigator.stop();
    return {
      files: scope.homes,
      viewpoint: storeViewpoint(scope, { ...views.capture(), ...scene }),
      picture: null,
    };
  }

  #pinOn(part: number, point: Vec3 | undefined): ItemOf<'note'>['pin'] {
    const { workspace, navigator } = this.#inspector.internals;
    assertPart(workspace.model, part);
    if (point !== undefined && !isVec3(point)) throw new TypeError('A note’s point is [x, y, z].');
    return storePin(
      this.#session.review.scope,
      pinAt(workspace.drawn, part, point ?? spotOn(workspace, navigator.view(), part)),
    );
  }

  #write(label: string, id: string, item: ItemOf<'note'> | null, gesture?: object): void {
    this.#session.review.record(label, [[id, item]], gesture);
    this.#session.review.publish();
  }

  async #takePicture(id: string): Promise<void> {
    const { review } = this.#session;
    const { viewpoint } = this.#find(id).item;
    const present = (): PlacedNote[] => this.#placed.filter(({ item }) => item.viewpoint === viewpoint);
    // Its pin has no number, since that can change when reviews are merged.
    const picture = await storedPicture(this.#inspector, this.#inspector.review.unit, () =>
      present().flatMap(({ pin }) => (pin ? { pin, text: '!', color: STATUS_COLORS.open } : [])),
    );
    for (const { item } of picture ? present() : []) review.ledger.write(id, { ...item, picture });
    review.publish();
  }
}
