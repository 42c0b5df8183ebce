import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { Check, MessageSquarePlus, MessageSquareText, X } from 'lucide';
import { cssColor, lineageOf } from '../../inspector';
import { PAIR_COLORS, severityOf, type Listing, type Verdict } from '../../inspector/clash';
import { formatDate } from '../../inspector/findings';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { icon, iconButton } from '../widgets';
import { goToFinding, setAccepted } from './actions';
import { detailStyles } from './styles';

/** The result that is shown: which part has which colour, and what can be done with it. */
class ClashDetail extends Panel {
  static override properties = { listing: { attribute: false } };
  static override styles = [controlStyles, detailStyles];

  declare listing: Listing;

  protected subscribe(): void {
    this.on(this.inspector.clashes.changed);
    this.on(this.context.preferences.page.changed);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { context, inspector } = this;
    const clash = inspector.clashes.shown;
    if (!clash) return nothing;
    const verdict = this.listing.verdicts.of(clash);
    const isAccepted = verdict.status === 'accepted';
    const note = inspector.review.notes.list.find(({ id }) => id === verdict.note);
    return html`<section aria-label="The result that is shown">
      ${[clash.a, clash.b].map((part, side) => this.#part(part, side))}${this.#history(verdict)}
      <div class="actions">
        <button class="outlined" @click=${() => setAccepted(context, clash, !isAccepted)}>
          ${isAccepted ? 'Un-accept' : html`${icon(Check)}Accept`}
        </button>
        <button class="outlined" @click=${() => goToFinding(context, clash, note?.id ?? null)}>
          ${note ? html`${icon(MessageSquareText)}Open finding ${note.label}` : html`${icon(MessageSquarePlus)}Make a finding`}
        </button>
        <span class="spacer"></span>
        ${iconButton(X, 'Show the model as it was', () => inspector.clashes.show(null), { key: 'Esc' })}
      </div>
    </section>`;
  }

  #part(part: number, side: number): TemplateResult {
    const path = lineageOf(this.model, part).map((row) => this.model.parts.name[row]);
    return html`<div class="part" title=${path.join(' › ')}>
      <span class="swatch" style=${styleMap({ background: cssColor(PAIR_COLORS[side]) })}></span>
      <button class="link" title="Select it" @click=${() => this.inspector.selection.set([part])}>
        <span class="clip">${path.at(-1)}</span>
      </button>
      <span class="muted clip">in ${path.at(-2)}</span>
    </div>`;
  }

  #history({ status, accepted }: Verdict): unknown {
    if (!accepted) return nothing;
    const when = `${accepted.author && `by ${accepted.author} `}on ${formatDate(accepted.date)}`;
    const was = severityOf(accepted, this.context.preferences.unit);
    return status === 'worse'
      ? html`<p class="caution">It has become worse or wider since it was accepted as “${was}” ${when}.</p>`
      : html`<p class="muted">Accepted ${when}.</p>`;
  }
}
customElements.define('partscope-clash-detail', ClashDetail);
