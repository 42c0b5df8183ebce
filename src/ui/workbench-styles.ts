import { css } from 'lit';

export const workbenchStyles = css`
  :host {
    display: block;
    container-type: size;
  }
  .frame {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    background: var(--surface);
  }
  partscope-app-bar {
    flex: none;
    border-bottom: 1px solid var(--line);
  }
  partscope-status-bar {
    flex: none;
    height: 28px;
    border-top: 1px solid var(--line);
  }
  .middle {
    position: relative;
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
  partscope-stages {
    flex: 1;
    min-height: 0;
  }
  aside {
    position: relative;
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: var(--size);
    max-width: 42%;
    background: var(--surface);
    container-type: size;
  }
  .tree {
    border-right: 1px solid var(--line);
  }
  .properties {
    border-left: 1px solid var(--line);
  }
  /* Panels lie under the model and not over it, since what they do is seen there. */
  .stacked .middle {
    flex-direction: column;
  }
  .stacked aside {
    order: 1;
    width: auto;
    max-width: none;
    height: var(--size);
    max-height: 85%;
    border: 0;
    border-top: 1px solid var(--line);
  }
  .drop {
    position: absolute;
    z-index: 3;
    inset: 8px;
    display: grid;
    place-content: center;
    border: 2px dashed var(--accent);
    border-radius: 12px;
    background: color-mix(in srgb, var(--surface) 88%, transparent);
    text-align: center;
    pointer-events: none;
  }
  .drop b {
    font-size: 16px;
    font-weight: 600;
  }
`;
