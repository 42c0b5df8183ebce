import { css } from 'lit';

export const listStyles = css`
  :host {
    display: flex;
    flex: 1;
    min-height: 86px;
    border-top: 1px solid var(--line);
  }
  .list {
    flex: 1;
    overflow: hidden auto;
    outline: none;
    contain: strict;
    font-size: 12px;
    user-select: none;
  }
  .rows {
    position: relative;
    overflow: clip;
  }
  .row {
    position: absolute;
    inset-inline: 0;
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
  .row:hover {
    background: var(--hover);
  }
  .row[aria-selected='true'] {
    background: var(--accent-wash);
  }
  .list:focus-visible .active {
    box-shadow: inset 0 0 0 1.5px var(--accent);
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
