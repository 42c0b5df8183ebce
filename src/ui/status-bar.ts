import { css, html, nothing, type TemplateResult } from 'lit';
import {
  counting,
  LatestJob,
  measuredUnder,
  meshesUnder,
  pauseIfMany,
  unitSymbolFor,
  formatNumber,
  formatMapNumber,
  type Coordinates,
  type Steps,
  type Totals,
} from '../inspector';
import { Panel } from './panel';
import { controlStyles, isTouchScreen } from './theme';
import { counted } from './widgets';

const HINTS = {
  model: [
    'Drag to orbit · Pinch to zoom · Hold for the menu',
    'Drag to orbit · Scroll to fly · Press ? for all controls',
  ],
  sheet: ['Drag to pan · Pinch to zoom', 'Drag to pan · Scroll to zoom · Press ? for all controls'],
};

/** What is open and hidden, and the coordinates under the pointer. */
class StatusBar extends Panel {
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

  #point: Coordinates | null = null;
  readonly #counting = new LatestJob();
  #whole: Pick<Totals, 'occurrences' | 'triangles'> | null = null;
  #hiddenParts = 0;

  protected subscribe(): void {
    const { workspace, hovered, stage, sheet } = this.inspector.internals;
    const count = (): void => this.#counting.start(this.#count(), () => this.requestUpdate());
    const recount = (): void => {
      [this.#whole, this.#hiddenParts] = [null, 0];
      count();
    };
    recount();
    this.on(workspace.modelChanged, recount);
    this.on(workspace.visibility.changed, count);
    this.on(
      hovered,
      (hover) =>
        void (this.#point =
          hover &&
          (hover.hit.part === undefined
            ? { inFile: hover.hit.point, onMap: null }
            : this.inspector.coordinates(hover.hit.part, hover.hit.point))),
    );
    for (const signal of [stage.statusChanged, sheet.selector.changed, sheet.arrangementChanged])
      this.on(signal);
    this.on(this.context.preferences.page.changed);
  }

  protected override render(): TemplateResult {
    const { stage, sheet, workspace } = this.inspector.internals;
    const drawing = sheet.arrangement === 'sheet' ? workspace.drawings.current?.drawing : undefined;
    const [touchHint, mouseHint] = HINTS[drawing ? 'sheet' : 'model'];
    const hint = isTouchScreen() ? touchHint : mouseHint;
    const [point, onMap] = [this.#coordinates(), this.#point?.onMap];
    const summary =
      this.#whole &&
      `${counted(this.#whole.occurrences, 'part')} · ${counted(this.#whole.triangles, 'triangle')}`;
    const coordinate = (value: string, axis: number): TemplateResult =>
      html`<span>${'XYZ'[axis]} <b>${value}</b></span>`;
    return html`
      <span class="clip"
        >${drawing ? `${counted(drawing.layouts[0].endEntity, 'entity', 'entities')} · ${counted(drawing.layers.length, 'layer')}` : summary}</span
      >
      ${
        this.#hiddenParts > 0
          ? html`<span
              >${this.#hiddenParts.toLocaleString('en')} hidden ·
              <button class="link" @click=${() => this.inspector.visibility.showAll()}>Show all</button></span
            >`
          : nothing
      }
      <span class="spacer"></span>
      ${onMap && !sheet.selector.hover ? html`<span class="point hint" role="group" aria-label="Map coordinates">${onMap.point.map((value, axis) => html`<span>${'ENH'[axis]} <b>${formatMapNumber(value)}</b></span>`)}<span>m</span></span>` : nothing}
      ${
        point
          ? html`<span class="point" role="group" aria-label="Coordinates under the pointer"
              >${point.values.map(coordinate)}<span>${point.unit}</span></span
            >`
          : html`<span class="hint" ?hidden=${!drawing && stage.unavailable !== null}>${hint}</span>`
      }
    `;
  }

  *#count(): Steps<void> {
    const { model, isComplete, visibility } = this.inspector.internals.workspace;
    const { files } = this.inspector;
    if (files.length === 0 || !isComplete) return;
    yield* pauseIfMany(model.parts.count);
    this.#whole ??= yield* counting(model, measuredUnder(model, files));
    if (!visibility.anyHidden) return void (this.#hiddenParts = 0);
    const shown = meshesUnder(model, files, { kinds: ['annotation', 'void'], flags: visibility.flags });
    this.#hiddenParts = this.#whole.occurrences - (yield* counting(model, shown)).occurrences;
  }

  #coordinates(): { values: string[]; unit: string } | null {
    const { sheet, workspace } = this.inspector.internals;
    const { hover } = sheet.selector;
    const { view } = workspace.drawings;
    if (hover && view) {
      // As many decimals as a pixel can tell apart.
      const decimals = Math.min(12, Math.max(0, Math.ceil(Math.log10(sheet.navigator.camera.scale))));
      const isModelSpace = workspace.drawings.layoutNumber === 0;
      return {
        values: hover.point.map((value) => value.toFixed(decimals)),
        unit: isModelSpace ? unitSymbolFor(view.drawing.unit) : 'on paper',
      };
    }
    const { unit, modelSize } = this.context.preferences;
    return (
      this.#point && {
        values: this.#point.inFile.map((value) => formatNumber(value, unit, 1, modelSize)),
        unit,
      }
    );
  }
}
customElements.define('partscope-status-bar', StatusBar);
