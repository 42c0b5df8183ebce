import { html, type TemplateResult } from 'lit';

const KEY_STEP = 16;

/** A handle that resizes a panel by drag or arrow keys. `direction` is 1 if dragging right widens it. */
export function splitter(
  label: string,
  width: () => number,
  direction: 1 | -1,
  resize: (width: number) => void,
  limits: () => readonly [narrowest: number, widest: number],
): TemplateResult {
  const resizeBy = (pixels: number): void =>
    resize(Math.round(Math.max(limits()[0], Math.min(limits()[1], width() + pixels * direction))));
  const onMove = ({ target, pointerId, clientX }: PointerEvent): void => {
    const handle = target as HTMLElement;
    const { left, right } = handle.getBoundingClientRect();
    if (handle.hasPointerCapture(pointerId)) resizeBy(clientX - (left + right) / 2);
  };
  const onKey = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -KEY_STEP, ArrowRight: KEY_STEP }[event.key];
    if (!step) return;
    event.preventDefault();
    resizeBy(step);
  };
  return html`<div
    class="splitter"
    role="separator"
    tabindex="0"
    aria-label=${label}
    aria-orientation="vertical"
    aria-valuemin=${limits()[0]}
    aria-valuemax=${limits()[1]}
    aria-valuenow=${Math.round(width())}
    @pointerdown=${({ target, pointerId }: PointerEvent) => (target as HTMLElement).setPointerCapture(pointerId)}
    @pointermove=${onMove}
    @keydown=${onKey}
  ></div>`;
}
