import { css } from 'lit';

export const fieldStyles = css`
  input,
  textarea {
    width: 100%;
    min-height: var(--control);
    padding: 4px 8px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--surface);
    color: inherit;
    font: inherit;
  }
  ::placeholder {
    color: var(--muted);
    font-weight: 400;
  }
`;

export const noteListStyles = css`
  ol {
    margin: 0;
    padding: 2px 6px 8px;
    list-style: none;
  }
  li {
    border-radius: 8px;
    content-visibility: auto;
    contain-intrinsic-size: auto 56px;
  }
  li.open {
    margin: 4px 0;
    background: var(--sunken);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  button.row {
    gap: 10px;
    width: 100%;
    height: 56px;
    padding: 0 8px;
    border-radius: 8px;
    text-align: start;
  }
  .number {
    flex: none;
    min-width: 22px;
    padding: 0 5px;
    border-radius: 11px 11px 11px 2px;
    background: var(--tone);
    color: #fff;
    font-size: 12px;
    font-weight: 600;
    line-height: 22px;
    text-align: center;
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  .words b {
    font-weight: 600;
  }
  /* The field for the title has one line, so this is where all of it can be read. */
  .open .row {
    height: auto;
    min-height: 56px;
    padding-block: 7px;
  }
  .open .words b {
    overflow-wrap: anywhere;
    white-space: normal;
  }
  .small {
    font-size: 12px;
  }
  .row img {
    flex: none;
    width: 64px;
    height: 42px;
    border-radius: 4px;
    outline: 1px solid var(--line);
    object-fit: cover;
  }
  .problem {
    color: var(--caution);
  }
  p.problem {
    display: flex;
    gap: 6px;
    overflow-wrap: anywhere;
  }
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 2px 8px 10px;
  }
  .editor p {
    margin: 0;
  }
  .editor input {
    font-weight: 600;
  }
  textarea {
    min-height: 72px;
    max-height: 40vh;
    field-sizing: content;
    resize: none;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  .editor button.link {
    display: inline;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }
`;

export const panelStyles = css`
  .problems {
    padding: 0 14px 10px;
  }
  h3 {
    margin: 8px 0 4px;
    font-size: 12px;
    font-weight: 600;
  }
  .problems p {
    margin: 4px 0;
  }
`;
