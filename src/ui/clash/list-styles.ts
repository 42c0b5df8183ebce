import { css } from 'lit';

export const listStyles = css`
  :host {
    font-size: 12px;
    border-top: 1px solid var(--line);
  }
  .row {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 0 8px 0 10px;
    border-bottom: 1px solid color-mix(in srgb, var(--line) 55%, transparent);
    line-height: 16px;
    cursor: pointer;
  }
  .row[aria-level='2'] {
    padding-inline-start: 26px;
  }
  .lead {
    display: grid;
    flex: none;
    place-items: center;
    width: 16px;
    color: var(--muted);
  }
  [aria-expanded='true'] .lead svg {
    rotate: 90deg;
  }
  .dot {
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--tone);
  }
  .names,
  .figures {
    display: flex;
    flex-direction: column;
  }
  .names {
    flex: 1;
    min-width: 0;
  }
  [aria-expanded] .names {
    font-weight: 600;
  }
  .figures {
    align-items: end;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .figures span {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  .figures svg.icon {
    width: 13px;
    height: 13px;
  }
  .severity {
    color: var(--tone);
    font-weight: 500;
  }
  .worse {
    padding: 0 5px;
    border-radius: 4px;
    background: var(--caution);
    color: var(--surface);
    font-size: 11px;
    font-weight: 600;
  }
  .row:not(:hover, [aria-selected='true']) button[aria-pressed='false'] {
    opacity: 0.45;
  }
`;
