import { diagonal } from '../../geometry/box';
import type { Signal } from '../../model/signal';
import { LENGTH_UNITS, unitSuiting, type LengthUnit } from '../../model/units';
import { countAccepted } from '../../review/findings/acceptances';
import { STATUS_COLORS } from '../../review/findings/constants';
import type { Home } from '../../review/findings/format';
import type { History } from '../../review/findings/history';
import type { ImportSummary } from '../../review/findings/import-plan';
import { problemsIn, type Problem } from '../../review/findings/problems';
import { ReviewError } from '../../review/findings/review-error';
import { isIfc } from '../../review/findings/naming/scope';
import type { Inspector } from '../inspector';
import { NoteTool } from './note-tool';
import { NotesApi } from './notes-api';
import { drawView, pngBytesOf, pngOf, type DrawnPin } from './pictures';
import type { SaveStatus } from './saver';
import { Session } from './session';

/** `inspector.review`. */
export class ReviewApi {
  /** Any of its notes, views, measurements, densities or accepted clashes, or the files that it is of. */
  readonly changed: Signal;
  readonly statusChanged: Signal;
  readonly notes: NotesApi;
  readonly tool: NoteTool;
  readonly history: Pick<History, 'changed' | 'undoLabel' | 'redoLabel'>;
  /** For the element's own panels; not part of the public API. */
  readonly session: Session;
  readonly #inspector: Inspector;
  #author = '';
  #unit: LengthUnit | null = null;
  #isAutosaveChosen = false;

  constructor(inspector: Inspector) {
    this.#inspector = inspector;
    this.session = new Session(inspector);
    this.notes = new NotesApi(inspector, this.session);
    this.tool = new NoteTool(inspector.internals, this.notes);
    ({ changed: this.changed, history: this.history } = this.session.review);
    this.statusChanged = this.session.saver.statusChanged;
  }

  /** Whether the review is kept in the browser. It is at first off with `ui=none`, and otherwise on. */
  get autosave(): boolean {
    return this.session.saver.isOn;
  }

  set autosave(isOn: boolean) {
    if (typeof isOn !== 'boolean') throw new TypeError('Autosave is true or false.');
    this.#isAutosaveChosen = true;
    this.session.autosave(isOn);
  }

  /** For the element: what the host has chosen comes first. */
  autosaveByDefault(): void {
    if (!this.#isAutosaveChosen) this.session.autosave(true);
  }

  get status(): SaveStatus {
    return this.session.saver.status;
  }

  /** Whose name new notes and reports bear. */
  get author(): string {
    return this.#author;
  }

  set author(name: string) {
    if (typeof name !== 'string') throw new TypeError('An author is text.');
    this.#author = name.trim();
  }

  /** Of the numbers in pictures and reports. Set to null, it suits the model. */
  get unit(): LengthUnit {
    const { mainBody, model } = this.#inspector.internals.workspace;
    return this.#unit ?? unitSuiting(diagonal(mainBody.bounds), model.sourceUnit);
  }

  set unit(unit: LengthUnit | null) {
    if (unit !== null && !Object.hasOwn(LENGTH_UNITS, unit))
      throw new TypeError(`A unit is null or one of ${Object.keys(LENGTH_UNITS).join(', ')}.`);
    this.#unit = unit;
  }

  get counts(): Record<'notes' | 'views' | 'measurements' | 'densities' | 'accepted', number> {
    const { review, isCurrent } = this.session;
    const count = (...types: Parameters<typeof review.itemsOf>): number =>
      isCurrent ? review.itemsOf(...types).length : 0;
    return {
      notes: count('note'),
      views: count('view'),
      measurements: count('measurement', 'sheet-measurement'),
      densities: count('density'),
      accepted: isCurrent ? countAccepted(review) : 0,
    };
  }

  /** The views and measurements whose parts have gone. A note says so itself. */
  get problems(): Problem[] {
    return this.session.isCurrent ? problemsIn(this.session.review) : [];
  }

  /** Whether any item was made on a file of which an open one is taken to be a revision. */
  get isCarriedOver(): boolean {
    const { scope, items, known } = this.session.review;
    const isEarlier = ({ file }: Home): boolean => {
      const open = scope.fileWith(file)?.record;
      return open !== undefined && open.signature.digest !== (known.get(file) ?? open).signature.digest;
    };
    return items.some(({ files }) => files.some(isEarlier));
  }

  get hasIfc(): boolean {
    return this.session.review.scope.models.some(isIfc);
  }

  /** Resolves when the stored review of the open files is in, and every change is stored or has failed to be. */
  settled(): Promise<void> {
    return this.session.settled();
  }

  /** Both return whether there was a step. */
  undo(): boolean {
    return this.session.reverse('undo');
  }

  redo(): boolean {
    return this.session.reverse('redo');
  }

  /** Starts afresh: deletes every item, and shows the model whole. It is one step of undo. */
  clear(): void {
    const { review, sceneUndo, scenes } = this.session;
    const gesture = {};
    review.record(
      'starting afresh',
      review.items.map(({ id }) => [id, null]),
      gesture,
    );
    review.publish();
    sceneUndo.within(gesture, () => scenes.clear());
  }

  /** Says that the open files are no revisions of those that they were taken for, whose review stays theirs. */
  separate(): void {
    this.session.separate();
  }

  /** Adds to the present review, and takes nothing from it. Rejects with a `ReviewError`, and then changes nothing. */
  async import(source: Blob | string): Promise<ImportSummary> {
    if (typeof source !== 'string' && !(source instanceof Blob))
      throw new TypeError('A review is a File, a Blob or the text of one.');
    return (await import('./exchange')).importReview(this.session, source);
  }

  /** The review file, an HTML report, a PNG of the 3D view, or a BCF 2.1 archive. */
  async export(format: 'json' | 'html' | 'png' | 'bcf' = 'json'): Promise<Blob> {
    const { session, unit } = this;
    if (!['json', 'html', 'png', 'bcf'].includes(format))
      throw new TypeError('A review is exported as json, html, png or bcf.');
    await session.settled();
    if (session.review.scope.files.length === 0)
      throw new ReviewError('nothing-open', 'There is nothing to export, since no file is open.');
    const pins = (): DrawnPin[] =>
      this.notes.placed.flatMap(({ pin, note }) =>
        pin ? { pin, text: note.label, color: STATUS_COLORS[note.status] } : [],
      );
    switch (format) {
      case 'json':
        return new Blob([session.review.toText()], { type: 'application/json' });
      case 'html': {
        const { makeReport } = await import('./exchange');
        return new Blob([await makeReport(this.#inspector, session, unit, pins)], { type: 'text/html' });
      }
      case 'png': {
        const canvas = await drawView(this.#inspector, unit, pins);
        const png = canvas && (await pngOf(canvas));
        if (!png) throw new ReviewError('unsupported', 'A picture needs the 3D view, which needs WebGPU.');
        return png;
      }
      case 'bcf': {
        const { writeBcf } = await import('../../review/findings/exports/bcf');
        const bytes = await writeBcf(session.review.scope, this.notes.placed, pngBytesOf);
        return new Blob([bytes as BlobPart], { type: 'application/octet-stream' });
      }
    }
  }
}
