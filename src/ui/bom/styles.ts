import { css } from 'lit';

export const headingStyles = css`
  h3 {
    color: var(--muted);
    font-size: 11px;
    font-weight: 600;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
`;

export const gridStyles = css`
  :host {
    min-height: 110px;
    font-size: 12px;
  }
  .list {
    overflow: auto;
  }
  .head,
  .rows {
    min-width: var(--least-width);
  }
  .head,
  .row {
    display: grid;
    grid-template-columns: var(--columns);
    padding: 0 8px;
  }
  .head {
    position: sticky;
    z-index: 1;
    top: 0;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  [role='columnheader'] {
    display: flex;
    flex-direction: column;
    min-width: 0;
    padding: 3px 0;
  }
  .head button {
    flex: 1;
    flex-direction: column;
    align-items: stretch;
    justify-content: flex-start;
    gap: 0;
    min-width: 0;
    height: auto;
    padding: 0 5px;
    border-radius: 4px;
    color: var(--muted);
    font-weight: 600;
    text-align: inherit;
  }
  .details {
    display: flex;
    flex: 1;
  }
  .details button {
    display: block;
    flex: none;
  }
  .details button,
  small {
    font-size: 11px;
    font-weight: 400;
  }
  small {
    display: block;
  }
  .head .sorted {
    color: var(--text);
  }
  .row {
    align-items: center;
    line-height: 1.25;
  }
  .row > * {
    padding: 0 5px;
  }
  .row.partly {
    background: var(--accent-wash);
  }
  .row[aria-selected='true'] {
    color: var(--accent);
  }
  .row[aria-expanded] .name {
    font-weight: 600;
  }
  .numeric {
    text-align: end;
    font-variant-numeric: tabular-nums;
  }
  .name {
    display: flex;
    align-items: center;
    gap: 4px;
    min-width: 0;
    height: 100%;
  }
  .name svg.icon {
    width: 14px;
    color: var(--muted);
  }
  .twisty {
    display: grid;
    flex: none;
    place-items: center;
    width: 20px;
    height: 100%;
    margin-inline: -4px;
  }
  [aria-expanded] .twisty {
    cursor: pointer;
  }
  [aria-expanded='true'] .twisty svg {
    rotate: 90deg;
  }
`;
