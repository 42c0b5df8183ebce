import { Signal } from '../../model/signal';

/** An immutable value that gestures change in many small steps, of which undo wants only the last. */
export class Adjustable<T> {
  /** Also when a gesture ends, by when `isAdjusting` is false. */
  readonly changed = new Signal();
  readonly #gestures = new Set<object>();
  #value: T;

  /** `apply` runs before anyone hears of a change. */
  constructor(
    value: T,
    private readonly apply: (value: T) => void,
  ) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  get isAdjusting(): boolean {
    return this.#gestures.size > 0;
  }

  set(value: T): void {
    if (JSON.stringify(value) === JSON.stringify(this.#value)) return;
    this.#value = value;
    this.apply(value);
    this.changed.emit();
  }

  /** Returns the function that ends the gesture. */
  beginAdjusting(): () => void {
    const gesture = {};
    this.#gestures.add(gesture);
    return () => {
      if (this.#gestures.delete(gesture)) this.changed.emit();
    };
  }
}
