import { diagonal } from '../../geometry/box';
import { Signal } from '../../model/signal';
import { Flight, FLIGHT_CONTROLS, speedSuiting, type FlightControl } from '../../navigation/flight';
import { FlightPilot } from '../../navigation/flight-pilot';
import { listenToFlightKeys, offerKeys } from '../../navigation/pilot-keys';
import type { Wiring } from '../wiring';

/** `inspector.views.fly`: the keyboard's fly mode. */
export class FlyApi {
  /** It has started or stopped, or its speed has changed. */
  readonly changed = new Signal();
  readonly #wiring: Wiring;
  #pilot: FlightPilot | null = null;
  /** The speed that was last set, for as long as the model's size is the same. */
  #chosen: { readonly usual: number; readonly speed: number } | null = null;

  constructor(wiring: Wiring) {
    this.#wiring = wiring;
  }

  get isOn(): boolean {
    return this.#pilot !== null;
  }

  /** In metres a second. It suits the model until it is set. */
  get speed(): number {
    const usual = this.#usualSpeed;
    return this.#pilot?.flight.speed ?? (this.#chosen?.usual === usual ? this.#chosen.speed : usual);
  }

  set speed(speed: number) {
    if (!Number.isFinite(speed) || speed <= 0)
      throw new RangeError('A speed is in metres a second, above zero.');
    this.#chosen = { usual: this.#usualSpeed, speed };
    this.#pilot?.steer((flight) => (flight.speed = speed));
    this.changed.emit();
  }

  start(): void {
    if (this.#pilot) return;
    const { navigator, canvas } = this.#wiring;
    navigator.departures.note('jump', navigator.destination, performance.now());
    navigator.stop();
    const usual = this.#usualSpeed;
    const flight = new Flight(navigator.shot, navigator.axes.up, usual, () => navigator.prefersReducedMotion);
    flight.speed = this.speed;
    const lifetime = new AbortController();
    this.#pilot = new FlightPilot(navigator, flight, {
      onThrottle: () => this.changed.emit(),
      onEnd: () => {
        lifetime.abort();
        [this.#pilot, this.#chosen] = [null, { usual, speed: flight.speed }];
        this.changed.emit();
      },
    });
    navigator.handTo(this.#pilot);
    listenToFlightKeys(canvas, (control, isHeld) => this.hold(control, isHeld), lifetime.signal);
    offerKeys(canvas, ({ key }) => key === 'Escape' && this.stop(), lifetime.signal);
    canvas.focus({ preventScroll: true });
    this.changed.emit();
  }

  /** Leaves the view as it is, to orbit about what is straight ahead. Returns whether it was on. */
  stop(): boolean {
    if (!this.#pilot) return false;
    const { navigator, picker } = this.#wiring;
    navigator.release();
    const { eye, forward } = navigator.view();
    const ahead = picker.crossings({ origin: eye, direction: forward }).at(0);
    if (ahead) navigator.movePivot(ahead.point);
    return true;
  }

  /** Presses or lets go of a control, as its key would. It does nothing while the mode is off. */
  hold(control: FlightControl, isHeld: boolean): void {
    if (!FLIGHT_CONTROLS.includes(control) || typeof isHeld !== 'boolean')
      throw new TypeError(`One of ${FLIGHT_CONTROLS.join(', ')} is held (true) or let go (false).`);
    this.#pilot?.steer((flight) => flight.hold(control, isHeld));
  }

  get #usualSpeed(): number {
    return speedSuiting(diagonal(this.#wiring.workspace.mainBody.bounds));
  }
}
