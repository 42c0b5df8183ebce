import type { LitElement } from 'lit';

/** Makes an element a place to drop files on. One that lies within another keeps them to itself. */
export class FileDrop {
  #isOver = false;

  constructor(
    private readonly host: LitElement,
    onDrop: (files: DataTransfer, event: DragEvent) => void,
    onEnter?: () => void,
  ) {
    host.addEventListener('dragover', (event) => {
      const wasOver = this.#isOver;
      if (this.#take(event, true) && !wasOver) onEnter?.();
    });
    host.addEventListener('dragleave', (event) => this.#take(event, false));
    host.addEventListener('drop', (event) => this.#take(event, false) && onDrop(event.dataTransfer!, event));
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  /** Returns whether files are what is dragged. */
  #take(event: DragEvent, isOver: boolean): boolean {
    if (!event.dataTransfer?.types.includes('Files')) return false;
    event.preventDefault();
    event.stopPropagation();
    this.#isOver = isOver;
    this.host.requestUpdate();
    return true;
  }
}
