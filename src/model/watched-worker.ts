import { expose, releaseProxy, transfer, wrap, type Remote } from 'comlink';

/** A port to a function of the caller's. The worker calls it through comlink's `wrap`. */
type Relay = <Args extends unknown[]>(callback: (...args: Args) => void) => MessagePort;

export type Call<Api, T> = (api: Remote<Api>, relay: Relay) => Promise<T>;

/** With no cause, its script never ran. */
function stopped(cause?: string): Error {
  return new Error(
    cause
      ? `Its worker stopped (${cause}).`
      : 'Its worker could not be started. Check the connection, and try again.',
  );
}

const LOST_MESSAGE = 'a message was lost, perhaps for want of memory';

/** Settles as `work` does, unless a signal aborts first. */
export async function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  const settled = new AbortController();
  const aborted = new Promise<never>((_, reject) => {
    const abort = (): void => reject(signal.reason as Error);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { signal: settled.signal });
  });
  return Promise.race([aborted, work]).finally(() => settled.abort());
}

/** A worker whose calls always end. With comlink alone, a call to one that has died waits for ever. */
export class WatchedWorker<Api> {
  readonly #worker: Worker;
  /** Once a proxy is collected, its worker stops listening. */
  readonly #api: Remote<Api>;
  readonly #life = new AbortController();

  constructor(worker: Worker) {
    this.#worker = worker;
    this.#api = wrap<Api>(worker);
    worker.addEventListener('error', (event) => {
      // Or it would go on to whatever started this worker, and stop that too.
      event.preventDefault();
      this.stop(stopped(event.message));
    });
    this.#watchMessages(worker);
  }

  get isAlive(): boolean {
    return !this.#life.signal.aborted;
  }

  /** If the call fails, or `signal` aborts, the worker is stopped: its state is unknown, and nothing else halts a busy one. */
  async run<T>(call: Call<Api, T>, signal?: AbortSignal): Promise<T> {
    const ended = signal ? AbortSignal.any([signal, this.#life.signal]) : this.#life.signal;
    // Comlink's own `proxy` would hold a callback, and all that it has seen, until the worker collects its garbage.
    const ports: MessagePort[] = [];
    const relay: Relay = (callback) => {
      const { port1, port2 } = new MessageChannel();
      expose((...args: Parameters<typeof callback>) => {
        try {
          // Messages that were already on their way still come after the end.
          if (!ended.aborted) callback(...args);
        } catch (error) {
          this.stop(error);
        }
      }, port1);
      this.#watchMessages(port1);
      ports.push(port1);
      return transfer(port2, [port2]);
    };
    try {
      ended.throwIfAborted();
      return await unlessAborted(call(this.#api, relay), ended);
    } catch (error) {
      this.stop(error);
      throw error;
    } finally {
      for (const port of ports) port.close();
    }
  }

  /** Pending calls reject with `reason`. */
  stop(reason?: unknown): void {
    if (!this.isAlive) return;
    // Comlink holds a worker until its proxy is collected, and the worker's listeners hold the proxy.
    this.#api[releaseProxy]();
    this.#worker.terminate();
    this.#life.abort(reason);
  }

  #watchMessages(source: EventTarget): void {
    source.addEventListener('messageerror', () => this.stop(stopped(LOST_MESSAGE)));
  }
}
