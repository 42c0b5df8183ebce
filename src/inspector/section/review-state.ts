import type { Signal } from '../../model/signal';
import { Adjustable } from '../../review/section/adjustable';
import type { Wiring } from '../wiring';

/** What the section and the explosion share: a snapshot that the review stores, and that another model empties. */
export abstract class ReviewState<T> {
  /** Also when a gesture ends, by when `isAdjusting` is false. */
  readonly changed: Signal;
  readonly #state: Adjustable<T>;
  readonly #check: (snapshot: T) => T;

  protected constructor(
    protected readonly wiring: Wiring,
    empty: T,
    check: (snapshot: T) => T,
  ) {
    this.#state = new Adjustable(empty, (snapshot) => this.apply(snapshot));
    this.#check = check;
    this.changed = this.#state.changed;
    const { workspace } = wiring;
    let { generation } = workspace;
    workspace.modelChanged.listen(() => {
      if (generation === workspace.generation) return this.apply(this.snapshot());
      generation = workspace.generation;
      this.#state.set(empty);
    });
  }

  /** Makes the workspace show a snapshot: a new one, or the same on a model that has grown or been scaled. */
  protected abstract apply(snapshot: T): void;

  /** Whether a drag or a slider is under way, whose steps are not worth an undo each. */
  get isAdjusting(): boolean {
    return this.#state.isAdjusting;
  }

  /** Makes one gesture of the changes that follow. Returns the function that ends it. */
  beginAdjusting(): () => void {
    return this.#state.beginAdjusting();
  }

  /** The same object for as long as nothing changes. */
  snapshot(): T {
    return this.#state.value;
  }

  /** Bad data is refused, and changes nothing. */
  restore(snapshot: T): void {
    this.#state.set(this.#check(snapshot));
  }
}
