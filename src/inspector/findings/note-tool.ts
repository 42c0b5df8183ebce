import { Signal } from '../../model/signal';
import type { Hit, Probe } from '../../picking/detectors';
import type { Tool } from '../../picking/tool';
import { CanvasCursor } from '../canvas-cursor';
import type { Wiring } from '../wiring';
import type { NotesApi } from './notes-api';

/** Pins a note where the model is next clicked, and is then put away. A miss leaves it in hand. */
export class NoteTool implements Tool {
  /** The id of the note that it has pinned. */
  readonly pinned = new Signal<string>();
  readonly failed = new Signal<unknown>();
  #moving: string | null = null;

  constructor(
    private readonly wiring: Wiring,
    private readonly notes: NotesApi,
  ) {
    const cursor = new CanvasCursor(wiring.canvas);
    wiring.tools.changed.listen(() => cursor.set(this.isOn ? 'crosshair' : null));
    wiring.workspace.modelChanged.listen(() => this.stop());
  }

  get isOn(): boolean {
    return this.wiring.tools.tool === this;
  }

  /** With a note's id, it moves that one's pin. */
  start(moving: string | null = null): void {
    this.#moving = moving && this.notes.get(moving).id;
    this.wiring.tools.take(this);
  }

  stop(): void {
    if (this.isOn) this.wiring.tools.take(null);
  }

  click(_: Probe, hit: Hit | null): void {
    if (hit?.part === undefined) return;
    const [place, { notes }, before] = [
      { part: hit.mesh ?? hit.part, point: hit.point },
      this,
      this.notes.list,
    ];
    this.stop();
    (this.#moving ? notes.retake(this.#moving, place) : notes.add(place)).catch((error: unknown) =>
      this.failed.emit(error),
    );
    if (notes.list !== before) this.pinned.emit(this.#moving ?? notes.list.at(-1)!.id);
  }
}
