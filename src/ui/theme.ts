import { css } from 'lit';

/** The height of a button or a field, in CSS pixels. */
const CONTROL_SIZES = { mouse: 28, finger: 38 };

export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

export function controlSize(): number {
  return CONTROL_SIZES[isTouchScreen() ? 'finger' : 'mouse'];
}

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
    --caution: #825400;
    --shadow: 0 1px 2px rgb(20 26 40 / 0.08), 0 6px 20px rgb(20 26 40 / 0.1);
    --control: ${CONTROL_SIZES.mouse}px;
    accent-color: var(--accent);
    scrollbar-color: color-mix(in srgb, var(--muted) 45%, transparent) transparent;
    -webkit-tap-highlight-color: transparent;
    --tab-bar: calc(var(--control) + 8px);
    color: var(--text);
    font:
      13px/1.4 'Partscope UI',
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
      --control: ${CONTROL_SIZES.finger}px;
    }
  }
`;

/** Buttons, fields and cards, alike in every panel. */
export const controlStyles = css`
  * {
    box-sizing: border-box;
  }
  *,
  :host {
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
  /* A finger would leave it on the last button that it touched. */
  @media (hover: hover) {
    button:hover:enabled:where(:not([aria-disabled])) {
      background: var(--hover);
      color: var(--text);
    }
  }
  button:disabled,
  button[aria-disabled] {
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
  @media (pointer: coarse) {
    /* Room for a finger, which the line of text does not show. */
    button.link {
      position: relative;
    }
    button.link::after {
      content: '';
      position: absolute;
      inset: -7px;
    }
  }
  svg.icon {
    flex: none;
    width: 16px;
    height: 16px;
  }
  select {
    height: var(--control);
    padding: 0 4px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--surface);
  }
  [type='checkbox'] {
    flex: none;
    margin: 0;
  }
  [type='checkbox']:focus-visible {
    outline-offset: 2px;
  }
  progress {
    display: block;
    width: 100%;
    height: 4px;
    margin: 4px 0;
    overflow: hidden;
    border-radius: 2px;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: var(--line);
  }
  progress::-webkit-progress-value {
    background: var(--accent);
  }
  progress:indeterminate::-webkit-progress-bar {
    background: linear-gradient(var(--accent) 0 0) 0 / 30% no-repeat var(--line);
    animation: sweep 1s ease-in-out infinite alternate;
  }
  @keyframes sweep {
    to {
      background-position: 100%;
    }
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
  .menu {
    padding: 5px;
    position-try-fallbacks: flip-block;
  }
  .menu > :is(button, label) {
    display: flex;
    align-items: center;
    justify-content: start;
    gap: 9px;
    width: 100%;
    height: var(--control);
    padding: 0 9px;
    border-radius: 6px;
    white-space: nowrap;
    cursor: pointer;
  }
  hr {
    margin: 5px -5px;
    border: 0;
    border-top: 1px solid var(--line);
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
  .two-ended {
    display: flex;
  }
  .two-ended > :last-child {
    flex: none;
    max-width: 66%;
    white-space: pre;
  }
  .spacer {
    flex: 1;
  }
`;
