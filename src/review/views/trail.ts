/** The oldest are forgotten beyond this many. */
const MOST_ENTRIES = 200;

/** Places that were left, to go back and forward through as a browser does. The present place is not among them. */
export class Trail<T> {
  #behind: T[] = [];
  #ahead: T[] = [];

  constructor(private readonly areSame: (a: T, b: T) => boolean) {}

  /** Notes a place that is being left for a new one, which ends any way forward. */
  leave(place: T): void {
    this.#ahead = [];
    const last = this.#behind.at(-1);
    if (last !== undefined && this.areSame(last, place)) this.#behind.pop();
    this.#behind = [...this.#behind.slice(1 - MOST_ENTRIES), place];
  }

  /** The nearest place that way that differs from the present one. */
  peek(way: -1 | 1, present: T): T | undefined {
    return this.#side(way).findLast((place) => !this.areSame(place, present));
  }

  /** Goes to what `peek` gives, and keeps `present` to come back to. */
  step(way: -1 | 1, place: T, present: T): void {
    const side = this.#side(way);
    side.length = side.lastIndexOf(place);
    this.#side(way > 0 ? -1 : 1).push(present);
  }

  clear(): void {
    [this.#behind, this.#ahead] = [[], []];
  }

  #side(way: -1 | 1): T[] {
    return way > 0 ? this.#ahead : this.#behind;
  }
}
