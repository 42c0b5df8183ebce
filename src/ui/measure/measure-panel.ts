import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { Copy, Eye, EyeOff, Focus, Magnet, RulerDimensionLine, Trash2, TriangleAlert } from 'lucide';
import { KIND_NAMES, SHEET_KINDS, type MeasureKind, type MeasurementText } from '../../inspector/measure';
import { attempt } from '../attempt';
import { Panel } from '../panel';
import { sidePanelStyles } from '../side-panel';
import { controlStyles } from '../theme';
import { counted, icon, iconButton } from '../widgets';
import { KINDS, LABEL, measureBetween } from './kinds';
import { meshTag, panelStyles, tagStyles } from './styles';

/** Lines of cells, which paste into a spreadsheet. A name is quoted if it might be taken for a formula. */
function asText(list: readonly MeasurementText[]): string {
  const cell = (text: string): string => text.replace(/\s+/g, ' ').replace(/^[=+\-@"]/, "'$&");
  return list
    .map(({ name, text, subject, details, problem }) =>
      [
        name,
        text,
        cell(subject),
        ...details.map((detail) => detail.join(' ')),
        ...(problem ? [problem] : []),
      ].join('\t'),
    )
    .join('\n');
}

/** The kinds of measurement, and the list of those taken. Opening it takes the tool in hand. */
class MeasurePanel extends Panel {
  static override styles = [controlStyles, sidePanelStyles, tagStyles, panelStyles];

  #shownCurrent: number | null = null;

  protected subscribe(): void {
    const { measure, selection, internals } = this.inspector;
    const { display, taking } = measure.internals;
    for (const signal of [
      display.changed,
      taking.settingsChanged,
      internals.tools.changed,
      selection.changed,
      internals.sheet.arrangementChanged,
      this.context.preferences.page.changed,
    ])
      this.on(signal);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { measure } = this.inspector;
    if (!measure.kind) measure.start(this.#canTake(measure.internals.taking.kind) ? undefined : 'distance');
  }

  /** Folding the panel away, as a narrow window needs, leaves the tool in hand. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.context.sidebar.shown !== LABEL) this.inspector.measure.stop();
  }

  protected override updated(): void {
    const { current } = this.inspector.measure.internals.display;
    if (current !== this.#shownCurrent)
      this.renderRoot.querySelector('li.current')?.scrollIntoView({ block: 'nearest' });
    this.#shownCurrent = current;
  }

  protected override render(): TemplateResult {
    const { measure, selection } = this.inspector;
    const { kind } = measure;
    const list = measure.describe(this.context.preferences.unit);
    return html`<header>
        <h2 class="spacer">${LABEL}</h2>
        <button
          title="Snap to vertices, midpoints, centres and edges"
          aria-pressed=${measure.snapping}
          @click=${() => (measure.snapping = !measure.snapping)}
        >
          ${icon(Magnet)}Snap
        </button>
      </header>
      <div class="kinds" role="group" aria-label="What to measure">
        ${(Object.keys(KINDS) as MeasureKind[]).map((each) => this.#kindButton(each))}
      </div>
      <p class="hint muted">
        ${kind ? KINDS[kind].hint : 'Clicks select parts. Choose what to measure.'}
        ${kind === 'clearance' && selection.ids.length === 2 ? html`<button class="link" @click=${() => measureBetween(this.context, selection.ids)}>Use the two selected</button>` : nothing}
      </p>
      ${list.length > 0 ? this.#list(list) : this.#empty()}`;
  }

  #canTake(kind: MeasureKind): boolean {
    return this.inspector.sheet.arrangement !== 'sheet' || SHEET_KINDS.includes(kind);
  }

  #kindButton(kind: MeasureKind): TemplateResult {
    const { measure } = this.inspector;
    return html`<button
      class="outlined"
      title=${this.#canTake(kind) ? KINDS[kind].hint : 'Measured on a model'}
      aria-pressed=${measure.kind === kind}
      ?disabled=${!this.#canTake(kind)}
      @click=${() => measure.start(kind)}
    >
      ${icon(KINDS[kind].icon)}<span class="clip">${KIND_NAMES[kind]}</span>
    </button>`;
  }

  #empty(): TemplateResult {
    return html`<div class="empty muted">
      ${icon(RulerDimensionLine)}
      <p>Measurements are listed here, and stay on the model or the drawing until you delete them.</p>
    </div>`;
  }

  #list(list: readonly MeasurementText[]): TemplateResult {
    const { measure } = this.inspector;
    const { display } = measure.internals;
    return html`<div class="heading">
        <span class="spacer muted" role="status">${counted(list.length, 'measurement')}</span>
        ${iconButton(display.isShown ? Eye : EyeOff, display.isShown ? 'Hide the marks' : 'Show the marks', () => (display.isShown = !display.isShown))}
        ${iconButton(Copy, 'Copy all', () => attempt(this.context, () => navigator.clipboard.writeText(asText(list))))}
        <button @click=${() => measure.clear()}>Clear</button>
      </div>
      <ol class="scroll" aria-label="Measurements">
        ${repeat(
          list,
          ({ id }) => id,
          (entry) => this.#entry(entry),
        )}
      </ol>`;
  }

  #entry(entry: MeasurementText): TemplateResult {
    const { id, kind, name, figure, isFromMesh, subject, details, remark, problem } = entry;
    const { measure } = this.inspector;
    const { display } = measure.internals;
    const isCurrent = display.current === id;
    return html`<li class=${isCurrent ? 'current' : nothing}>
      <div class="line">
        <button
          class="summary"
          aria-expanded=${isCurrent}
          @click=${() => (display.current = isCurrent ? null : id)}
          @keydown=${(event: KeyboardEvent) => event.key === 'Delete' && this.#remove(id)}
        >
          ${icon(problem ? TriangleAlert : KINDS[kind].icon)}
          <span class="words">
            <span
              ><b class=${problem ? 'stale' : nothing}>${figure}</b>${isFromMesh ? meshTag : nothing}</span
            >
            <span class="clip muted" title=${subject}>${name}${subject ? ` · ${subject}` : ''}</span>
          </span>
        </button>
        ${iconButton(Focus, 'Bring into view', () => measure.frame(id), { disabled: problem !== null })}
        ${iconButton(Trash2, 'Delete this measurement', () => this.#remove(id))}
      </div>
      ${problem ? html`<p class="problem">${problem} This is the number as it was.</p>` : nothing}
      ${isCurrent && remark ? html`<p class="muted">${remark}</p>` : nothing}
      ${
        isCurrent && details.length > 0
          ? html`<dl>
              ${details.map(
                ([label, text]) =>
                  html`<dt class="muted">${label}</dt>
                    <dd>${text}</dd>`,
              )}
            </dl>`
          : nothing
      }
    </li>`;
  }

  /** The focus goes to a neighbour, so that the keys go on working. */
  #remove(id: number): void {
    const { measure } = this.inspector;
    const place = measure.snapshot().findIndex((each) => each.id === id);
    measure.remove(id);
    void this.updateComplete.then(() => {
      const rows = this.renderRoot.querySelectorAll<HTMLElement>('.summary');
      (rows[Math.min(place, rows.length - 1)] ?? this.find('.kinds button')).focus();
    });
  }
}
customElements.define('partscope-measure', MeasurePanel);
