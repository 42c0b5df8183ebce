import { messageOf } from '../../formats/import-error';
import { Signal } from '../../model/signal';
import type { Clash, ClashRequest } from '../../review/clash/clash';
import type { Verdict } from '../../review/clash/verdicts';
import type { CsvOptions } from '../../review/csv';
import type { Note } from '../../review/findings/notes';
import type { Inspector } from '../inspector';
import type { Results } from './results';

export interface CheckStatus {
  /** It is `stale` once the model has changed, which drops the results. Only when `done` are they all there. */
  readonly state: 'idle' | 'running' | 'done' | 'cancelled' | 'failed' | 'stale';
  /** From 0 to 1. */
  readonly progress: number;
  /** Why it failed. */
  readonly problem: string | null;
}

const IDLE: CheckStatus = Object.freeze({ state: 'idle', progress: 0, problem: null });
const NO_RESULTS: readonly Clash[] = Object.freeze([]);

const abortError = (message: string): DOMException => new DOMException(message, 'AbortError');

/** `inspector.clashes`. All that it does is downloaded with the first check. */
export class ClashesApi {
  /** The status, the results, or the one that is shown. */
  readonly changed = new Signal();
  readonly #inspector: Inspector;
  #status = IDLE;
  /** How the check whose results are held has ended. A further one that never begins goes back to it. */
  #outcome = IDLE;
  #running: AbortController | null = null;
  #results: Results | null = null;

  constructor(inspector: Inspector) {
    this.#inspector = inspector;
    const { workspace, signal } = inspector.internals;
    workspace.modelChanged.listen(() => {
      if (!this.#results) return;
      this.#results.dispose(abortError('The model has changed since the clash check began.'));
      [this.#results, this.#outcome] = [null, { ...IDLE, state: 'stale' }];
      this.#report(this.#running ? { progress: 0 } : this.#outcome);
    });
    signal.addEventListener('abort', () => this.clear());
  }

  get status(): CheckStatus {
    return this.#status;
  }

  /** Worst first. It is another, longer list each time that more have come in. */
  get results(): readonly Clash[] {
    return this.#results?.list ?? NO_RESULTS;
  }

  /** Why finding nothing would prove nothing, as when a checked part is incomplete. */
  get doubt(): string | null {
    return this.#results?.doubt ?? null;
  }

  get shown(): Clash | null {
    return this.#results?.spotlight.shown ?? null;
  }

  /** Replaces the last check, once any load has ended. If it is cancelled it rejects with an AbortError. */
  async check(
    request: ClashRequest = {},
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<readonly Clash[]> {
    if (typeof request !== 'object' || request === null || Array.isArray(request))
      throw new TypeError('A clash check is { a, b, clearance, tolerance }.');
    const outer = AbortSignal.any([this.#inspector.internals.signal, ...(signal ? [signal] : [])]);
    outer.throwIfAborted();
    this.cancel();
    const running = (this.#running = new AbortController());
    this.#report({ ...IDLE, state: 'running' });
    try {
      return await this.#run(request, AbortSignal.any([outer, running.signal]));
    } finally {
      if (this.#running === running) {
        this.#running = null;
        this.#report(this.#outcome);
      }
    }
  }

  /** What has been listed so far stays. */
  cancel(): void {
    this.#running?.abort(abortError('The clash check was cancelled.'));
  }

  /** Cancels, and drops the results. What was accepted stays in the review. */
  clear(): void {
    this.cancel();
    this.#results?.dispose();
    [this.#results, this.#running, this.#outcome] = [null, null, IDLE];
    this.#report(IDLE);
  }

  /** Flies to a result and ghosts the rest. Null shows the model as it was before, from where the camera is. */
  show(result: Clash | null, { glide = true } = {}): void {
    if (result === null) this.#results?.spotlight.leave();
    else this.#present.show(result, glide);
  }

  verdictOn(result: Clash): Verdict {
    return this.#present.verdictOn(result);
  }

  /** Both take one result or several, and are one step of undo. */
  async accept(results: Clash | readonly Clash[]): Promise<void> {
    await this.#present.judge(results, true);
  }

  async unaccept(results: Clash | readonly Clash[]): Promise<void> {
    await this.#present.judge(results, false);
  }

  /** Shows a result, and adds a note on it to the review, unless it has one. */
  async makeFinding(result: Clash): Promise<Note> {
    return this.#present.makeFinding(result);
  }

  /** By default, of all the results. */
  async csv(options: CsvOptions & { readonly results?: readonly Clash[] } = {}): Promise<string> {
    return this.#present.csv(options);
  }

  get #present(): Results {
    if (!this.#results) throw new RangeError('There are no clash results. Run a check first.');
    return this.#results;
  }

  /** All that may refuse a check comes before the last one's results are dropped. */
  async #run(request: ClashRequest, signal: AbortSignal): Promise<readonly Clash[]> {
    const { gatherScene, Results } = await import('./results');
    const scene = await gatherScene(this.#inspector, request, signal);
    signal.throwIfAborted();
    this.#results?.dispose();
    const results = (this.#results = new Results(this.#inspector, request, scene, () => this.changed.emit()));
    const end = (outcome: Partial<CheckStatus>): void => {
      if (this.#results === results) this.#outcome = { ...this.#status, ...outcome };
    };
    this.changed.emit();
    try {
      await results.fill(scene, signal, (progress) => this.#report({ progress }));
    } catch (error) {
      end(signal.aborted ? { state: 'cancelled' } : { state: 'failed', problem: messageOf(error) });
      throw error;
    }
    end({ state: 'done', progress: 1 });
    return results.list;
  }

  #report(changes: Partial<CheckStatus>): void {
    this.#status = Object.freeze({ ...this.#status, ...changes });
    this.changed.emit();
  }
}
