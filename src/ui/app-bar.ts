import { css, html, nothing, type TemplateResult } from 'lit';
import {
  CircleQuestionMark,
  DraftingCompass,
  Ellipsis,
  FilePlus,
  FolderOpen,
  Moon,
  PanelLeft,
  ListTree,
  Sun,
  type IconNode,
} from 'lucide';
import { LENGTH_UNITS, type Arrangement } from '../inspector';
import { COMMANDS } from './commands';
import { openQuietly } from './file-input';
import './findings/undo-buttons';
import { Panel } from './panel';
import type { PageOptions } from './preferences';
import { controlStyles } from './theme';
import { icon, iconButton, valueOf } from './widgets';

export type Side = 'tree' | 'properties';

function menuItem(shape: IconNode, label: string, run: () => void): TemplateResult {
  return html`<button @click=${run}>${icon(shape)}${label}</button>`;
}

/** The top bar: opening files, the views, units, theme and help. When `compact`, some of that is in a menu. */
class AppBar extends Panel {
  static override properties = {
    shown: { attribute: false },
    compact: { type: Boolean },
    onToggle: { attribute: false },
    onHelp: { attribute: false },
  };
  static override styles = [
    controlStyles,
    css`
      :host {
        display: flex;
        align-items: center;
        gap: 6px;
        padding: 8px;
      }
      h1 {
        display: flex;
        align-items: center;
        gap: 8px;
        margin: 0 14px 0 2px;
        font-size: 14px;
        font-weight: 650;
        letter-spacing: -0.01em;
      }
      h1 svg {
        width: 20px;
        height: 20px;
      }
      label {
        display: flex;
        align-items: center;
        gap: 8px;
        margin-inline-end: 6px;
        white-space: nowrap;
      }
      .views {
        display: flex;
        border-radius: 6px;
        box-shadow: 0 0 0 1px var(--line);
      }
      .views button[aria-pressed='false'] {
        color: var(--muted);
      }
      .menu {
        position-area: bottom span-left;
        margin: 4px 0 0;
      }
      .menu svg {
        color: var(--muted);
      }
      .menu label {
        justify-content: space-between;
        gap: 16px;
        margin: 0;
        padding-right: 0;
      }
      @container (width < 1000px) {
        .roomy {
          display: none;
        }
        h1 {
          margin: 0 4px 0 0;
        }
      }
      @container (width < 860px) {
        :host > button span {
          display: none;
        }
        :host > button:not(.icon) {
          padding: 0;
        }
      }
      :host([compact]) {
        gap: 2px;
        padding: 5px;
      }
      @container (width < 460px) {
        h1 {
          position: absolute;
          clip-path: inset(50%);
        }
        .views button {
          padding: 0 5px;
        }
      }
    `,
  ];

  declare shown: Readonly<Record<Side, boolean>>;
  declare compact: boolean;
  declare onToggle: (side: Side) => void;
  declare onHelp: () => void;
  #opensBeside = false;

  protected subscribe(): void {
    this.on(this.context.preferences.page.changed);
    this.on(this.inspector.display.changed);
    const { workspace, sheet } = this.inspector.internals;
    for (const signal of [workspace.modelChanged, workspace.drawings.changed, sheet.arrangementChanged])
      this.on(signal);
  }

  protected override render(): TemplateResult {
    const { context, compact } = this;
    const other = this.inspector.display.get().theme === 'dark' ? 'light' : 'dark';
    const theme = [
      other === 'dark' ? Moon : Sun,
      `Use the ${other} theme`,
      () => context.preferences.choose({ appearance: other }),
    ] as const;
    const help = [CircleQuestionMark, 'Controls', () => this.onHelp()] as const;
    return html`
      ${iconButton(compact ? ListTree : PanelLeft, 'Assembly tree', () => this.onToggle('tree'), { pressed: this.shown.tree })}
      <h1 aria-label="Partscope">
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path
            d="M1 6V1h5M14 1h5v5M19 14v5h-5M6 19H1v-5"
            fill="none"
            stroke="var(--accent)"
            stroke-width="1.8"
          />
          <path d="m10 4.6 4.7 2.7v5.4L10 15.4l-4.7-2.7V7.3z" fill="var(--accent)" />
        </svg>
        <span class="roomy">Partscope</span>
      </h1>
      <button
        class="outlined"
        aria-label="Open"
        title="Open models or drawings, with any files that they refer to"
        @click=${() => this.#browse(false)}
      >
        ${icon(FolderOpen)}<span>Open</span>
      </button>
      <input type="file" multiple hidden @change=${() => this.#onFiles()} />
      ${compact ? nothing : this.#additions()}
      <partscope-undo-buttons .context=${context}></partscope-undo-buttons>
      <span class="spacer"></span>
      ${this.#arrangements()}
      <span class="spacer"></span>
      ${
        compact
          ? html`<button class="icon" popovertarget="menu" aria-label="Menu" title="Menu">
                ${icon(Ellipsis)}
              </button>
              <div id="menu" class="card menu" popover @click=${(event: Event) => this.#closeMenu(event)}>
                ${this.#additions()}${menuItem(...theme)}${menuItem(...help)}
                <hr />
                ${this.#units()}
              </div>`
          : [this.#units(), iconButton(...theme), iconButton(...help, { key: '?' })]
      }
    `;
  }

  #closeMenu({ target }: Event): void {
    if ((target as Element).closest('button')) this.find('#menu').hidePopover();
  }

  #additions(): TemplateResult {
    return html`<button
        aria-label="Add"
        title="Open files beside those that are open"
        @click=${() => this.#browse(true)}
      >
        ${icon(FilePlus)}<span>Add</span>
      </button>
      <button
        aria-label="Make a sheet"
        title="${COMMANDS.sheet.label} (D)"
        ?disabled=${this.inspector.partCount === 0}
        @click=${() => COMMANDS.sheet.run(this.context)}
      >
        ${icon(DraftingCompass)}<span>Make a sheet</span>
      </button>`;
  }

  #units(): TemplateResult {
    const { preferences } = this.context;
    const { unit } = preferences.page.get();
    return html`<label>
      <span class=${this.compact ? '' : 'muted roomy'}>Model units</span>
      <select
        aria-label="Model units"
        title="For the model and new sheets of it. A drawing keeps its own unit"
        ?disabled=${this.inspector.partCount === 0 && this.inspector.sheet.drawings.length > 0}
        @change=${(event: Event) => preferences.choose({ unit: valueOf(event) as PageOptions['unit'] })}
      >
        <option value="auto" .selected=${unit === 'auto'}>Auto (${preferences.autoUnit})</option>
        ${Object.keys(LENGTH_UNITS).map((each) => html`<option .selected=${unit === each}>${each}</option>`)}
      </select>
    </label>`;
  }

  #arrangements(): TemplateResult | typeof nothing {
    const { sheet, partCount } = this.inspector;
    if (partCount === 0 || sheet.drawings.length === 0) return nothing;
    const choice = (arrangement: Arrangement, label: string): TemplateResult =>
      html`<button
        class=${arrangement}
        aria-pressed=${sheet.arrangement === arrangement}
        @click=${() => (sheet.arrangement = arrangement)}
      >
        ${label}
      </button>`;
    return html`<div class="views" role="group" aria-label="Views">
      ${choice('model', '3D')}${choice('both', 'Both')}${choice('sheet', 'Sheet')}
    </div>`;
  }

  #browse(beside: boolean): void {
    this.#opensBeside = beside;
    this.inspector.prepareToOpen();
    this.find('input').click();
  }

  #onFiles(): void {
    const input = this.find<HTMLInputElement>('input');
    if (input.files?.length) openQuietly(this.inspector, [...input.files], this.#opensBeside);
    // So that choosing the same file again, after a new export, is a change too.
    input.value = '';
  }
}
customElements.define('partscope-app-bar', AppBar);
