import { project, screenDistance } from '../../geometry/view';
import { Signal } from '../../model/signal';
import type { Hit, Probe, TargetEvent } from '../../picking/detectors';
import { dragged } from '../../review/section/drags';
import { advanceGrip, IDLE, type Grip, type GripInput } from '../../review/section/grip';
import { handleAt, handlesOf, type Handle } from '../../review/section/handles';
import type { SectionSnapshot } from '../../review/section/section-state';
import type { Wiring } from '../wiring';
import { CanvasCursor } from '../canvas-cursor';
import type { SectionApi } from './section-api';
import { sectionMarks } from './section-marks';

/** How far beside a handle a press still takes it, in CSS pixels. */
const REACH = { mouse: 9, pen: 12, touch: 22, host: 9 };
const CURSORS = { idle: null, hovering: 'grab', dragging: 'grabbing' };
/** A notch of the wheel over a handle zooms by a fifth. */
const ZOOM_RATE = 0.0018;

/** The outlines and handles of a section: it draws them, detects them, and turns their drags into changes. */
export class SectionHandles {
  /** They were shown or hidden, or another plane has become active. */
  readonly changed = new Signal();
  readonly #wiring: Wiring;
  readonly #section: SectionApi;
  readonly #cursor: CanvasCursor;
  /** One for each handle, since a hover tells targets apart by their listeners. */
  readonly #listeners = new Map<string, Hit['onEvent']>();
  #unregister: (() => void) | null = null;
  #activePlane = 0;
  #grip = IDLE;
  #endAdjusting = (): void => {};
  #isStepping = false;

  constructor(wiring: Wiring, section: SectionApi) {
    [this.#wiring, this.#section, this.#cursor] = [wiring, section, new CanvasCursor(wiring.canvas)];
    const { workspace, cameraMoved, stage } = wiring;
    // After an undo or another model, what was being dragged may be gone.
    section.changed.listen(() => this.#isStepping || this.#advance({ type: 'release' }));
    for (const signal of [
      section.changed,
      this.changed,
      cameraMoved,
      workspace.modelChanged,
      stage.display.changed,
    ])
      signal.listen(() => this.#draw());
  }

  get areShown(): boolean {
    return this.#unregister !== null;
  }

  set areShown(areShown: boolean) {
    if (typeof areShown !== 'boolean') throw new TypeError('The handles are shown (true) or not (false).');
    if (areShown === this.areShown) return;
    this.#unregister?.();
    this.#unregister = areShown
      ? this.#wiring.detectors.register({ rank: 'handle', detect: (probe) => this.#detect(probe) })
      : null;
    this.#advance({ type: 'release' });
    this.changed.emit();
  }

  /** The plane that has handles to tilt it: the one that was last added or touched. */
  get activePlane(): number {
    return Math.min(this.#activePlane, this.#section.planes.length - 1);
  }

  set activePlane(index: number) {
    if (!Number.isInteger(index) || !this.#section.planes[index])
      throw new RangeError(`There is no section plane with the index ${index}.`);
    this.#activePlane = index;
    this.changed.emit();
  }

  #handles(): Handle[] {
    const { navigator } = this.#wiring;
    const isHeld = this.#grip.step === 'dragging' && this.#grip.drag.handle.kind !== 'side';
    return handlesOf(this.#section.snapshot(), this.activePlane, navigator.view(), navigator.axes.up, isHeld);
  }

  #detect({ ray, screen, source }: Probe): Hit | null {
    const hit =
      ray && handleAt(this.#handles(), screen?.view ?? this.#wiring.navigator.view(), ray, REACH[source]);
    if (!hit) return null;
    const { key } = hit.handle;
    if (!this.#listeners.has(key)) this.#listeners.set(key, (event) => this.#onEvent(key, event));
    return { point: hit.point, distance: hit.distance, onEvent: this.#listeners.get(key) };
  }

  #onEvent(key: string, event: TargetEvent): void {
    const { type, probe, delta = 0 } = event;
    if (type === 'hover' || type === 'leave') return this.#advance({ type, key });
    if (type === 'drag' || type === 'dragend') return this.#follow(event);
    // Handles sit in the middle of the model, which is just where one zooms.
    if (type === 'wheel')
      return probe.screen && this.#wiring.navigator.zoom(probe.screen.at, Math.exp(delta * ZOOM_RATE));
    const handle = this.areShown && this.#handles().find((each) => each.key === key);
    if (!handle) return;
    if (handle.kind !== 'side') this.activePlane = handle.plane;
    if (type === 'doubleclick' && handle.kind === 'move') this.#section.flip(handle.plane);
    if (type !== 'dragstart') return;
    this.#advance({
      type: 'grab',
      drag: { handle, section: this.#section.snapshot(), bounds: this.#wiring.workspace.bounds },
    });
    this.#follow(event);
  }

  #follow({ type, probe: { screen }, point }: TargetEvent): void {
    const [grip, from] = [this.#grip, screen && project(screen.view, point)];
    if (grip.step === 'dragging' && screen && from) {
      if (type !== 'dragend') this.#step(dragged(grip.drag, { view: screen.view, from, to: screen.at }));
      // Esc ends a drag at the pixel where it began.
      else if (screenDistance(from, screen.at) < 0.5) this.#step(grip.drag.section);
    }
    if (type === 'dragend') this.#advance({ type: 'release' });
  }

  #step(section: SectionSnapshot | null): void {
    this.#isStepping = true;
    try {
      if (section) this.#section.restore(section);
    } finally {
      this.#isStepping = false;
    }
  }

  #advance(input: GripInput): void {
    const before: Grip = this.#grip;
    this.#grip = advanceGrip(before, input);
    if (this.#grip === before) return;
    if (before.step === 'dragging') this.#endAdjusting();
    if (this.#grip.step === 'dragging') this.#endAdjusting = this.#section.beginAdjusting();
    this.#cursor.set(CURSORS[this.#grip.step]);
    this.#draw();
  }

  #draw(): void {
    const marks = this.areShown
      ? sectionMarks(this.#wiring, this.#section.snapshot(), this.#handles(), this.#grip)
      : [];
    this.#wiring.stage.marks.set(this, marks);
  }
}
