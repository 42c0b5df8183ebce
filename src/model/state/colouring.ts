import { GROUP_KEYS, type GroupKey } from '../facts/grouping';
import { colouringBy, type Coloured, type LegendEntry } from '../facts/legend';
import { Job } from '../jobs';
import type { Model } from '../model';
import { Signal } from '../signal';

/** Colours parts by what they are, in place of their own colours. */
export class Colouring {
  readonly changed = new Signal();
  readonly #model: () => Model;
  #key: GroupKey | null = null;
  #work: { readonly model: Model; readonly job: Job<Coloured> } | null = null;

  constructor(model: () => Model) {
    this.#model = model;
  }

  /** Null for the parts' own colours. */
  get by(): GroupKey | null {
    return this.#key;
  }

  set by(key: GroupKey | null) {
    const isKnown =
      key === null || (typeof key === 'object' ? typeof key.property === 'string' : GROUP_KEYS.includes(key));
    if (!isKnown)
      throw new TypeError(`Parts are coloured by ${GROUP_KEYS.join(', ')}, { property } or null.`);
    this.#work?.job.cancel();
    [this.#key, this.#work] = [key, null];
    this.changed.emit();
  }

  get legend(): readonly LegendEntry[] {
    return this.#job()?.finish().legend ?? [];
  }

  /** A large model is coloured in slices, and `changed` tells when that is done. Until then `legend` would block. */
  get isWorking(): boolean {
    return this.#job()?.isRunning ?? false;
  }

  async settled(): Promise<void> {
    while (this.isWorking) await this.#job()!.ended;
  }

  /** Per row, 0xFFRRGGBB, or 0 for its own colour. The same array for as long as the colours are the same. */
  get tints(): Uint32Array | null {
    return this.#job()?.result?.tints ?? null;
  }

  #job(): Job<Coloured> | null {
    const model = this.#model();
    if (!this.#key) return null;
    if (this.#work?.model !== model) {
      this.#work?.job.cancel();
      this.#work = { model, job: new Job(colouringBy(model, this.#key), () => this.changed.emit()) };
    }
    return this.#work.job;
  }
}
