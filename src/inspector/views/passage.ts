import type { Pilot } from '../../navigation/pilot';
import type { Shot } from '../../navigation/shot';
import { Leg, type Place, type Rig } from './leg';

/** A passage takes the first, and the second for each unit of its path's length, up to the third. */
const TIMING_MS = [350, 150, 1500] as const;

/** A glide from the present view to another. */
export class Passage implements Pilot {
  readonly #leg: Leg;
  readonly #generation: number;
  readonly #start = performance.now();
  readonly #duration: number;
  #isOver = false;

  constructor(
    private readonly rig: Rig,
    to: Place,
    glides: boolean,
  ) {
    const { navigator, scenery, workspace } = rig;
    const [least, each, most] = TIMING_MS;
    this.#leg = new Leg(rig, { shot: navigator.shot, scene: to.scene && scenery.capture() }, to);
    this.#generation = workspace.generation;
    this.#duration =
      glides && !navigator.prefersReducedMotion ? Math.min(least + each * this.#leg.length, most) : 0;
  }

  get isGliding(): boolean {
    return !this.#isOver;
  }

  get goal(): Shot {
    return this.#leg.to.shot;
  }

  advance(now: number): boolean {
    const elapsed = Math.max(0, now - this.#start);
    this.#isOver = elapsed >= this.#duration;
    this.#leg.show(this.#isOver ? 1 : elapsed / this.#duration);
    if (this.#isOver && this.rig.navigator.pilot === this) this.rig.navigator.release();
    return !this.#isOver;
  }

  /** A drag on the way takes the camera, but the model is still shown as it was asked for. */
  dismissed(): void {
    if (!this.#isOver && this.#generation === this.rig.workspace.generation) this.#leg.showScene(1);
    this.rig.scenery.settle();
  }
}

/** With no glide, it is there on return. */
export function travel(rig: Rig, to: Place, glides: boolean): void {
  const { navigator } = rig;
  navigator.stop();
  const passage = new Passage(rig, to, glides);
  navigator.handTo(passage);
  if (!glides || navigator.prefersReducedMotion) passage.advance(performance.now());
}
