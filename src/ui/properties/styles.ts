import { css } from 'lit';

export const propertiesStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  /* The last card stays, faded, while a large selection is added up. */
  :host([busy]) {
    opacity: 0.4;
    pointer-events: none;
    transition: opacity 0.1s 0.1s;
  }
  header {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 12px 8px 12px 14px;
    border-bottom: 1px solid var(--line);
  }
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 32px;
    height: 32px;
    border-radius: 8px;
    background: var(--accent-wash);
    color: var(--accent);
  }
  .titles {
    flex: 1;
    min-width: 0;
  }
  h2 {
    margin: 0;
    font-size: 14px;
    font-weight: 600;
  }
  .body {
    flex: 1;
    overflow: hidden auto;
    padding-bottom: 12px;
  }
  h3 {
    margin: 16px 14px 4px;
    color: var(--muted);
    font-size: 11px;
    font-weight: 600;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(48%) minmax(0, 1fr);
    container-type: inline-size;
    column-gap: 10px;
    margin: 0 6px;
  }
  .row {
    --small: calc(var(--control) - 4px);
    position: relative;
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    padding: calc(var(--small) / 2 - 8px) 4px;
    padding-left: 8px;
    border-radius: 5px;
  }
  dl.swatches {
    grid-template-columns: minmax(0, 1fr) 88px;
  }
  .row:hover {
    background: var(--hover);
  }
  dt {
    min-width: 35cqw; /* Sections line up, unless a name needs more. */
    color: var(--muted);
    overflow-wrap: anywhere;
  }
  dd {
    margin: 0;
    text-wrap: pretty; /* A unit is not left alone on a line. */
    overflow-wrap: anywhere;
  }
  dd span {
    white-space: pre-line;
  }
  dd .link {
    margin-inline-start: 8px;
  }
  dd button.icon {
    position: absolute;
    top: 1px;
    right: 1px;
    min-width: var(--small);
    height: var(--small);
    background: var(--hover);
    opacity: 0;
  }
  .row:is(:hover, :has(.icon:focus-visible)) button.icon {
    opacity: 1;
  }
  dd button.icon:not(:last-child) {
    right: calc(var(--small) + 1px);
  }
  .file,
  .file label {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
  }
  .file {
    gap: 12px;
    padding: 8px 8px 8px 14px;
    border-bottom: 1px solid var(--line);
  }
  .file select {
    min-width: 0;
  }
  .more {
    margin: 4px 14px;
  }
  .swatch {
    display: inline-block;
    margin-inline-end: 6px;
    vertical-align: -1px;
  }
  p {
    margin: 16px 14px;
  }
`;
