import { mix, remainderAfter } from '../../geometry/easing';
import { clamp } from '../../geometry/vec3';

/** How long a playing tour rests at each view, in milliseconds. */
export const DWELL_MS = 1200;
/** With no motion between them, the views get its time too. */
const STILL_DWELL_MS = 3000;
/** A step goes this many times as fast as playing. */
const STEP_PACE = 2.5;
const SCRUB_EASING_MS = 90;
/** In legs. A scrub that comes this close has arrived. */
const ARRIVED = 5e-4;

export interface Course {
  /** The number of views. */
  readonly stops: number;
  /** In milliseconds, from a view to the next. */
  readonly durationOf: (leg: number) => number;
  readonly prefersReducedMotion: () => boolean;
}

type Motion =
  | { readonly kind: 'rest' }
  | { readonly kind: 'play'; dwelt: number }
  | { readonly kind: 'step' | 'scrub'; readonly goal: number };

/** Where a tour is: 0 at the first view, 1.5 halfway from the second to the third. It follows time, not frames. */
export class Playhead {
  #position: number;
  #motion: Motion = { kind: 'rest' };

  constructor(
    private readonly course: Course,
    position = 0,
  ) {
    this.#position = position;
  }

  get position(): number {
    return this.#position;
  }

  /** Where a step or a scrub will end. */
  get goal(): number {
    return 'goal' in this.#motion ? this.#motion.goal : this.#position;
  }

  get isPlaying(): boolean {
    return this.#motion.kind === 'play';
  }

  get isMoving(): boolean {
    return this.#motion.kind !== 'rest';
  }

  /** In milliseconds: how much longer it will stay at this view, while playing. */
  get wait(): number {
    const motion = this.#motion;
    return motion.kind === 'play' && Number.isInteger(this.#position) ? this.#dwell - motion.dwelt : 0;
  }

  /** With `lingers`, it first rests at the view where it is. */
  play(lingers = false): void {
    this.#motion = { kind: 'play', dwelt: lingers ? 0 : this.#dwell };
  }

  pause(): void {
    this.#motion = { kind: 'rest' };
  }

  /** To the next view that way, counting from where it was already going. */
  step(way: -1 | 1): void {
    this.#head('step', way > 0 ? Math.floor(this.goal) + 1 : Math.ceil(this.goal) - 1);
  }

  scrubTo(position: number): void {
    // Sums of notches come within rounding of a view, and must land on it.
    this.#head('scrub', Math.abs(position - Math.round(position)) < 1e-6 ? Math.round(position) : position);
  }

  jumpTo(position: number): void {
    this.#position = position;
    this.pause();
  }

  advance(elapsed: number): void {
    const motion = this.#motion;
    if (motion.kind === 'rest') return;
    if (motion.kind === 'play') return this.#playOn(motion, elapsed);
    const { kind, goal } = motion;
    if (kind === 'scrub')
      this.#position = mix(goal, this.#position, remainderAfter(elapsed, SCRUB_EASING_MS));
    else
      for (let left = elapsed * STEP_PACE; left > 0 && this.#position !== goal;)
        left = this.#travel(goal > this.#position ? 1 : -1, left);
    if (Math.abs(goal - this.#position) < ARRIVED || this.course.prefersReducedMotion()) this.jumpTo(goal);
  }

  get #dwell(): number {
    return this.course.prefersReducedMotion() ? STILL_DWELL_MS : DWELL_MS;
  }

  #head(kind: 'step' | 'scrub', goal: number): void {
    this.#motion = { kind, goal: clamp(goal, 0, this.course.stops - 1) };
  }

  #playOn(motion: { dwelt: number }, elapsed: number): void {
    let left = elapsed;
    while (this.#position < this.course.stops - 1) {
      const rest = Math.min(left, Math.max(0, this.wait));
      motion.dwelt += rest;
      left -= rest;
      if (left <= 0) return;
      if (this.course.prefersReducedMotion()) this.#position = Math.floor(this.#position) + 1;
      else left = this.#travel(1, left);
      motion.dwelt = 0;
    }
    this.pause();
  }

  /** Goes as far as the next view that way, or as far as there is time for. Returns the time that is left. */
  #travel(way: -1 | 1, time: number): number {
    const leg = way > 0 ? Math.floor(this.#position) : Math.ceil(this.#position) - 1;
    const [end, duration] = [way > 0 ? leg + 1 : leg, this.course.durationOf(leg)];
    const needed = Math.abs(end - this.#position) * duration;
    this.#position = time >= needed ? end : this.#position + (way * time) / duration;
    return Math.max(0, time - needed);
  }
}
