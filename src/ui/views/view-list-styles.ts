import { css } from 'lit';
import { THUMBNAIL } from '../../inspector/views';

export const viewListStyles = css`
  :host {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  ol {
    flex: 1;
    margin: 0;
    padding: 2px 6px 8px;
    overflow: hidden auto;
    list-style: none;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    height: ${THUMBNAIL.height / 2 + 12}px;
    border-radius: 8px;
    user-select: none;
    content-visibility: auto;
  }
  li:hover {
    background: var(--hover);
  }
  li.current {
    background: var(--accent-wash);
  }
  li.dragged {
    z-index: 1;
    background: var(--surface);
    box-shadow: var(--shadow);
    cursor: grabbing;
  }
  @media (prefers-reduced-motion: no-preference) {
    ol:has(.dragged) li:not(.dragged) {
      transition: translate 120ms;
    }
  }
  .grip {
    display: grid;
    flex: none;
    place-items: center;
    width: calc(var(--control) - 10px);
    height: 100%;
    color: var(--muted);
    cursor: grab;
    touch-action: none;
  }
  .go,
  button.go:hover:enabled {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 10px;
    min-width: 0;
    height: 100%;
    padding: 0 6px 0 2px;
    background: none;
    text-align: start;
  }
  .picture {
    display: grid;
    flex: none;
    place-items: center;
    width: ${THUMBNAIL.width / 2}px;
    height: ${THUMBNAIL.height / 2}px;
    border-radius: 5px;
    outline: 1px solid var(--line);
    background: var(--stage);
    color: var(--muted);
  }
  .words {
    display: grid;
    flex: 1;
    align-content: start;
    min-width: 0;
    height: ${THUMBNAIL.height / 2}px;
  }
  .name {
    font-weight: 600;
  }
  .words .muted {
    font-size: 12px;
  }
  .actions {
    --control: 24px;
    position: absolute;
    right: 4px;
    bottom: 4px;
    display: flex;
  }
  @media (pointer: coarse) {
    .actions {
      --control: 34px;
      bottom: 0;
    }
  }
  @media (hover: hover) {
    li:not(:hover, :focus-within) :is(.actions, .grip) {
      opacity: 0;
    }
  }
  input {
    width: 100%;
    height: var(--control);
    padding: 0 6px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--surface);
  }
  [role='status'] {
    position: absolute;
    top: 0;
    clip-path: inset(50%);
  }
`;
