import { css, html, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { Minus, Move, Plus, Spline, Tag, type IconNode } from 'lucide';
import { cssColor } from '../../inspector';
import { CHANGE_COLORS, type ChangeKind } from '../../inspector/compare/for-panels';
import { icon } from '../widgets';

export const KINDS: Record<ChangeKind, { readonly icon: IconNode; readonly hint: string }> = {
  added: { icon: Plus, hint: 'Only in the newer revision' },
  removed: { icon: Minus, hint: 'Only in the older revision' },
  moved: { icon: Move, hint: 'In another place, or turned' },
  reshaped: { icon: Spline, hint: 'With another shape' },
  changed: { icon: Tag, hint: 'With other properties' },
};

export const badgeStyles = css`
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 18px;
    height: 18px;
    border-radius: 5px;
    color: #10131a;
  }
  .badge svg.icon {
    width: 12px;
    height: 12px;
    stroke-width: 2.75;
  }
`;

/** A kind's colour, with a sign for those who cannot tell it by that. */
export function badge(kind: ChangeKind): TemplateResult {
  return html`<span class="badge" style=${styleMap({ background: cssColor(CHANGE_COLORS[kind]) })}
    >${icon(KINDS[kind].icon)}</span
  >`;
}
