import { Signal } from '../../model/signal';

/** Puts one thing back as it was, and gives the way to take that back in turn. */
export type Reversal = () => Reversal;

interface Step {
  readonly label: string;
  /** Further changes that come with the same gesture join this step. */
  gesture: object | null;
  /** By what each is about. Only the first change to a thing is kept, since it leads back furthest. */
  readonly reversals: Map<string, Reversal>;
}

export const MOST_STEPS = 100;

/** Undo and redo. A step holds only what it changed, so it leaves alone what another tab has done meanwhile. */
export class History {
  readonly changed = new Signal();
  #past: Step[] = [];
  #future: Step[] = [];
  #isReversing = false;

  /** What `undo` would take back; null if there is nothing. */
  get undoLabel(): string | null {
    return this.#past.at(-1)?.label ?? null;
  }

  get redoLabel(): string | null {
    return this.#future.at(-1)?.label ?? null;
  }

  record(label: string, subject: string, reversal: Reversal, gesture: object | null): void {
    if (this.#isReversing) return;
    if (!gesture || this.#past.at(-1)?.gesture !== gesture)
      this.#past = [...this.#past.slice(1 - MOST_STEPS), { label, gesture, reversals: new Map() }];
    const { reversals } = this.#past.at(-1)!;
    if (!reversals.has(subject)) reversals.set(subject, reversal);
    this.#future = [];
    this.changed.emit();
  }

  /** Both return whether there was a step. */
  undo(): boolean {
    return this.#reverse(this.#past, this.#future);
  }

  redo(): boolean {
    return this.#reverse(this.#future, this.#past);
  }

  /** Drops the changes to some things; by default to all. */
  forget(picks: (subject: string) => boolean = () => true): void {
    const without = (steps: Step[]): Step[] =>
      steps.filter(({ reversals }) => {
        for (const subject of reversals.keys()) if (picks(subject)) reversals.delete(subject);
        return reversals.size > 0;
      });
    [this.#past, this.#future] = [without(this.#past), without(this.#future)];
    this.changed.emit();
  }

  #reverse(from: Step[], to: Step[]): boolean {
    const step = from.pop();
    if (!step) return false;
    for (const earlier of from) earlier.gesture = null;
    this.#isReversing = true;
    try {
      const reversals = [...step.reversals].map(([subject, reverse]) => [subject, reverse()] as const);
      to.push({ label: step.label, gesture: null, reversals: new Map(reversals) });
    } finally {
      this.#isReversing = false;
      this.changed.emit();
    }
    return true;
  }
}
