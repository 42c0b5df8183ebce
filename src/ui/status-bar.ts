import { css, html, nothing, type TemplateResult } from 'lit';
import { formatNumber, type Vec3 } from '../inspector';
import { Panel } from './panel';
import { controlStyles } from './theme';
import { counted } from './widgets';

/** What is open and hidden, and the coordinates under the pointer. */
export class StatusBar extends Panel {
  static override styles = [
    controlStyles,
    css`
      :host {
        display: flex;
        align-items: center;
        gap: 16px;
        padding: 0 14px;
        color: var(--muted);
        font-size: 12px;
        white-space: nowrap;
      }
      .point {
        display: flex;
        gap: 12px;
        font-variant-numeric: tabular-nums;
      }
      b {
        display: inline-block;
        min-width: 58px;
        color: var(--text);
        font-weight: 400;
      }
      @container (width < 620px) {
        .hint {
          display: none;
        }
      }
    `,
  ];

  #point: Vec3 | null = null;
  #summary = '';
  #hiddenParts = 0;

  protected subscribe(): void {
    const { workspace, hovered, stage } = this.inspector.internals;
    let occurrences = 0;
    const countHidden = (): void =>
      void (this.#hiddenParts = workspace.visibility.anyHidden
        ? occurrences - this.inspector.totals(workspace.shownMeshes()).occurrences
        : 0);
    const summarise = (): void => {
      const totals = this.inspector.totals();
      occurrences = totals.occurrences;
      this.#summary =
        this.inspector.partCount > 0 && workspace.isComplete
          ? `${counted(occurrences, 'part')} · ${counted(totals.triangles, 'triangle')}`
          : '';
      countHidden();
    };
    summarise();
    this.on(workspace.modelChanged, summarise);
    this.on(workspace.visibility.changed, countHidden);
    this.on(hovered, (hover) => void (this.#point = hover?.hit.point ?? null));
    this.on(stage.statusChanged);
    this.on(this.context.preferences.page.changed);
  }

  protected override render(): TemplateResult {
    const { unit, modelSize } = this.context.preferences;
    const { unavailable } = this.inspector.internals.stage;
    const hint = matchMedia('(pointer: coarse)').matches
      ? 'Drag to orbit · Pinch to zoom · Hold for the menu'
      : 'Drag to orbit · Scroll to fly · Press ? for all controls';
    const coordinate = (value: number, axis: number): TemplateResult =>
      html`<span>${'XYZ'[axis]} <b>${formatNumber(value, unit, 1, modelSize)}</b></span>`;
    return html`
      <span class="clip">${this.#summary}</span>
      ${
        this.#hiddenParts > 0
          ? html`<span
              >${this.#hiddenParts.toLocaleString('en')} hidden ·
              <button class="link" @click=${() => this.inspector.visibility.showAll()}>Show all</button></span
            >`
          : nothing
      }
      <span class="spacer"></span>
      ${
        this.#point
          ? html`<span class="point" role="group" aria-label="Coordinates under the pointer"
              >${this.#point.map(coordinate)}<span>${unit}</span></span
            >`
          : html`<span class="hint" ?hidden=${unavailable !== null}>${hint}</span>`
      }
    `;
  }
}
customElements.define('partscope-status-bar', StatusBar);
