import { css, html, type TemplateResult } from 'lit';

const KEY_STEP = 16;

/** Which way the handle moves to enlarge its panel, as a step on the screen. */
const WAYS = { right: [1, 0], left: [-1, 0], up: [0, -1] } as const;
const KEY_WAYS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: WAYS.left,
  ArrowRight: WAYS.right,
  ArrowUp: WAYS.up,
  ArrowDown: [0, 1],
};

/** Sizes are in CSS pixels. */
interface Split {
  readonly label: string;
  readonly grows: keyof typeof WAYS;
  readonly size: () => number;
  readonly limits: () => readonly [least: number, most: number];
  readonly resize: (size: number) => void;
}

export const splitterStyles = css`
  .splitter {
    --reach: calc(var(--control) - 20px);
    position: absolute;
    z-index: 1;
    inset-block: 0;
    width: var(--reach);
    cursor: col-resize;
    touch-action: none;
    user-select: none;
  }
  .grows-right {
    right: calc(var(--reach) / -2);
  }
  .grows-left {
    left: calc(var(--reach) / -2);
  }
  .grows-up {
    inset: calc(var(--reach) / -2) 0 auto;
    width: auto;
    height: var(--reach);
    cursor: row-resize;
  }
  .grows-up::after {
    content: '';
    position: absolute;
    inset: calc(50% - 2px) calc(50% - 18px);
    border-radius: 2px;
    background: color-mix(in srgb, var(--muted) 55%, var(--line));
  }
`;

/** A handle on the edge of a panel, which resizes it by drag or arrow keys. */
export function splitter({ label, grows, size, limits, resize }: Split): TemplateResult {
  const moveBy = (x: number, y: number): void => {
    const [[least, most], way] = [limits(), WAYS[grows]];
    resize(Math.round(Math.max(least, Math.min(most, size() + x * way[0] + y * way[1]))));
  };
  const onMove = ({ target, pointerId, clientX, clientY }: PointerEvent): void => {
    const handle = target as HTMLElement;
    const { left, right, top, bottom } = handle.getBoundingClientRect();
    if (handle.hasPointerCapture(pointerId))
      moveBy(clientX - (left + right) / 2, clientY - (top + bottom) / 2);
  };
  const onKey = (event: KeyboardEvent): void => {
    const way = KEY_WAYS[event.key];
    if (!way) return;
    event.preventDefault();
    moveBy(way[0] * KEY_STEP, way[1] * KEY_STEP);
  };
  const [least, most] = limits();
  return html`<div
    class="splitter grows-${grows}"
    role="separator"
    tabindex="0"
    aria-label=${label}
    aria-orientation=${grows === 'up' ? 'horizontal' : 'vertical'}
    aria-valuemin=${Math.round(least)}
    aria-valuemax=${Math.round(most)}
    aria-valuenow=${Math.round(size())}
    @pointerdown=${({ target, pointerId }: PointerEvent) => (target as HTMLElement).setPointerCapture(pointerId)}
    @pointermove=${onMove}
    @keydown=${onKey}
  ></div>`;
}
