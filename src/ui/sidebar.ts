import { Signal } from '../inspector';

/** Which tool's panel is on the right, by its label. */
export class Sidebar {
  /** Also when the panel that is asked for was there already, since it may be folded away. */
  readonly asked = new Signal();
  /** For what needs the whole view, where the panel lies under it. */
  readonly roomAsked = new Signal();
  /** The workbench keeps it true to its layout. */
  isFolded = false;
  #shown = 'Properties';

  get shown(): string {
    return this.#shown;
  }

  show(label: string): void {
    this.#shown = label;
    this.asked.emit();
  }
}
