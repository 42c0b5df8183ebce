import { css, html, type TemplateResult } from 'lit';
import { Search } from 'lucide';
import { icon } from './widgets';

/** The heading, row of buttons, list, search field, empty state and count of matches that the side panels share. */
export const sidePanelStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    min-height: 0;
    overflow: hidden auto;
  }
  header {
    display: flex;
    flex: none;
    min-height: calc(var(--control) + 14px);
    align-items: center;
    gap: 2px;
    padding: 8px 8px 6px 14px;
  }
  h2 {
    margin: 0;
    font-size: 13px;
    font-weight: 600;
  }
  header select {
    margin-inline-start: -4px;
    border-color: transparent;
    font-weight: 600;
  }
  header select:hover {
    border-color: var(--line);
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    padding: 0 14px 8px;
  }
  .tools :is(button:not(.icon), select) {
    flex: auto;
  }
  .scroll {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
  }
  /* A low panel scrolls as a whole, or its list would be left a slit. */
  @container (height < 480px) {
    .scroll {
      flex: 1 0 auto;
    }
  }
  .search {
    display: flex;
    flex: none;
    align-items: center;
    gap: 7px;
    height: calc(var(--control) + 2px);
    margin: 0 10px 4px;
    padding: 0 8px;
    border-radius: 6px;
    background: var(--sunken);
    color: var(--muted);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .search:focus-within {
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  .search input {
    flex: 1;
    min-width: 0;
    border: 0;
    background: none;
    color: var(--text);
  }
  .search input:focus-visible {
    outline: none;
  }
  .search input::placeholder {
    color: var(--muted);
  }
  .empty {
    padding: 28px 24px;
    text-align: center;
  }
  .empty svg.icon {
    width: 28px;
    height: 28px;
  }
  .results {
    display: flex;
    justify-content: space-between;
    padding: 4px 14px 2px;
    font-size: 12px;
  }
`;

export function searchField(
  label: string,
  hint: string,
  onInput: () => void,
  onKey: (event: KeyboardEvent) => void,
): TemplateResult {
  return html`<label class="search">
    ${icon(Search)}
    <input
      type="search"
      placeholder=${label}
      aria-label=${label}
      title=${hint}
      spellcheck="false"
      @input=${onInput}
      @keydown=${onKey}
    />
  </label>`;
}
