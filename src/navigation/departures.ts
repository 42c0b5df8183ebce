import type { Shot } from './shot';

/**
 * A `drag` lasts until its release. A `wheel` or `nudge` is one of a run of steps. A `prelude` may be only the
 * first half of a jump, as the first click of a double-click is.
 */
export type Move = 'jump' | 'prelude' | 'drag' | 'wheel' | 'nudge';

/** A run of steps has ended after so long a pause. */
const SETTLED_MS = 600;

/** Tells of the view that each gesture or jump leaves behind: once, however many steps it has. */
export class Departures {
  onDeparture: (from: Shot) => void = () => {};
  #last: { readonly move: Move; readonly time: number } | null = null;

  /** Call before each step. */
  note(move: Move, from: Shot, time: number): void {
    const last = this.#last;
    this.#last = { move, time };
    if (last?.move === 'drag' && move === 'drag') return;
    const follows = last?.move === 'prelude' ? move === 'jump' : last?.move === move && move !== 'jump';
    if (!follows || time - last!.time >= SETTLED_MS) this.onDeparture(from);
  }

  /** The next step begins a new gesture. */
  settle(): void {
    this.#last = null;
  }
}
