import { css, html, nothing, type TemplateResult } from 'lit';
import { CircleQuestionMark, DraftingCompass, FilePlus, FolderOpen, Moon, PanelLeft, Sun } from 'lucide';
import { LENGTH_UNITS, type Arrangement } from '../inspector';
import { COMMANDS } from './commands';
import { openQuietly } from './file-input';
import './findings/undo-buttons';
import { Panel } from './panel';
import type { PageOptions } from './preferences';
import { controlStyles } from './theme';
import { icon, iconButton } from './widgets';

export type Side = 'tree' | 'properties';

/** The top bar: opening files, the views, units, theme and help. */
export class AppBar extends Panel {
  static override properties = {
    shown: { attribute: false },
    onToggle: { attribute: false },
    onHelp: { attribute: false },
  };
  static override styles = [
    controlStyles,
    css`
      :host {
        display: flex;
        align-items: center;
        flex-wrap: wrap;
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
      }
      .views {
        display: flex;
        border-radius: 6px;
        box-shadow: 0 0 0 1px var(--line);
      }
      .views button[aria-pressed='false'] {
        color: var(--muted);
      }
      @container (width < 860px) {
        .roomy {
          display: none;
        }
        h1 {
          margin: 0;
        }
      }
      @container (width < 620px) {
        :host {
          gap: 2px;
        }
        h1 {
          display: none;
        }
        label {
          margin: 0;
        }
        partscope-undo-buttons:has(+ .spacer + .views) {
          display: none;
        }
        .views button {
          padding: 0 5px;
        }
      }
    `,
  ];

  declare shown: Readonly<Record<Side, boolean>>;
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
    const { preferences } = this.context;
    const other = this.inspector.display.get().theme === 'dark' ? 'light' : 'dark';
    const { unit } = preferences.page.get();
    const onUnit = ({ target }: Event): void =>
      preferences.choose({ unit: (target as HTMLSelectElement).value as PageOptions['unit'] });
    return html`
      ${iconButton(PanelLeft, 'Assembly tree', () => this.onToggle('tree'), { pressed: this.shown.tree })}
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
        ${icon(FolderOpen)}<span class="roomy">Open</span>
      </button>
      <button
        aria-label="Add"
        title="Open files beside those that are open"
        @click=${() => this.#browse(true)}
      >
        ${icon(FilePlus)}<span class="roomy">Add</span>
      </button>
      <input type="file" multiple hidden @change=${() => this.#onFiles()} />
      <button
        aria-label="Make a sheet"
        title="${COMMANDS.sheet.label} (D)"
        ?disabled=${this.inspector.partCount === 0}
        @click=${() => COMMANDS.sheet.run(this.context)}
      >
        ${icon(DraftingCompass)}<span class="roomy">Make a sheet</span>
      </button>
      <partscope-undo-buttons .context=${this.context}></partscope-undo-buttons>
      <span class="spacer"></span>
      ${this.#arrangements()}
      <span class="spacer"></span>
      <label>
        <span class="muted roomy">Model units</span>
        <select
          aria-label="Units"
          title="For the model and new sheets of it. A drawing keeps its own unit"
          ?disabled=${this.inspector.partCount === 0 && this.inspector.sheet.drawings.length > 0}
          @change=${onUnit}
        >
          <option value="auto" .selected=${unit === 'auto'}>Auto (${preferences.autoUnit})</option>
          ${Object.keys(LENGTH_UNITS).map((each) => html`<option .selected=${unit === each}>${each}</option>`)}
        </select>
      </label>
      ${iconButton(other === 'dark' ? Moon : Sun, `Use the ${other} theme`, () => preferences.choose({ appearance: other }))}
      ${iconButton(CircleQuestionMark, 'Controls', () => this.onHelp(), { key: '?' })}
    `;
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
