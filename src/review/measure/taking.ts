import { distance } from '../../geometry/vec3';
import { Signal } from '../../model/signal';
import type { Workspace } from '../../model/workspace';
import type { MeasureKind } from './measurement';
import type { Measurements } from './measurements';
import { asWholeParts, readPicks, type Picked } from './picks';
import { CannotMeasure, type Reading } from './readings/reading';
import { PLAIN_POINT, SHEET_KINDS, wantsAfter, type Wants } from './wants';

/** What is measured on. */
export type Medium = 'model' | 'sheet';

/** These search whole meshes, which is too much for every move of the pointer. */
const NOT_PREVIEWED: readonly MeasureKind[] = ['gap', 'clearance'];

const mediumOf = ({ sheet }: Picked): Medium => (sheet ? 'sheet' : 'model');

/** A measurement while it is being taken: what has been picked, and what the next click would add. */
export class Taking {
  /** At every move of the pointer, too. */
  readonly changed = new Signal();
  readonly settingsChanged = new Signal();
  #kind: MeasureKind = 'distance';
  #isSnapping = true;
  #picks: readonly Picked[] = [];
  #hover: Picked | null = null;
  #preview: Reading | null = null;
  #refusal: string | null = null;

  constructor(
    private readonly workspace: Workspace,
    private readonly measurements: Measurements,
  ) {
    workspace.modelChanged.listen(() => this.restart());
    workspace.drawings.changed.listen(() => (this.#picks[0] ?? this.#hover)?.sheet && this.restart());
  }

  get kind(): MeasureKind {
    return this.#kind;
  }

  get isSnapping(): boolean {
    return this.#isSnapping;
  }

  set isSnapping(isSnapping: boolean) {
    this.#isSnapping = isSnapping;
    this.settingsChanged.emit();
    this.hoverOver(null);
  }

  get picks(): readonly Picked[] {
    return this.#picks;
  }

  get hover(): Picked | null {
    return this.#hover;
  }

  /** What a click would measure now. */
  get preview(): Reading | null {
    return this.#preview;
  }

  /** Why the last click measured nothing. */
  get refusal(): string | null {
    return this.#refusal;
  }

  /** A click on the other medium starts afresh. */
  picksOn(medium: Medium): readonly Picked[] {
    return this.#picks.filter((pick) => mediumOf(pick) === medium);
  }

  hoverOn(medium: Medium): Picked | null {
    return this.#hover && mediumOf(this.#hover) === medium ? this.#hover : null;
  }

  /** Null where this kind is not measured. */
  wantsOn(medium: Medium): Wants | null {
    if (medium === 'sheet' && !SHEET_KINDS.includes(this.#kind)) return null;
    return this.withSnapping(
      wantsAfter(
        this.#kind,
        this.picksOn(medium).map(({ target }) => target),
      )!,
    );
  }

  /** Turning snapping off matters only where a plain point will do. */
  withSnapping(wants: Wants): Wants {
    return !this.#isSnapping && wants.snaps.includes('point')
      ? { ...PLAIN_POINT, words: wants.forms ? 'the first of three points' : wants.words }
      : wants;
  }

  restart(kind = this.#kind): void {
    [this.#kind, this.#picks, this.#refusal] = [kind, [], null];
    this.settingsChanged.emit();
    this.hoverOver(null);
  }

  hoverOver(pick: Picked | null): void {
    [this.#hover, this.#preview] = [pick, null];
    const picks = pick && [...this.picksOn(mediumOf(pick)), pick];
    if (picks && this.#isEnough(picks) && !NOT_PREVIEWED.includes(this.#kind))
      this.#preview = unlessRefused(() => readPicks(this.workspace.model, this.#kind, picks));
    this.changed.emit();
  }

  /** Thin edges are easy to miss, so a miss costs nothing that was picked. Neither does a pick that is refused. */
  click(pick: Picked | null): void {
    if (!pick) return;
    const earlier = this.picksOn(mediumOf(pick));
    const picks = [...earlier, pick];
    if (this.#isRepeat(pick, earlier)) return;
    this.#refusal = null;
    if (!this.#isEnough(picks)) this.#picks = picks;
    else {
      const whole = this.#kind === 'clearance' ? asWholeParts(this.workspace.model, picks) : picks;
      const added = unlessRefused(
        () => this.measurements.add(this.#kind, whole),
        (why) => (this.#refusal = why),
      );
      if (added) this.#picks = [];
    }
    this.hoverOver(null);
  }

  /** Returns whether there was a pick to take back. */
  stepBack(): boolean {
    const hadPick = this.#picks.length > 0;
    [this.#picks, this.#refusal] = [this.#picks.slice(0, -1), null];
    this.hoverOver(null);
    return hadPick;
  }

  #isEnough(picks: readonly Picked[]): boolean {
    return !wantsAfter(
      this.#kind,
      picks.map(({ target }) => target),
    );
  }

  /** The second click of a double-click. */
  #isRepeat({ anchor, target }: Picked, earlier: readonly Picked[]): boolean {
    const before = earlier.at(-1)?.target;
    if (before)
      return (
        before.owner === target.owner &&
        before.snap === target.snap &&
        distance(before.point, target.point) === 0 &&
        before.snap !== 'part'
      );
    const last = this.measurements.stored.at(-1);
    return last?.kind === this.#kind && JSON.stringify(last.anchors) === JSON.stringify([anchor]);
  }
}

function unlessRefused<T>(measure: () => T, onRefusal?: (why: string) => void): T | null {
  try {
    return measure();
  } catch (error) {
    if (!(error instanceof CannotMeasure)) throw error;
    onRefusal?.(error.message);
    return null;
  }
}
