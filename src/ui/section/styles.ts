import { css } from 'lit';
import { lengthStyles } from '../fields';

export const sectionStyles = css`
  section {
    flex: none;
    padding-bottom: 12px;
  }
  section + section {
    border-top: 1px solid var(--line);
  }
  p {
    margin: 6px 14px 0;
    font-size: 12px;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  section > .row {
    margin: 0 14px 4px;
  }
  .adders button {
    flex: 1 1 auto;
    padding: 0 6px;
  }
  .cut {
    margin: 8px 14px 0;
    padding: 3px 4px 8px 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
  .cut.active {
    border-color: color-mix(in srgb, var(--accent) 55%, var(--line));
  }
  .cut .title {
    gap: 0;
  }
  .cut .values {
    margin: 2px 6px 0 0;
  }
  .switch {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 8px;
    min-width: 0;
    height: var(--control);
    cursor: pointer;
  }
  input[type='range'] {
    flex: 1;
    min-width: 0;
    margin: 0;
    height: var(--control);
    cursor: pointer;
  }
  input:disabled {
    cursor: default;
    opacity: 0.5;
  }
  output {
    width: 38px;
    text-align: end;
    font-variant-numeric: tabular-nums;
  }
  ${lengthStyles}
`;
