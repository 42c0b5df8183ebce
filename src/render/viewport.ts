import type { ScreenPoint, Viewport } from '../geometry/view';

/** Every WebGPU device takes a target of this size. */
const LARGEST_SIDE = 8192;

/** Measured now rather than remembered, so that a pick just after a resize or a zoom has no offset. */
export function measureViewport(canvas: HTMLElement): Viewport {
  const { width, height } = canvas.getBoundingClientRect();
  const pixelRatio = Math.min(devicePixelRatio, LARGEST_SIDE / Math.max(width, height));
  const pixels = (size: number): number => Math.max(1, Math.round(size * pixelRatio));
  return { width: pixels(width), height: pixels(height), pixelRatio };
}

export function isSameViewport(a: Viewport, b: Viewport): boolean {
  return a.width === b.width && a.height === b.height && a.pixelRatio === b.pixelRatio;
}

/** From CSS pixels on the canvas to render pixels. The two sizes round apart, so each axis has its own scale. */
export function toRenderPixels(canvas: HTMLElement, { x, y }: ScreenPoint): ScreenPoint {
  const [shown, drawn] = [canvas.getBoundingClientRect(), measureViewport(canvas)];
  return { x: (x * drawn.width) / shown.width, y: (y * drawn.height) / shown.height };
}

/** Calls back when the canvas's size or the screen's pixel ratio changes. */
export function watchViewport(canvas: HTMLElement, onChange: () => void, signal: AbortSignal): void {
  let last: Viewport | null = null;
  const onResize = (): void => {
    last = measureViewport(canvas);
    onChange();
  };
  const observer = new ResizeObserver(onResize);
  observer.observe(canvas);
  signal.addEventListener('abort', () => observer.disconnect());

  // A host's dialog may zoom in by a transform, of which no observer tells.
  const onMotionEnd = (): void => {
    if (last && !isSameViewport(last, measureViewport(canvas))) onResize();
  };
  for (const type of ['animationend', 'transitionend'])
    document.addEventListener(type, onMotionEnd, { capture: true, signal });

  const watchRatio = (): void => {
    const onRatioChange = (): void => {
      onChange();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onRatioChange, {
      once: true,
      signal,
    });
  };
  watchRatio();
}
