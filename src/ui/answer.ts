import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { LatestJob, type Steps } from '../inspector';

/** Keeps the result of long work for an element, and draws the element again if that comes late. */
export class Answer<T> implements ReactiveController {
  readonly #job = new LatestJob();
  #inputs: readonly unknown[] = [];
  #value: T | undefined;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** True while `to` gives the answer to earlier inputs. */
  get isStale(): boolean {
    return this.#job.isBusy;
  }

  /** Starts the work again whenever its inputs differ. The first is the model, and no answer outlives that. */
  to<Inputs extends readonly [unknown, ...unknown[]]>(
    work: (...inputs: Inputs) => Steps<T>,
    ...inputs: Inputs
  ): T | undefined {
    if (inputs.every((input, at) => input === this.#inputs[at])) return this.#value;
    if (inputs[0] !== this.#inputs[0]) this.#value = undefined;
    this.#inputs = inputs;
    this.#job.start(work(...inputs), (value) => {
      this.#value = value;
      this.host.requestUpdate();
    });
    return this.#value;
  }

  hostDisconnected(): void {
    this.#job.cancel();
    [this.#inputs, this.#value] = [[], undefined];
  }
}
