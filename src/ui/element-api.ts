import type { Inspector } from '../inspector';

/** The `detail` of each event that the element fires. None bubbles. */
export interface EventDetails {
  selectionchange: { readonly ids: readonly number[] };
  /** A file was opened or added, or more of its geometry has arrived. */
  modelchange: null;
  /** A drawing was opened or closed, or its layout or layers were switched. */
  sheetchange: null;
  /** The ids are of entities. */
  sheetselectionchange: { readonly ids: readonly number[] };
  /** An `ImportError` if a file was at fault. */
  loaderror: { readonly error: Error };
}

export type PartScopeEventMap = { [Type in keyof EventDetails]: CustomEvent<EventDetails[Type]> };

type Listen<Options> = <Type extends keyof PartScopeEventMap>(
  type: Type,
  listener: (this: PartScope, event: PartScopeEventMap[Type]) => unknown,
  options?: boolean | Options,
) => void;

/** `<part-scope>` as a host page sees it, with nothing of Lit. */
export interface PartScope extends HTMLElement {
  /** The URL of a model or a drawing to open, relative to the page. */
  src: string | null;
  /** 'none' leaves the canvas alone in the element. */
  ui: string | null;
  readonly inspector: Inspector;
  /** Runs the command of a key. The element does so itself for keys that are pressed within it. */
  handleKey(event: KeyboardEvent): void;
  addEventListener: Listen<AddEventListenerOptions> & HTMLElement['addEventListener'];
  removeEventListener: Listen<EventListenerOptions> & HTMLElement['removeEventListener'];
}
