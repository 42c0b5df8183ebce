import { css } from 'lit';

export const treeStyles = css`
  .rows {
    margin: 4px 6px;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 6px;
    border-radius: 5px;
  }
  .row > svg {
    color: var(--muted);
  }
  .row[aria-selected='true'],
  .row[aria-selected='true'] > svg {
    color: var(--accent);
  }
  .hidden > svg,
  .hidden .name {
    opacity: 0.5;
  }
  .name {
    flex: 1;
  }
  .match {
    font-weight: 600;
  }
  .twisty,
  .eye {
    display: grid;
    flex: none;
    place-items: center;
    height: 100%;
    color: var(--muted);
    cursor: pointer;
  }
  .twisty {
    width: calc(var(--control) - 8px);
    margin-inline-end: -4px;
  }
  .twisty svg {
    width: 14px;
  }
  [aria-expanded='true'] .twisty svg {
    rotate: 90deg;
  }
  .eye {
    width: var(--control);
  }
  .eye:hover {
    color: var(--text);
  }
  @media (hover: hover) {
    .row:not(:hover, .hidden) .eye {
      display: none;
    }
    .row:not(:hover, .hidden) {
      padding-inline-end: 4px;
    }
  }
`;
