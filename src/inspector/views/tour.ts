import type { Pilot } from '../../navigation/pilot';
import { Playhead } from '../../review/views/playhead';
import { Leg, type Place, type Rig } from './leg';
import { Passage } from './passage';

/** A leg takes the first, and the second for each unit of its path's length, up to the third. */
const TIMING_MS = [1500, 550, 7000] as const;
/** Six notches of the wheel lead from a view to the next. */
const PIXELS_A_LEG = 720;

export interface TourHost {
  readonly onChange: () => void;
  readonly onEnd: () => void;
}

/** Carries the camera and the scene along some places, to wherever its playhead is. */
export class Tour implements Pilot {
  readonly playhead: Playhead;
  readonly #legs: readonly Leg[];
  /** From where the camera was. The playhead waits for it. */
  #leadIn: Passage | null;
  #shown: number;
  #time = performance.now();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly rig: Rig,
    places: readonly Place[],
    first: number,
    private readonly host: TourHost,
  ) {
    // The last leg goes nowhere, so that every position lies on one.
    this.#legs = places.map((place, at) => new Leg(rig, place, places[at + 1] ?? place));
    const [least, each, most] = TIMING_MS;
    const course = {
      stops: places.length,
      durationOf: (leg: number) => Math.min(least + each * this.#legs[leg].length, most),
      prefersReducedMotion: () => rig.navigator.prefersReducedMotion,
    };
    this.playhead = new Playhead(course, first);
    this.#leadIn = new Passage(rig, places[first], true);
    this.#shown = first;
  }

  get isGliding(): boolean {
    const { isMoving, isPlaying, position } = this.playhead;
    return this.#leadIn !== null || (!isPlaying && (isMoving || position !== this.#shown));
  }

  /** Changes what the playhead does, from this moment. */
  control(change: (playhead: Playhead) => void): void {
    this.#catchUp(performance.now());
    change(this.playhead);
    this.rig.navigator.wake();
    this.host.onChange();
  }

  /** For a jump, which need not wait to have arrived somewhere else. */
  skipLeadIn(): void {
    if (this.#leadIn) [this.#leadIn, this.#shown] = [null, NaN];
  }

  wheel(delta: number): void {
    this.control((playhead) => playhead.scrubTo(playhead.goal + delta / PIXELS_A_LEG));
  }

  advance(now: number): boolean {
    this.#catchUp(now);
    if (this.#leadIn?.advance(now)) return true;
    this.#leadIn = null;
    const { position, isMoving, wait } = this.playhead;
    const hasMoved = position !== this.#shown;
    this.#shown = position;
    if (hasMoved) this.#legs[Math.floor(position)].show(position % 1);
    if (!isMoving) this.rig.scenery.settle();
    this.host.onChange();
    // Resting at a view draws no frames.
    clearTimeout(this.#timer);
    if (wait > 0) this.#timer = setTimeout(() => this.rig.navigator.wake(), wait);
    return isMoving && wait <= 0;
  }

  dismissed(): void {
    clearTimeout(this.#timer);
    this.#leadIn?.dismissed();
    this.rig.scenery.settle();
    this.host.onEnd();
  }

  #catchUp(now: number): void {
    if (!this.#leadIn) this.playhead.advance(Math.max(0, now - this.#time));
    this.#time = now;
  }
}
