import type { Flight } from './flight';
import type { Navigator } from './navigator';
import type { Pilot } from './pilot';
import { isSamePicture } from './shot';

const LOOK_RADIANS_PER_PIXEL = 0.004;
/** A view that is held for so long is one to come back to. */
const SETTLED_MS = 1000;

export interface FlightHost {
  readonly onThrottle: () => void;
  readonly onEnd: () => void;
}

/** Carries the camera with a flight, by the clock. */
export class FlightPilot implements Pilot {
  #time = performance.now();
  #lastMoved = this.#time;

  constructor(
    private readonly navigator: Navigator,
    readonly flight: Flight,
    private readonly host: FlightHost,
  ) {}

  /** Coming to rest, that is. */
  get isGliding(): boolean {
    return this.flight.isMoving && !this.flight.isSteered;
  }

  /** Changes the flight from this very moment, so that a tap between two slow frames counts for its length. */
  steer(change: (flight: Flight) => void): void {
    const { navigator, flight } = this;
    const now = performance.now();
    this.#catchUp(now);
    const before = flight.shot;
    change(flight);
    if (!flight.isMoving && isSamePicture(before, flight.shot)) return;
    if (now - this.#lastMoved >= SETTLED_MS) navigator.departures.note('jump', before, now);
    this.#lastMoved = now;
    navigator.wake();
  }

  wheel(delta: number): void {
    this.steer((flight) => flight.throttle(delta));
    this.host.onThrottle();
  }

  drag(dx: number, dy: number): void {
    this.steer((flight) => flight.look(dx * LOOK_RADIANS_PER_PIXEL, dy * LOOK_RADIANS_PER_PIXEL));
  }

  advance(now: number): boolean {
    const { navigator, flight } = this;
    this.#catchUp(now);
    // A frame that something else asked for must not count as a move, which would clear the hover.
    if (flight.isMoving || !isSamePicture(navigator.shot, flight.shot)) navigator.carry(flight.shot);
    return flight.isMoving;
  }

  dismissed(): void {
    this.host.onEnd();
  }

  #catchUp(now: number): void {
    if (this.flight.isMoving) this.#lastMoved = now;
    this.flight.advance(Math.max(0, now - this.#time));
    this.#time = now;
  }
}
