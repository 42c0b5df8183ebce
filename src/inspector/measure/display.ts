import { Signal } from '../../model/signal';
import { showsInModel } from '../../review/measure/describe';
import type { Measurements } from '../../review/measure/measurements';
import type { Taking } from '../../review/measure/taking';
import type { Wiring } from '../wiring';
import { figureMarks, pickMarks } from './marks';

/** Keeps the 3D view's marks in step with the measurements, and with the one that is being taken. */
export class MeasureDisplay {
  /** Something that the list shows, or that its labels are placed by, has changed. Moving the view does not count. */
  readonly changed = new Signal();
  #current: number | null = null;
  #isShown = true;

  constructor(
    private readonly wiring: Wiring,
    private readonly measurements: Measurements,
    private readonly taking: Taking,
  ) {
    const { workspace, stage } = wiring;
    let known = new Set<number>();
    measurements.changed.listen(() => {
      const ids = measurements.stored.map(({ id }) => id);
      const added = ids.filter((id) => !known.has(id));
      known = new Set(ids);
      if (added.length === 1) [this.#current, this.#isShown] = [added[0], true];
      this.#draw();
    });
    for (const source of [
      workspace.modelChanged,
      workspace.explode.changed,
      workspace.section.changed,
      workspace.visibility.changed,
      workspace.drawings.changed,
      stage.display.changed,
    ])
      source.listen(() => this.#draw());
    taking.changed.listen(() => this.#drawTaking());
  }

  /** The id of the one that is shown in full, with its parts along the axes. At first it is the latest. */
  get current(): number | null {
    return this.#current;
  }

  set current(id: number | null) {
    this.#current = id;
    this.#draw();
  }

  get isShown(): boolean {
    return this.#isShown;
  }

  set isShown(isShown: boolean) {
    this.#isShown = isShown;
    this.#draw();
  }

  #draw(): void {
    const { workspace, stage } = this.wiring;
    const shown = this.#isShown ? this.measurements.all.filter((each) => showsInModel(workspace, each)) : [];
    const { theme } = stage.display.get();
    stage.marks.set(
      this,
      shown.flatMap(({ stored, reading }) =>
        figureMarks(workspace.drawn, reading!, stored.id === this.#current, theme),
      ),
    );
    this.#drawTaking();
    this.changed.emit();
  }

  #drawTaking(): void {
    const { workspace, stage } = this.wiring;
    const [hover, { preview }, { theme }] = [this.taking.hoverOn('model'), this.taking, stage.display.get()];
    const picks = [...this.taking.picksOn('model'), ...(hover ? [hover] : [])];
    stage.marks.set(this.taking, [
      ...picks.flatMap(({ target }) => pickMarks(workspace.drawn, target, theme)),
      ...(hover && preview ? figureMarks(workspace.drawn, preview, true, theme) : []),
    ]);
  }
}
