import { css, html, nothing, type TemplateResult } from 'lit';
import { Download, Layers, Scan, Search, X } from 'lucide';
import type { OpenDrawing } from '../../inspector';
import { arrowThrough } from '../lists/arrow-keys';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { icon, iconButton } from '../widgets';
import { downloadSheet } from './sheet-actions';

/** Above the sheet: a tab for each layout of each drawing, and what can be done with the one that is shown. */
class SheetBar extends Panel {
  static override styles = [
    controlStyles,
    css`
      :host {
        display: flex;
        align-items: center;
        gap: 2px;
        min-height: var(--tab-bar);
        box-sizing: border-box;
        padding: 0 6px;
        border-bottom: 1px solid var(--line);
        background: var(--surface);
      }
      .tabs {
        flex: 1;
        flex-wrap: wrap;
        min-width: 0;
        max-height: calc(3 * var(--tab-bar));
        overflow: hidden auto;
      }
      .tabs [role='tab'],
      .tabs [role='tab']:hover:enabled {
        max-width: 100%;
        height: calc(var(--tab-bar) - 1px);
      }
      .tabs .clip {
        max-width: 200px;
      }
      .menu {
        position-area: bottom span-left;
        margin: 6px 0 0;
      }
    `,
  ];

  constructor() {
    super();
    arrowThrough(this, '[role=tab]');
  }

  protected subscribe(): void {
    this.on(this.inspector.internals.workspace.drawings.changed);
  }

  protected override render(): TemplateResult {
    const { inspector } = this;
    const { list, current } = inspector.internals.workspace.drawings;
    const disabled = !current;
    const showPanel = (toSearch: boolean) => () =>
      this.dispatchEvent(
        new CustomEvent('partscope-show-layers', { detail: toSearch, bubbles: true, composed: true }),
      );
    const exportAs = (format: 'svg' | 'dxf'): TemplateResult =>
      html`<button popovertarget="export" @click=${() => downloadSheet(inspector, format)}>
        Export as ${format.toUpperCase()}
      </button>`;
    return html`
      <div class="tabs" role="tablist" aria-label="Drawings and layouts">
        ${list.map((open) => this.#tabs(open))}
      </div>
      ${iconButton(Scan, 'Fit the sheet', () => inspector.sheet.fit(), { disabled })}
      ${iconButton(Search, 'Find text', showPanel(true), { key: '/', disabled })}
      ${iconButton(Layers, 'Layers', showPanel(false), { disabled })}
      <button class="icon" popovertarget="export" aria-label="Export" title="Export" ?disabled=${disabled}>
        ${icon(Download)}
      </button>
      <div id="export" class="card menu" popover>
        ${exportAs('svg')}${current?.isFromModel ? exportAs('dxf') : nothing}
      </div>
      ${iconButton(X, 'Close this drawing', () => inspector.sheet.close(), { disabled })}
    `;
  }

  /** A drawing's first tab, its model space, bears its name. */
  #tabs(open: OpenDrawing): TemplateResult[] {
    const { drawings } = this.inspector.internals.workspace;
    const { drawing, isFromModel } = open;
    const isCurrent = open === drawings.current;
    return drawing.layouts.slice(0, isCurrent ? undefined : 1).map(({ name }, number) => {
      const label = number > 0 ? name : isFromModel ? `Sheet of ${drawing.name}` : drawing.name;
      return html`<button
        role="tab"
        title=${number === 0 && !isFromModel ? `${label}: model space` : label}
        aria-selected=${isCurrent && number === drawings.layoutNumber}
        @click=${() => drawings.show(drawing, number)}
      >
        <span class="clip">${label}</span>
      </button>`;
    });
  }
}
customElements.define('partscope-sheet-bar', SheetBar);
