import { Signal } from '../model/signal';
import type { Hit, Probe } from './detectors';

/** Takes the clicks on the model while it is in hand, in place of the selection. */
export interface Tool {
  click(probe: Probe, hit: Hit | null): void;
  /** Both are null when the pointer has left, or the view has moved. */
  hover?(probe: Probe | null, hit: Hit | null): void;
  /** For Esc. Returns whether there was a step to take back; if not, the tool is put away. */
  stepBack?(): boolean;
}

/** Holds one tool at a time. */
export class ToolSlot {
  readonly changed = new Signal();
  #tool: Tool | null = null;

  get tool(): Tool | null {
    return this.#tool;
  }

  take(tool: Tool | null): void {
    if (tool === this.#tool) return;
    this.#tool = tool;
    this.changed.emit();
  }

  /** Returns whether a tool was in hand. */
  escape(): boolean {
    if (!this.#tool) return false;
    if (!this.#tool.stepBack?.()) this.take(null);
    return true;
  }
}
