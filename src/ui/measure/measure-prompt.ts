import { css, html, nothing, type TemplateResult } from 'lit';
import { Undo2, X } from 'lucide';
import { KIND_NAMES, type Medium } from '../../inspector/measure';
import { barStyles } from '../bar-styles';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { icon, iconButton } from '../widgets';
import { KINDS, LABEL } from './kinds';

/** Says what to click next, or why the last click measured nothing. Its buttons do for a finger what Esc does. */
class MeasurePrompt extends Panel {
  static override properties = { medium: {} };
  static override styles = [
    controlStyles,
    barStyles,
    css`
      .card {
        display: flex;
        align-items: center;
        gap: 8px;
        padding: 1px 1px 1px 10px;
        font-size: 12px;
      }
      .card > svg {
        color: var(--accent);
      }
      button + button {
        margin-inline-start: -8px;
      }
      .refusal {
        color: var(--danger);
      }
    `,
  ];

  declare medium: Medium;

  protected subscribe(): void {
    const { measure, internals } = this.inspector;
    const { sidebar } = this.context;
    for (const signal of [
      measure.internals.taking.changed,
      internals.tools.changed,
      internals.sheet.arrangementChanged,
    ])
      this.on(signal);
    this.on(sidebar.asked, () => sidebar.shown !== LABEL && measure.stop());
  }

  protected override render(): TemplateResult | typeof nothing {
    const { measure, sheet } = this.inspector;
    const [{ kind }, { taking }] = [measure, measure.internals];
    const { picks, refusal } = taking;
    // With both in the window, it is where the measurement is being taken.
    const isOnSheet =
      sheet.arrangement === 'sheet' || (sheet.arrangement === 'both' && picks[0]?.sheet !== undefined);
    if (!kind || isOnSheet !== (this.medium === 'sheet')) return nothing;
    const wants = taking.wantsOn(this.medium);
    const words = wants
      ? `Pick ${(isOnSheet && wants.sheetWords) || wants.words}`
      : `${KIND_NAMES[kind]} is measured on a model`;
    return html`<div class="card">
      ${icon(KINDS[kind].icon)}
      <span role="status" class=${refusal ? 'refusal' : nothing}>${refusal ?? words}</span>
      ${picks.length > 0 ? iconButton(Undo2, 'Take back the last pick', () => taking.stepBack(), { key: 'Esc' }) : nothing}
      ${iconButton(X, 'Stop measuring', () => measure.stop(), picks.length > 0 ? {} : { key: 'Esc' })}
    </div>`;
  }
}
customElements.define('partscope-measure-prompt', MeasurePrompt);
