import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { ClickCycle, ScreenPoint, SelectionBox } from '../inspector';
import { controlSize, isTouchScreen } from './theme';

/** What a card needs under the pointer, in CSS pixels, beyond the height of the bar's buttons. */
const ROOM_BELOW = 92;

/** For what follows the pointer, over the 3D view and the sheet alike. */
export const floatingStyles = css`
  .box {
    position: absolute;
    border: 1px solid var(--accent);
    background: color-mix(in srgb, var(--accent) 10%, transparent);
    pointer-events: none;
  }
  .box.cross {
    border-style: dashed;
  }
  .card[role='tooltip'] {
    position: absolute;
    max-width: min(320px, 48%);
    padding: 4px 9px;
    border-radius: 6px;
    pointer-events: none;
  }
  /* No pointer will move on and take it away. */
  @media (hover: none) {
    .card[role='tooltip'] {
      animation: leave 0.3s 2.5s forwards;
    }
  }
  @keyframes leave {
    to {
      opacity: 0;
    }
  }
  .card[role='tooltip'] .muted {
    font-size: 12px;
    overflow-wrap: anywhere;
  }
`;

export function selectionBox({ left, top, right, bottom, mode }: SelectionBox): TemplateResult {
  const place = {
    left: `${left}px`,
    top: `${top}px`,
    width: `${right - left}px`,
    height: `${bottom - top}px`,
  };
  return html`<div class="box ${mode}" style=${styleMap(place)}></div>`;
}

/** It opens toward the middle of `area`, so that it never leaves it. */
export function pointerCard(
  { x, y }: ScreenPoint,
  area: Element,
  name: string,
  detail: string | null,
): TemplateResult {
  const { clientWidth, clientHeight } = area;
  const place = {
    ...(x < clientWidth / 2 ? { left: `${x + 14}px` } : { right: `${clientWidth - x + 10}px` }),
    ...(y < clientHeight - controlSize() - ROOM_BELOW
      ? { top: `${y + 18}px` }
      : { bottom: `${clientHeight - y + 12}px` }),
  };
  const card = html`<div class="card" role="tooltip" style=${styleMap(place)}>
    <div class="clip">${name}</div>
    ${detail ? html`<div class="muted">${detail}</div>` : nothing}
  </div>`;
  return html`${keyed(`${name} ${detail}`, card)}`;
}

export function cycleHint({ index, items }: ClickCycle<unknown>): string {
  return `${index + 1} of ${items.length} · ${isTouchScreen() ? 'tap' : 'click'} again for the next`;
}
