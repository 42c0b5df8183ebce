import { css, html, nothing, type TemplateResult } from 'lit';
import { FolderOpen, TriangleAlert } from 'lucide';
import { EXTENSIONS, type SelectionBox } from '../../inspector';
import './breadcrumb';
import './context-menu';
import '../crosshair';
import { FEATURES } from '../features';
import { floatingStyles, selectionBox } from '../floating';
import './legend';
import { Panel } from '../panel';
import './pointer-label';
import { controlStyles, isTouchScreen } from '../theme';
import './view-cube';
import './view-toolbar';
import { icon } from '../widgets';

/** The canvas, and what floats over it. When `bare`, that is only a selection box, or why it cannot draw. */
export class Viewport extends Panel {
  static override properties = { bare: { type: Boolean } };
  static override styles = [
    controlStyles,
    floatingStyles,
    css`
      :host {
        position: relative;
        display: block;
        min-width: 0;
        min-height: 0;
        overflow: hidden;
        background: var(--stage);
        container-type: size;
      }
      :host > * {
        --cube: 132px;
        position: absolute;
      }
      @container (width < 420px) or (height < 340px) {
        :host > * {
          --cube: 104px;
        }
      }
      .overlays,
      .overlays > * {
        position: absolute;
        inset: 0;
        pointer-events: none;
      }
      partscope-breadcrumb {
        top: 12px;
        left: 12px;
        right: calc(var(--cube) + 8px);
      }
      partscope-legend {
        inset: calc(var(--control) + 28px) calc(var(--cube) + 8px) calc(var(--bars, 0px) + 24px) 12px;
        min-width: 200px;
      }
      partscope-view-cube {
        top: 4px;
        right: 4px;
      }
      .bottom {
        inset: auto 12px 14px;
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: center;
        gap: 6px;
        container-type: inline-size;
        pointer-events: none;
      }
      /* A view that has stopped still holds its last picture. */
      partscope-crosshair[inert] {
        visibility: hidden;
      }
      .message {
        top: 42%;
        left: 50%;
        width: min(420px, 90%);
        translate: -50% -50%;
        text-align: center;
        pointer-events: none;
      }
      .message svg.icon {
        width: 32px;
        height: 32px;
        color: var(--muted);
      }
      .message[role='alert'] {
        pointer-events: auto;
      }
      h2 {
        margin: 8px 0 4px;
        font-size: 15px;
        font-weight: 600;
      }
      p {
        margin: 4px 0;
      }
    `,
  ];

  declare bare: boolean;
  #box: SelectionBox | null = null;

  protected subscribe(): void {
    const { boxDragged, stage, workspace } = this.inspector.internals;
    this.on(boxDragged, (box) => void (this.#box = box));
    for (const signal of [stage.statusChanged, workspace.modelChanged, this.inspector.loads.statusChanged])
      this.on(signal);
  }

  /** Tells how high its bars reach, so that notices can keep clear of them. */
  protected override firstUpdated(): void {
    new ResizeObserver(([{ contentRect }]) =>
      this.dispatchEvent(new CustomEvent('bars-resized', { detail: contentRect.height })),
    ).observe(this.find('.bottom'));
  }

  protected override render(): TemplateResult {
    const { context } = this;
    const canDraw = !this.inspector.internals.stage.unavailable;
    const hasTools = !this.bare && canDraw;
    return html`
      <partscope-crosshair .context=${context} medium="model" ?inert=${!canDraw}
        ><slot></slot
      ></partscope-crosshair>
      ${this.#box ? selectionBox(this.#box) : nothing} ${this.#message()}
      ${
        hasTools
          ? html`<div class="overlays">${FEATURES.map(({ overlay }) => overlay?.(context))}</div>
              <partscope-breadcrumb .context=${context}></partscope-breadcrumb>
              <partscope-view-cube .context=${context}></partscope-view-cube>
              <partscope-legend .context=${context}></partscope-legend>
              <partscope-pointer-label .context=${context}></partscope-pointer-label>
              <partscope-context-menu .context=${context}></partscope-context-menu>`
          : nothing
      }
      <div class="bottom">
        ${hasTools ? html`${FEATURES.map(({ bar }) => bar?.(context))}<partscope-view-toolbar .context=${context}></partscope-view-toolbar>` : nothing}
      </div>
    `;
  }

  #message(): TemplateResult | typeof nothing {
    const { internals, partCount, loads } = this.inspector;
    const { device } = internals.stage;
    if (device.unavailable) {
      return html`<div class="message" role="alert">
        ${icon(TriangleAlert)}
        <h2>The 3D view ${device.hasWorked ? 'has stopped' : 'needs WebGPU'}</h2>
        <p class="muted">${device.unavailable}</p>
        ${this.bare ? nothing : html`<p class="muted">The tree, the properties and the sheet work without it.</p>`}
        ${device.hasWorked ? html`<button class="outlined" @click=${() => device.tryAgain()}>Try again</button>` : nothing}
      </div>`;
    }
    if (this.bare || partCount > 0 || loads.status) return nothing;
    return html`<div class="message">
      ${icon(FolderOpen)}
      <h2>${isTouchScreen() ? 'Open a model or a drawing' : 'Drop a model, a drawing or a folder here'}</h2>
      <p class="muted">${EXTENSIONS.join(', ')}. Files never leave this machine.</p>
    </div>`;
  }
}

customElements.define('partscope-viewport', Viewport);
