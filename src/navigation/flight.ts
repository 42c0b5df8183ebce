import { mix, remainderAfter } from '../geometry/easing';
import {
  add,
  addScaled,
  clamp,
  cross,
  dot,
  length,
  lerp,
  normalize,
  ORIGIN,
  scale,
  subtract,
  type Vec3,
} from '../geometry/vec3';
import { basisOf, eyeOf } from './pose';
import type { Shot } from './shot';
import { swung } from './turn';

export const FLIGHT_CONTROLS = [
  'forward',
  'back',
  'left',
  'right',
  'down',
  'up',
  'lookLeft',
  'lookRight',
  'lookUp',
  'lookDown',
  'faster',
] as const;
export type FlightControl = (typeof FLIGHT_CONTROLS)[number];

/** The usual lens shows too little of a room to find one's way. Vertical, in radians. */
const WIDE_FOV = Math.PI / 3;
const FASTER = 4;
/** In radians a second. */
const TURN_RATE = 1.5;
const STEEPEST = Math.PI / 2 - 0.01;
/** The time constant of starting, stopping and widening the lens. */
const EASING_MS = 70;
/** Time is taken in slices no longer than this, so that a curve is the same at any frame rate. */
const SLICE_MS = 4;
/** Easing is over when this share is left. */
const SETTLED = 2e-3;
/** As multiples of the usual speed. */
const SPEED_LIMITS = [1e-3, 100] as const;
/** A notch of the wheel changes the speed by 30%. */
const THROTTLE_RATE = 0.0022;

/** In metres a second: across a model in eight seconds, and less than that on a site larger than a house. */
export function speedSuiting(diagonal: number): number {
  const house = 25;
  return (diagonal > house ? Math.sqrt(diagonal * house) : diagonal || 1) / 8;
}

/** An eye that moves and looks about while controls are held. It knows no keys and no clock but what it is told. */
export class Flight {
  readonly #held = new Set<FlightControl>();
  #eye: Vec3;
  /** Level, and of length 1. */
  #heading: Vec3;
  #pitch: number;
  #velocity = ORIGIN;
  #speed: number;
  /** How much is left of the lens that it began with. */
  #formerLens = 1;

  constructor(
    private readonly start: Shot,
    private readonly upward: Vec3,
    private readonly usualSpeed: number,
    private readonly prefersReducedMotion: () => boolean,
  ) {
    const { forward, up } = basisOf(start.pose);
    const rise = dot(forward, upward);
    // Looking straight down, the top of the screen is ahead.
    const ahead = Math.abs(rise) > Math.sin(STEEPEST) ? scale(up, -Math.sign(rise)) : forward;
    this.#eye = eyeOf(start.pose);
    this.#heading = normalize(addScaled(ahead, upward, -dot(ahead, upward)));
    this.#pitch = clamp(Math.asin(clamp(rise, -1, 1)), -STEEPEST, STEEPEST);
    this.#speed = usualSpeed;
  }

  /** In metres a second, without `faster`. */
  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.#speed = clamp(speed, SPEED_LIMITS[0] * this.usualSpeed, SPEED_LIMITS[1] * this.usualSpeed);
  }

  get isSteered(): boolean {
    return this.#held.size > Number(this.#held.has('faster'));
  }

  get isMoving(): boolean {
    return this.isSteered || this.#velocity !== ORIGIN || this.#formerLens > 0;
  }

  get shot(): Shot {
    const { fov } = this.start;
    // The near plane is a thousandth of the range, so a range of a few steps lets the eye come right up to a wall.
    const range = Math.min(this.usualSpeed, 10 * this.#speed);
    const forward = this.#forward;
    return {
      pose: { pivot: addScaled(this.#eye, forward, range), offset: [0, 0, range], forward, up: this.upward },
      fov: mix(Math.max(fov, WIDE_FOV), fov, this.#formerLens),
      orthographic: false,
    };
  }

  hold(control: FlightControl, isHeld: boolean): void {
    if (isHeld) this.#held.add(control);
    else this.#held.delete(control);
  }

  /** By pixels of the wheel. Rolling it away is faster. */
  throttle(delta: number): void {
    this.speed *= Math.exp(-delta * THROTTLE_RATE);
  }

  /** In radians. The eye stays where it is. */
  look(right: number, down: number): void {
    this.#heading = normalize(swung(this.#heading, this.#right, right));
    this.#pitch = clamp(this.#pitch - down, -STEEPEST, STEEPEST);
  }

  advance(elapsed: number): void {
    const slices = Math.ceil(elapsed / SLICE_MS);
    for (let slice = 0; slice < slices && this.isMoving; slice++) this.#move(elapsed / slices);
  }

  get #forward(): Vec3 {
    return swung(this.#heading, this.upward, this.#pitch);
  }

  get #right(): Vec3 {
    return cross(this.#heading, this.upward);
  }

  #move(elapsed: number): void {
    const axis = (more: FlightControl, less: FlightControl): number =>
      Number(this.#held.has(more)) - Number(this.#held.has(less));
    const turn = (TURN_RATE * elapsed) / 1000;
    this.look(axis('lookRight', 'lookLeft') * turn, axis('lookDown', 'lookUp') * turn);

    const level = addScaled(
      scale(this.#forward, axis('forward', 'back')),
      this.#right,
      axis('right', 'left'),
    );
    const direction = normalize(addScaled(level, this.upward, axis('up', 'down')));
    const wanted = scale(direction, this.#speed * (this.#held.has('faster') ? FASTER : 1));
    const easing = this.prefersReducedMotion() ? 0 : EASING_MS;
    const left = remainderAfter(elapsed, easing);
    const lag = scale(subtract(this.#velocity, wanted), (easing * (1 - left)) / 1000);
    this.#eye = add(addScaled(this.#eye, wanted, elapsed / 1000), lag);
    this.#velocity = lerp(wanted, this.#velocity, left);
    if (!this.isSteered && length(this.#velocity) < SETTLED * this.#speed) this.#velocity = ORIGIN;
    this.#formerLens = this.#formerLens * left < SETTLED ? 0 : this.#formerLens * left;
  }
}
