import { css, html, LitElement, type TemplateResult } from 'lit';
import { X } from 'lucide';
import { COMMANDS, type Command } from './commands';
import { TOOL_COMMANDS } from './features';
import { controlStyles, isTouchScreen } from './theme';
import { iconButton } from './widgets';

type Entry = readonly [how: string, what: string];

const MOUSE: readonly Entry[] = [
  ['Click', 'Select; again for the part behind'],
  ['Ctrl+click', 'Add to the selection, or remove'],
  ['Ctrl+drag', 'Box: rightward encloses, leftward crosses'],
  ['Double-click', 'Frame the part'],
  ['Right-click', 'Menu'],
  ['Drag', 'Orbit'],
  ['Shift+drag', 'Pan; also the middle or right button'],
  ['Wheel', 'Fly to the point; again to pass through'],
];
const TOUCH: readonly Entry[] = [
  ['One finger', 'Orbit'],
  ['Two fingers', 'Pan and pinch'],
  ['Double-tap', 'Frame the part; drag to zoom'],
  ['Hold', 'Menu, which also adds to the selection'],
];
const SHEET: readonly Entry[] = [
  ['Drag', 'Pan; on a selected text, select its letters'],
  ['Wheel', 'Zoom about the pointer'],
  ['Ctrl+C', 'Copy the selected text'],
];
const KEY_NAMES: Partial<Record<string, string>> = {
  Escape: 'Esc',
  '1': '1 – 7',
  ArrowLeft: 'Arrows',
  '+': '+  −',
};
const WITHOUT_POINTER: readonly Entry[] = [
  ['Tab', 'Into a view, whose cross is the pointer'],
  ['Enter', 'Click at the cross; with Ctrl, add'],
  ['Shift+F10', 'Menu at the cross'],
];

function entryOf({ keys: [key], withControl, label }: Command): Entry {
  return [(withControl ? 'Ctrl+' : '') + (KEY_NAMES[key] ?? key.toUpperCase()), label];
}

const KEYBOARD: readonly Entry[] = [
  ...Object.values<Command>(COMMANDS).map(entryOf),
  ['/', 'Search'],
  ['?', 'These controls'],
];
const TOOLS = TOOL_COMMANDS.map(entryOf);

export class HelpDialog extends LitElement {
  static override styles = [
    controlStyles,
    css`
      dialog {
        width: 1140px;
        max-width: calc(100% - 24px);
        max-height: calc(100% - 24px);
        padding: 0;
      }
      dialog[open] {
        display: flex;
        flex-direction: column;
      }
      dialog::backdrop {
        background: rgb(10 14 24 / 0.4);
      }
      .head {
        display: flex;
        align-items: center;
        justify-content: space-between;
        padding: 12px 12px 12px 22px;
        border-bottom: 1px solid var(--line);
      }
      h2 {
        margin: 0;
        font-size: 15px;
        font-weight: 600;
      }
      h3 {
        margin: 18px 0 8px;
        font-size: 13px;
        font-weight: 600;
      }
      .columns {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
        gap: 0 24px;
        padding: 0 22px 22px;
        overflow: auto;
        outline: none;
      }
      dl {
        display: grid;
        grid-template-columns: auto 1fr;
        align-items: baseline;
        gap: 7px 12px;
        margin: 0;
      }
      dd {
        margin: 0;
      }
      kbd {
        display: inline-block;
        min-width: 24px;
        padding: 1px 6px;
        border: 1px solid var(--line);
        border-radius: 5px;
        background: var(--sunken);
        font: inherit;
        font-size: 12px;
        text-align: center;
        white-space: pre;
      }
    `,
  ];

  show(): void {
    this.#dialog.showModal();
  }

  get #dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector('dialog')!;
  }

  protected override render(): TemplateResult {
    const list = (heading: string, entries: readonly Entry[]): TemplateResult =>
      html`<h3>${heading}</h3>
        <dl>
          ${entries.map(
            ([how, what]) =>
              html`<dt><kbd>${how}</kbd></dt>
                <dd>${what}</dd>`,
          )}
        </dl>`;
    const pointers = [list('Mouse', MOUSE), list('Touch', TOUCH)];
    return html`<dialog class="card" aria-label="Controls" closedby="any">
      <div class="head">
        <h2>Controls</h2>
        ${iconButton(X, 'Close', () => this.#dialog.close())}
      </div>
      <div class="columns" tabindex="0" autofocus>
        <div>
          ${isTouchScreen() ? pointers.toReversed() : pointers}${list('On the sheet', SHEET)}${list('Without a pointer', WITHOUT_POINTER)}
        </div>
        <div>${list('Keyboard', KEYBOARD)}</div>
        <div>${list('Tools', TOOLS)}</div>
      </div>
    </dialog>`;
  }
}
customElements.define('partscope-help', HelpDialog);
