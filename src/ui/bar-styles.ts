import { css } from 'lit';

/** For a card above the toolbar, which takes no room there while it is not shown. */
export const barStyles = css`
  :host {
    display: contents;
  }
  .card {
    max-width: 100%;
    padding: 4px;
    pointer-events: auto;
  }
`;
