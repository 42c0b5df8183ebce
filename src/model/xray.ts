import { NONE, type Model } from './model';
import type { Selection } from './selection';
import { Signal } from './signal';

/** Ghosts everything but the selection. */
export class Xray {
  readonly changed = new Signal();
  readonly #model: () => Model;
  readonly #selection: Selection;
  #isOn = false;

  constructor(model: () => Model, selection: Selection) {
    [this.#model, this.#selection] = [model, selection];
  }

  get isOn(): boolean {
    return this.#isOn;
  }

  set isOn(isOn: boolean) {
    if (typeof isOn !== 'boolean') throw new TypeError('X-ray is on (true) or off (false).');
    if (isOn === this.#isOn) return;
    this.#isOn = isOn;
    this.changed.emit();
  }

  /** With nothing selected all parts are ghosts, and they take clicks, or none could be chosen. */
  letsClicksThrough(part: number): boolean {
    if (!this.#isOn || this.#selection.ids.length === 0) return false;
    const { parent } = this.#model().parts;
    for (let at = part; at !== NONE; at = parent[at]) if (this.#selection.has(at)) return false;
    return true;
  }
}
