import type { Signal } from '../../model/signal';
import type { Workspace } from '../../model/workspace';
import { Adjustable } from '../../review/section/adjustable';

/** What the section and the explosion share: a snapshot that the review stores, and that another model empties. */
export abstract class ReviewState<T> {
  /** Also when a gesture ends, by when `isAdjusting` is false. */
  readonly changed: Signal;
  readonly #state: Adjustable<T>;
  readonly #check: (snapshot: T) => T;

  protected constructor(
    workspace: Workspace,
    empty: T,
    check: (snapshot: T) => T,
    apply: (snapshot: T) => void,
  ) {
    this.#state = new Adjustable(empty, apply);
    this.#check = check;
    this.changed = this.#state.changed;
    let { generation } = workspace;
    workspace.modelChanged.listen(() => {
      if (generation === workspace.generation) return apply(this.snapshot());
      generation = workspace.generation;
      this.#state.set(empty);
    });
  }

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
