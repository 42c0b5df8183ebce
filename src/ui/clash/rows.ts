import { html, nothing, type TemplateResult } from 'lit';
import { Check, ChevronRight, MessageSquareText } from 'lucide';
import { severityOf, type ListedGroup, type Listing, type OutlineRow } from '../../inspector/clash';
import { partName } from '../lists/part-name';
import type { PanelContext } from '../panel';
import { icon } from '../widgets';
import { isAccepted, toggleAccepted } from './actions';

/** The two names, how bad it is, and the button that accepts it. A heading tells of the worst of its group. */
export function rowContent(
  context: PanelContext,
  row: OutlineRow<ListedGroup>,
  listing: Listing,
): TemplateResult {
  const { group, clash } = row;
  const { name } = context.inspector.internals.workspace.model.parts;
  const names = clash ? [name[clash.a], name[clash.b]] : group.names;
  const [verdict, accepted] = [clash && listing.verdicts.of(clash), isAccepted(row, listing)];
  const isWorse = verdict ? verdict.status === 'worse' : group.worse > 0;
  const severity = severityOf(clash ?? group.clashes[0], context.preferences.unit);
  const action = `${accepted ? 'Un-accept' : 'Accept'}${clash ? '' : ` all ${group.clashes.length.toLocaleString('en')}`}`;
  const onClick = (event: Event): void => {
    event.stopPropagation();
    toggleAccepted(context, row, listing);
  };
  return html`<span class="lead">${clash ? html`<span class="dot"></span>` : icon(ChevronRight)}</span>
    <span class="names" title=${names.join('\n')}>
      ${names.map((each) => html`<span class="clip">${partName(each)}</span>`)}
    </span>
    <span class="figures">
      <span class=${accepted ? 'muted' : 'severity'}>${severity}</span>
      <span class="muted">
        ${isWorse ? html`<span class="worse">Worse</span>` : nothing}
        ${verdict?.note ? html`<span title="It is a finding">${icon(MessageSquareText)}</span>` : nothing}
        ${clash ? nothing : `${group.clashes.length.toLocaleString('en')} pairs`}
      </span>
    </span>
    <button
      class="icon"
      tabindex="-1"
      title="${action} (Space)"
      aria-label=${action}
      aria-pressed=${accepted}
      @click=${onClick}
    >
      ${icon(Check)}
    </button>`;
}
