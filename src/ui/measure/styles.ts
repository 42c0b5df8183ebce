import { css, html } from 'lit';

export const meshTag = html`<small title="Taken from a mesh, which may stand for a smoother shape"
  >mesh</small
>`;

export const tagStyles = css`
  small {
    margin-inline-start: 6px;
    padding: 0 4px;
    border-radius: 4px;
    background: color-mix(in srgb, var(--caution) 14%, transparent);
    color: var(--caution);
    font-size: 10.5px;
    font-weight: 500;
  }
`;

export const panelStyles = css`
  header {
    padding-right: 14px;
  }
  .kinds {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(84px, 30%), 1fr));
    gap: 5px;
    margin: 0 14px;
  }
  .kinds button {
    flex-direction: column;
    gap: 2px;
    height: 48px;
    padding: 0 2px;
    font-size: 11.5px;
  }
  .kinds span {
    max-width: 100%;
  }
  p {
    margin: 0;
    font-size: 12px;
  }
  .hint {
    flex: none;
    min-height: 52px;
    padding: 8px 14px;
    border-bottom: 1px solid var(--line);
  }
  .heading,
  .line {
    display: flex;
    align-items: center;
  }
  .heading {
    padding: 4px 8px 2px 14px;
    font-size: 12px;
  }
  ol {
    margin: 0;
    padding: 0 6px 8px;
    list-style: none;
  }
  li {
    border-radius: 7px;
    content-visibility: auto;
    contain-intrinsic-size: auto 46px;
  }
  li:hover,
  li.current {
    background: var(--sunken);
  }
  li.current {
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .summary,
  button.summary:hover:enabled {
    flex: 1;
    justify-content: start;
    gap: 10px;
    height: 46px;
    padding: 0 4px 0 8px;
    background: none;
    text-align: start;
  }
  .summary svg {
    color: var(--muted);
  }
  .words {
    display: grid;
    min-width: 0;
  }
  .words .muted {
    font-size: 12px;
  }
  b,
  dd {
    font-variant-numeric: tabular-nums;
  }
  b {
    font-size: 14px;
    font-weight: 600;
  }
  .stale {
    color: var(--muted);
    text-decoration: line-through;
  }
  @media (hover: hover) {
    li:not(:hover, :focus-within, .current) button.icon {
      opacity: 0;
    }
  }
  li p,
  dl {
    margin: 0;
    padding: 0 10px 8px 34px;
    font-size: 12px;
  }
  .problem {
    color: var(--caution);
  }
  dl {
    display: grid;
    grid-template-columns: auto auto;
    justify-content: space-between;
    gap: 2px 10px;
  }
  dd {
    margin: 0;
    text-align: end;
  }
`;
