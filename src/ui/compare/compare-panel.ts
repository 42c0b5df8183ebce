import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ArrowUpDown, CircleCheck, Download, GitCompareArrows, X } from 'lucide';
import type { CompareStatus, ComparisonView } from '../../inspector/compare';
import { CHANGE_KINDS, type ChangeKind, type Look } from '../../inspector/compare/for-panels';
import { Panel } from '../panel';
import { sidePanelStyles } from '../side-panel';
import { controlStyles } from '../theme';
import { counted, icon, iconButton, valueOf } from '../widgets';
import { awaitComparison, downloadChanges } from './actions';
import { changeDetails } from './change-details';
import './change-list';
import { badge, badgeStyles, KINDS } from './kinds';
import './revision-chooser';
import { choiceStyles, panelStyles } from './styles';

const LOOK_LABELS: Record<Look, string> = {
  ghosted: 'Changes in colour, the rest ghosted',
  solid: 'Changes in colour, the rest grey',
  natural: 'The parts’ own colours',
};

/** The first that is pressed stands alone, and further ones join it. With none pressed, all kinds show. */
function toggled(kinds: readonly ChangeKind[], kind: ChangeKind): readonly ChangeKind[] {
  if (kinds.length === CHANGE_KINDS.length) return [kind];
  const next = kinds.includes(kind) ? kinds.filter((each) => each !== kind) : [...kinds, kind];
  return next.length > 0 ? next : CHANGE_KINDS;
}

class ComparePanel extends Panel {
  static override styles = [controlStyles, sidePanelStyles, choiceStyles, badgeStyles, panelStyles];

  protected subscribe(): void {
    const { compare, loads, internals } = this.inspector;
    for (const signal of [compare.changed, loads.statusChanged, internals.workspace.modelChanged])
      this.on(signal);
    this.on(this.context.preferences.page.changed);
  }

  protected override render(): TemplateResult {
    const { compare, partCount } = this.inspector;
    const { current: view, status } = compare;
    return html`<header>
        <h2 class="spacer">Compare</h2>
        ${
          view
            ? [
                iconButton(
                  Download,
                  'Save the listed changes as CSV',
                  () => downloadChanges(this.context, view),
                  { disabled: view.listed.length === 0 },
                ),
                iconButton(X, 'End the comparison', () => compare.end()),
              ]
            : nothing
        }
      </header>
      ${status ? this.#progress(status) : view ? this.#results(view) : nothing}
      ${
        partCount > 0
          ? html`<partscope-revision-chooser
              .context=${this.context}
              ?hidden=${Boolean(status ?? view)}
            ></partscope-revision-chooser>`
          : html`<div class="empty muted">
              ${icon(GitCompareArrows)}
              <p>Open a model, and then choose another revision of it here to see what changed.</p>
            </div>`
      }`;
  }

  #progress(status: CompareStatus): TemplateResult {
    const { compare, loads } = this.inspector;
    const load = status === 'reading' ? loads.status : null;
    return html`<div class="empty" role="status">
      <p>
        ${status === 'matching' ? 'Matching the parts…' : `Reading ${load?.fileName ?? 'the other revision'}…`}
      </p>
      <p><progress aria-label="Comparing" value=${load?.fraction ?? nothing}></progress></p>
      <button class="outlined" @click=${() => compare.cancel()}>Cancel</button>
    </div>`;
  }

  #results(view: ComparisonView): TemplateResult {
    const { older, newer, notes } = view;
    const swap = (): void => awaitComparison(this.context, this.inspector.compare.swap());
    return html`<div class="files">
        ${iconButton(ArrowUpDown, 'Swap older and newer', swap)}
        <span class="muted">Older</span><span class="clip" title=${older.name}>${older.name}</span>
        <span class="muted">Newer</span><span class="clip" title=${newer.name}>${newer.name}</span>
      </div>
      <p
        class="notes"
        role="note"
        tabindex="0"
        ?hidden=${notes.length === 0}
        .textContent=${notes.join('\n')}
      ></p>
      ${view.count > 0 ? this.#changes(view) : this.#sameness(view)}`;
  }

  #sameness({ unchanged }: ComparisonView): TemplateResult {
    return html`<div class="empty" role="status">
      ${icon(CircleCheck)}
      <h2>No differences</h2>
      <p class="muted">
        Both revisions have the same ${counted(unchanged, 'part')}, with the same shapes, places and
        properties.
      </p>
    </div>`;
  }

  #changes(view: ComparisonView): TemplateResult {
    const { context } = this;
    const { kinds, counts, chosen, listed, count, unchanged } = view;
    const isFiltered = kinds.length < CHANGE_KINDS.length;
    const filter = (kind: ChangeKind): TemplateResult =>
      html`<button
        class="outlined"
        title=${KINDS[kind].hint}
        aria-pressed=${isFiltered && kinds.includes(kind)}
        ?disabled=${counts[kind] === 0}
        @click=${() => (view.kinds = toggled(kinds, kind))}
      >
        ${badge(kind)}${counts[kind].toLocaleString('en')} ${kind}
      </button>`;
    const setLook = (event: Event): void => void (view.look = valueOf(event) as Look);
    return html`<div class="kinds" role="group" aria-label="Show only these kinds of change">
        ${CHANGE_KINDS.map(filter)}
      </div>
      <label class="line">
        <span class="muted">Show</span>
        <select class="spacer" @change=${setLook}>
          ${Object.entries(LOOK_LABELS).map(([look, label]) => html`<option value=${look} .selected=${look === view.look}>${label}</option>`)}
        </select>
      </label>
      <div class="line muted" role="status">
        <span
          >${isFiltered ? `${listed.length.toLocaleString('en')} of ` : ''}${counted(count, 'change')}</span
        >
        <span>${counted(unchanged, 'part')} unchanged</span>
      </div>
      ${keyed(view, html`<partscope-change-list .context=${context} .view=${view}></partscope-change-list>`)}
      ${chosen === null ? nothing : changeDetails(context, view, chosen)}`;
  }
}
customElements.define('partscope-compare', ComparePanel);
