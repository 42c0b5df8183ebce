import { LitElement, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { Inspector, Model, Signal } from '../inspector';
import type { Preferences } from './preferences';
import type { Sidebar } from './sidebar';

export interface PanelContext {
  readonly inspector: Inspector;
  readonly preferences: Preferences;
  readonly sidebar: Sidebar;
}

/** A piece of the page that shows an inspector's state, and listens only while it is in the document. */
export abstract class Panel extends LitElement {
  static override properties: PropertyDeclarations = { context: { attribute: false } };
  declare context: PanelContext;
  #subscriptions: (() => void)[] | null = null;

  protected get inspector(): Inspector {
    return this.context.inspector;
  }

  protected get model(): Model {
    return this.inspector.internals.workspace.model;
  }

  /** Calls `on` for each signal that the panel shows. */
  protected abstract subscribe(): void;

  /** Draws the panel again after each emission, and after `react` if that is given. */
  protected on<T>(signal: Signal<T>, react?: (value: T) => void): void {
    const listener = (value: T): void => {
      react?.(value);
      this.requestUpdate();
    };
    this.#subscriptions!.push(signal.listen(listener));
  }

  protected find<T extends Element = HTMLElement>(selector: string): T {
    return this.renderRoot.querySelector<T>(selector)!;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe();
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has('context')) this.#unsubscribe();
    if (this.#subscriptions || !this.isConnected) return;
    this.#subscriptions = [];
    this.subscribe();
  }

  protected override update(changes: PropertyValues): void {
    const focused = this.shadowRoot!.activeElement;
    super.update(changes);
    if (focused && (!focused.isConnected || focused.closest('[hidden], :disabled'))) this.refocus();
  }

  /** The control with the focus has gone, and the keys must not leave the element with it. The workbench answers. */
  protected refocus(): void {
    this.dispatchEvent(new Event('focus-lost', { bubbles: true, composed: true }));
  }

  #unsubscribe(): void {
    for (const stop of this.#subscriptions ?? []) stop();
    this.#subscriptions = null;
  }
}
