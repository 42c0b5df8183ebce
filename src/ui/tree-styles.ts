import { css } from 'lit';

export const treeStyles = css`
  :host {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  [role='tree'] {
    flex: 1;
    overflow: hidden auto;
    outline: none;
    contain: strict;
    user-select: none;
  }
  .rows {
    position: relative;
    overflow: clip;
    margin: 4px 6px;
  }
  .row {
    position: absolute;
    inset-inline: 0;
    display: flex;
    align-items: center;
    gap: 6px;
    border-radius: 5px;
  }
  .row > svg {
    color: var(--muted);
  }
  .row:hover {
    background: var(--hover);
  }
  .row[aria-selected='true'],
  .row[aria-selected='true'] > svg {
    background: var(--accent-wash);
    color: var(--accent);
  }
  [role='tree']:focus-visible .active {
    box-shadow: inset 0 0 0 1.5px var(--accent);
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
  }
`;
