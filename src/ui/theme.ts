import { css } from 'lit';

/** The colours of both themes. They inherit through every shadow root below the one that sets them. */
export const themeTokens = css`
  .theme {
    color-scheme: light;
    --surface: #ffffff;
    --sunken: #f4f5f7;
    --stage: #eef0f3;
    --line: #dfe2e7;
    --text: #1c2027;
    --muted: #5d6572;
    --hover: #eceef2;
    --accent: #0d26a6;
    --on-accent: #ffffff;
    --accent-wash: #e3e8fb;
    --danger: #b3261e;
    --caution: #8a5a00;
    --shadow: 0 1px 2px rgb(20 26 40 / 0.08), 0 6px 20px rgb(20 26 40 / 0.1);
    --control: 28px;
    --tab-bar: calc(var(--control) + 8px);
    color: var(--text);
    font:
      13px/1.4 'Inter Variable',
      system-ui,
      sans-serif;
  }
  .theme.dark {
    color-scheme: dark;
    --surface: #23262c;
    --sunken: #1b1d22;
    --stage: #1b1d22;
    --line: #353942;
    --text: #e6e8ec;
    --muted: #a0a7b3;
    --hover: #2f333b;
    --accent: #9db4ff;
    --on-accent: #10162e;
    --accent-wash: #2a3560;
    --danger: #ff9b93;
    --caution: #f0c060;
    --shadow: 0 1px 2px rgb(0 0 0 / 0.4), 0 6px 20px rgb(0 0 0 / 0.35);
  }
  @media (pointer: coarse) {
    .theme {
      --control: 38px;
    }
  }
`;

/** Buttons, fields and cards, alike in every panel. */
export const controlStyles = css`
  * {
    box-sizing: border-box;
    scrollbar-width: thin;
  }
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  button,
  input,
  select {
    font: inherit;
    color: inherit;
  }
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: var(--control);
    height: var(--control);
    padding: 0 9px;
    border: 0;
    border-radius: 6px;
    background: none;
    white-space: nowrap;
    cursor: pointer;
  }
  button.icon {
    padding: 0;
    color: var(--muted);
  }
  button:hover:enabled {
    background: var(--hover);
    color: var(--text);
  }
  button:disabled {
    opacity: 0.4;
    cursor: default;
  }
  button[aria-pressed='true'],
  button[aria-pressed='true']:hover:enabled {
    background: var(--accent-wash);
    color: var(--accent);
  }
  button.outlined {
    box-shadow: inset 0 0 0 1px var(--line);
  }
  button.link,
  button.link:hover:enabled {
    min-width: 0;
    height: auto;
    padding: 0;
    background: none;
    color: var(--accent);
  }
  button.link:hover {
    text-decoration: underline;
  }
  svg.icon {
    flex: none;
    width: 16px;
    height: 16px;
  }
  .splitter {
    position: absolute;
    z-index: 1;
    inset-block: 0;
    width: 7px;
    cursor: col-resize;
    touch-action: none;
    user-select: none;
  }
  select {
    height: var(--control);
    padding: 0 4px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--surface);
  }
  .swatch {
    flex: none;
    width: 11px;
    height: 11px;
    border-radius: 3px;
    box-shadow: inset 0 0 0 1px rgb(128 128 128 / 0.4);
  }
  .tabs {
    display: flex;
    flex: none;
  }
  [role='tab'],
  [role='tab']:hover:enabled {
    height: 100%;
    border-radius: 0;
    background: none;
  }
  [role='tab'] {
    color: var(--muted);
  }
  [role='tab'][aria-selected='true'] {
    color: var(--text);
    box-shadow: inset 0 -2px var(--accent);
  }
  .card {
    border: 1px solid var(--line);
    border-radius: 9px;
    background: var(--surface);
    color: var(--text);
    box-shadow: var(--shadow);
  }
  .muted {
    color: var(--muted);
  }
  .clip {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .spacer {
    flex: 1;
  }
`;
