import type { Selection } from './selection';
import { Signal } from '../signal';

/** Ghosts everything but the selection. */
export class Xray {
  readonly changed = new Signal();
  readonly #selection: Selection;
  #isOn = false;

  constructor(selection: Selection) {
    this.#selection = selection;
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
    return this.#isOn && this.#selection.ids.length > 0 && !this.#selection.flags[part];
  }
}
