import { css } from 'lit';

/** A line of controls, and a choice among a few buttons. */
export const choiceStyles = css`
  .line {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  .choice {
    display: flex;
    border-radius: 6px;
    box-shadow: inset 0 0 0 1px var(--line);
  }
`;

export const panelStyles = css`
  :host > .line,
  .files,
  .notes,
  .kinds {
    margin: 0 14px 8px;
  }
  .files {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 10px;
    padding: 6px 6px 6px 10px;
    border-radius: 6px;
    background: var(--sunken);
  }
  .files button {
    grid-area: 1 / 3 / 3;
  }
  .notes {
    flex: none;
    max-height: 6em;
    overflow: auto;
    color: var(--caution);
    font-size: 12px;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .kinds {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .kinds button {
    padding: 0 8px 0 5px;
  }
  .kinds button[aria-pressed='true'] {
    box-shadow: none;
  }
  select {
    min-width: 0;
  }
  .empty p {
    margin: 6px 0;
    overflow-wrap: anywhere;
  }
  partscope-change-list {
    border-top: 1px solid var(--line);
  }
  .details {
    flex: 0 1 auto;
    max-height: 45%;
    padding: 10px 14px 12px;
    overflow: auto;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  @container (height < 480px) {
    .kinds button:disabled {
      display: none;
    }
    partscope-change-list {
      min-height: 154px;
    }
    .details {
      flex: none;
      max-height: none;
    }
  }
  .details h3 {
    margin: 0;
    font-size: 13px;
    font-weight: 600;
  }
  .details p {
    margin: 2px 0 0;
    font-size: 12px;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 3px 12px;
    margin: 8px 0 0;
    font-variant-numeric: tabular-nums;
  }
  dd {
    margin: 0;
    text-align: end;
  }
  table {
    width: 100%;
    margin-top: 8px;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    padding: 3px 8px 3px 0;
    border-bottom: 1px solid var(--line);
    font-weight: inherit;
    text-align: start;
    vertical-align: top;
  }
  tr:last-child > * {
    border-bottom: 0;
  }
`;
