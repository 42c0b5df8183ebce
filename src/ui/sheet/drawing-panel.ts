import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { Eye, EyeOff, Focus, RotateCcw } from 'lucide';
import { cssColor, INK, searchTexts, type OpenDrawing, type TextMatch } from '../../inspector';
import { arrowThrough } from '../lists/arrow-keys';
import { Panel } from '../panel';
import { searchField, sidePanelStyles } from '../side-panel';
import { controlStyles } from '../theme';
import { counted, iconButton } from '../widgets';

/** How much of a long list is shown at first, and how much more each time. */
const PAGE = 200;

/** The left panel for a drawing: text search, and the layers. */
export class DrawingPanel extends Panel {
  static override styles = [
    controlStyles,
    sidePanelStyles,
    css`
      .list {
        flex: 1;
        min-height: 0;
        padding: 0 6px 8px;
        overflow: hidden auto;
      }
      .matches {
        flex: 0 1 auto;
        max-height: 50%;
        border-bottom: 1px solid var(--line);
      }
      .search {
        margin-top: 10px;
      }
      .row {
        display: flex;
        align-items: center;
        justify-content: start;
        gap: 8px;
        width: 100%;
        height: calc(var(--control) - 2px);
        padding: 0 8px;
        border-radius: 5px;
        text-align: start;
      }
      div.row {
        padding-right: 0;
      }
      .row:hover {
        background: var(--hover);
      }
      .row[aria-current='true'] {
        background: var(--accent-wash);
      }
      .row .clip {
        flex: 1;
      }
      /* The layers of another file all start with its name, so it is their ends that tell them apart. */
      .prefixed {
        direction: rtl;
        text-align: left;
      }
      .row small {
        flex: none;
        max-width: 45%;
        overflow: hidden;
        color: var(--muted);
        text-overflow: ellipsis;
      }
      .row label {
        display: flex;
        flex: 1;
        align-items: center;
        gap: 8px;
        min-width: 0;
        height: 100%;
        cursor: pointer;
      }
      @media (hover: hover) {
        .row:not(:hover, :focus-within) button.icon {
          opacity: 0;
        }
      }
      .link {
        margin: 4px 8px;
      }
      .results .link {
        margin: 0;
      }
    `,
  ];

  #query = '';
  #matches: readonly TextMatch[] = [];
  #visited = -1;
  #limits = { matches: PAGE, layers: PAGE };

  constructor() {
    super();
    arrowThrough(this, '.matches .row');
    arrowThrough(this, '.row :is(input, .icon)', '.row');
  }

  protected subscribe(): void {
    const { drawings, entities } = this.inspector.internals.workspace;
    let before = drawings.current;
    this.on(entities.changed);
    this.on(drawings.changed, () => {
      if (drawings.current !== before) this.#search();
      before = drawings.current;
    });
  }

  focusSearch(): void {
    this.find<HTMLInputElement>('input').select();
  }

  get #open(): OpenDrawing | null {
    return this.inspector.internals.workspace.drawings.current;
  }

  protected override render(): TemplateResult {
    const { drawings } = this.inspector.internals.workspace;
    const open = this.#open;
    const hint = 'Enter goes to the next match, and Shift+Enter to the one before.';
    const onInput = (): void => {
      this.#query = this.find<HTMLInputElement>('input').value.trim();
      this.#search();
    };
    const asSaved = (): void => drawings.switchLayers((layer) => open!.drawing.layers[layer].state === 'on');
    return html`
      ${searchField('Find text on the sheet', hint, onInput, (event) => this.#onKey(event))}
      ${open && this.#query ? this.#results(open) : nothing}
      <header>
        <h2>Layers</h2>
        <span class="spacer"></span>
        ${iconButton(EyeOff, 'Hide all layers', () => drawings.switchLayers(() => false), { disabled: !open })}
        ${iconButton(Eye, 'Show all layers', () => drawings.switchLayers(() => true), { disabled: !open })}
        ${iconButton(RotateCcw, 'Layers as saved', asSaved, { disabled: !open })}
      </header>
      <div class="list" role="group" aria-label="Layers">${open ? this.#layers(open) : nothing}</div>
    `;
  }

  #results({ drawing }: OpenDrawing): TemplateResult {
    const { sheet } = this.inspector;
    const matches = this.#matches;
    const shown = matches.filter(({ isShown }) => isShown).map(({ entity }) => entity);
    const row = ({ text, layout, isShown }: TextMatch, at: number): TemplateResult =>
      html`<button
        class="row"
        title=${text}
        aria-current=${at === this.#visited}
        @click=${() => this.#visit(at)}
      >
        <span class="clip ${isShown ? '' : 'muted'}">${text}</span>
        <small>${isShown ? (layout > 0 ? drawing.layouts[layout].name : '') : 'hidden'}</small>
      </button>`;
    const count = matches.length > 0 ? counted(matches.length, 'match', 'matches') : 'No matches';
    return html`<div class="results">
        <span class="muted" role="status"
          >${this.#visited >= 0 ? `${this.#visited + 1} of ` : ''}${count}</span
        >
        <button class="link" ?hidden=${shown.length === 0} @click=${() => sheet.select(shown)}>
          Select matches
        </button>
      </div>
      <div class="list matches">
        ${matches.slice(0, this.#limits.matches).map(row)}${this.#more('matches', matches.length)}
      </div>`;
  }

  #layers({ drawing, layerStates }: OpenDrawing): TemplateResult {
    const { drawings, entities } = this.inspector.internals.workspace;
    const inUse = new Set(entities.ids.map((entity) => drawing.entities.layer[entity]));
    const collator = new Intl.Collator('en', { numeric: true });
    const order = [...drawing.layers.keys()].sort((a, b) =>
      collator.compare(drawing.layers[a].name, drawing.layers[b].name),
    );
    const row = (number: number): TemplateResult => {
      const { name, color } = drawing.layers[number];
      const isOn = layerStates[number] === 'on';
      return html`<div class="row" aria-current=${inUse.has(number)}>
        <label title=${name}>
          <input
            type="checkbox"
            .checked=${live(isOn)}
            @change=${() => drawings.switchLayers((layer) => (layer === number ? !isOn : undefined))}
          />
          <span
            class="swatch"
            style=${styleMap({ background: color === INK ? 'var(--text)' : cssColor(color) })}
          ></span>
          <span class="clip ${isOn ? '' : 'muted'} ${/[$|]/.test(name) ? 'prefixed' : ''}"
            ><bdi>${name}</bdi></span
          >
        </label>
        ${layerStates[number] === 'frozen' ? html`<small>frozen</small>` : nothing}
        ${iconButton(Focus, `Show only ${name}`, () => drawings.switchLayers((layer) => layer === number))}
      </div>`;
    };
    return html`${order.slice(0, this.#limits.layers).map(row)}${this.#more('layers', order.length)}`;
  }

  #more(list: 'matches' | 'layers', count: number): TemplateResult | typeof nothing {
    const left = count - this.#limits[list];
    const showMore = (): void => {
      this.#limits[list] += PAGE;
      this.requestUpdate();
    };
    return left > 0
      ? html`<button class="link" @click=${showMore}>${left.toLocaleString('en')} more</button>`
      : nothing;
  }

  #search(): void {
    const open = this.#open;
    const found = open ? searchTexts(open.drawing, open.layerStates, this.#query) : [];
    this.#matches = found.toSorted((a, b) => Number(b.isShown) - Number(a.isShown));
    [this.#visited, this.#limits.matches] = [-1, PAGE];
    this.requestUpdate();
  }

  #visit(at: number): void {
    this.inspector.internals.sheet.goTo(this.#matches[(this.#visited = at)]);
    this.requestUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    const { length } = this.#matches;
    if (event.key !== 'Enter' || length === 0) return;
    event.preventDefault();
    this.#visit(
      event.shiftKey ? (Math.max(0, this.#visited) + length - 1) % length : (this.#visited + 1) % length,
    );
  }
}
customElements.define('partscope-drawing-panel', DrawingPanel);
