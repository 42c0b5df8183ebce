import { css, html, nothing, type TemplateResult } from 'lit';
import type { Inspector, ScreenPoint } from '../inspector';
import type { Medium } from '../inspector/measure';
import { Panel } from './panel';

/**
 * Around a view, it stands in for the pointer of someone who has only keys: they bring a point under the cross in
 * the middle, where Enter clicks and the menu key opens the menu. It shows from a Tab or an Enter until a real press.
 */
export class Crosshair extends Panel {
  static override properties = { medium: {} };
  static override styles = css`
    :host {
      position: absolute;
      inset: 0;
    }
    svg {
      position: absolute;
      top: 50%;
      left: 50%;
      width: 30px;
      translate: -50% -50%;
      pointer-events: none;
    }
  `;

  declare medium: Medium;
  #isShown = false;

  get #router(): Pick<Inspector['internals']['router'], 'gesture' | 'leave'> {
    const { internals } = this.inspector;
    return (this.medium === 'sheet' ? internals.sheet : internals).router;
  }

  protected subscribe(): void {}

  protected override render(): TemplateResult {
    const cross = 'M-13 0h9M4 0h9M0-13v9M0 4v9';
    return html`<slot
        @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event)}
        @keyup=${(event: KeyboardEvent) => this.#onKeyUp(event)}
        @pointerdown=${() => this.#show(false)}
        @focusout=${() => this.#show(false)}
      ></slot>
      ${
        this.#isShown
          ? html`<svg viewBox="-15 -15 30 30" stroke-linecap="round" aria-hidden="true">
              <path d=${cross} stroke="var(--surface)" stroke-width="4" />
              <path d=${cross} stroke="var(--accent)" stroke-width="2" />
            </svg>`
          : nothing
      }`;
  }

  #show(isShown: boolean): void {
    if (isShown === this.#isShown) return;
    this.#isShown = isShown;
    if (!isShown) this.#router.leave();
    this.requestUpdate();
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, repeat } = event;
    const isMenu = key === 'ContextMenu' || (key === 'F10' && shiftKey);
    if ((key !== 'Enter' && !isMenu) || repeat) return;
    event.preventDefault();
    if (isMenu) this.#router.gesture({ type: 'menu', ...this.#place });
    else if (this.#isShown)
      this.#router.gesture({ type: 'click', toggle: ctrlKey || metaKey, ...this.#place });
    else this.#show(true);
  }

  /** Once the view has come to rest, it is told what a click would take. */
  #onKeyUp({ key }: KeyboardEvent): void {
    if (key === 'Tab') this.#show(true);
    if (!this.#isShown) return;
    void this.inspector
      .rendered()
      .then(() => this.#isShown && this.#router.gesture({ type: 'hover', ...this.#place }));
  }

  get #place(): { at: ScreenPoint; source: 'mouse' } {
    return { at: { x: this.clientWidth / 2, y: this.clientHeight / 2 }, source: 'mouse' };
  }
}
customElements.define('partscope-crosshair', Crosshair);
