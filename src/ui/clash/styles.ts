import { css } from 'lit';

/** The colour of each kind of result. */
export const toneStyles = css`
  .clash,
  .danger {
    --tone: var(--danger);
  }
  .clearance,
  .caution {
    --tone: var(--caution);
  }
  .contact {
    --tone: var(--muted);
  }
`;

export const panelStyles = css`
  .run {
    width: 88px;
    margin: 0 4px;
  }
  button.primary,
  button.primary:hover:enabled {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 500;
  }
  button.primary:hover:enabled:not([aria-disabled]) {
    opacity: 0.9;
  }
  button.primary:focus-visible {
    outline-offset: 1px;
  }
  header {
    position: relative;
    font-variant-numeric: tabular-nums;
  }
  /* It takes no room, so that nothing moves under the pointer when a check ends. */
  progress {
    position: absolute;
    inset: 0 0 auto;
    margin: 0;
    height: 3px;
    border-radius: 0;
  }
  .note {
    margin: 0 14px 8px;
    color: var(--tone);
    font-size: 12px;
  }
  .filters {
    display: flex;
    gap: 4px;
    padding: 2px 12px 8px;
  }
  .filters button {
    flex: 1;
    flex-direction: column;
    gap: 0;
    min-width: 0;
    height: 40px;
    padding: 0 2px;
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--muted);
    font-size: 11px;
    line-height: 1.25;
  }
  .filters button[aria-pressed='true'] {
    box-shadow: none;
    color: var(--accent);
  }
  .filters b {
    font-size: 14px;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
  .empty {
    border-top: 1px solid var(--line);
  }
`;

export const setupStyles = css`
  :host {
    flex: none;
  }
  .form {
    display: grid;
    grid-template-columns: 64px minmax(0, 1fr);
    align-items: center;
    gap: 6px 8px;
    padding: 4px 12px 10px 14px;
  }
  .search {
    grid-column: 2;
    margin: 0;
    white-space: nowrap;
  }
  .lengths {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: 64px minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: 8px;
  }
  p {
    grid-column: 1 / -1;
    margin: 0;
    color: var(--danger);
    font-size: 12px;
  }
`;

export const detailStyles = css`
  section {
    padding: 8px 8px 8px 14px;
    border-top: 1px solid var(--line);
    background: var(--sunken);
  }
  .part,
  .actions {
    display: flex;
    align-items: center;
    gap: 7px;
  }
  .part button {
    flex: 0 1 auto;
  }
  .part .muted {
    flex: 1;
    font-size: 12px;
  }
  .actions {
    margin-top: 7px;
  }
  p {
    margin: 4px 0 0;
    font-size: 12px;
  }
  .caution {
    color: var(--caution);
  }
`;
