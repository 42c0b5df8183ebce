import type { Affine2, Vec2 } from '../geometry/flat/affine2';
import { isEmptyRect, type Rect } from '../geometry/flat/rect';
import { clamp } from '../geometry/vec3';
import type { ScreenPoint } from '../geometry/view';

/** The point of the layout that is in the middle of the view, and the CSS pixels in one drawing unit. */
export interface SheetCamera {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** How much of the view a whole layout fills. */
const FIT_FILL = 0.94;
/** The layout may shrink to this many pixels. */
const SMALLEST_PIXELS = 16;
/** A pixel may shrink to this fraction of the largest coordinate, which leaves float64 a thousand steps within it. */
const FINEST_PIXEL = 2e-13;

export function fitCamera(rect: Rect, { width, height }: Size, fill = FIT_FILL): SheetCamera {
  if (isEmptyRect(rect)) return { x: 0, y: 0, scale: 1 };
  const scale = fill * Math.min(width / (rect[2] - rect[0]), height / (rect[3] - rect[1]));
  const isUsable = scale > 0 && Number.isFinite(scale);
  return { x: (rect[0] + rect[2]) / 2, y: (rect[1] + rect[3]) / 2, scale: isUsable ? scale : 1 };
}

/** From the layout to pixels, which count down from the top left. */
export function toScreen({ x, y, scale }: SheetCamera, { width, height }: Size, pixelRatio = 1): Affine2 {
  const k = scale * pixelRatio;
  return [k, 0, 0, -k, (width * pixelRatio) / 2 - x * k, (height * pixelRatio) / 2 + y * k];
}

export function pointUnder({ x, y, scale }: SheetCamera, { width, height }: Size, at: ScreenPoint): Vec2 {
  return [x + (at.x - width / 2) / scale, y - (at.y - height / 2) / scale];
}

/** As a drag of so many CSS pixels would. */
export function panned({ x, y, scale }: SheetCamera, dx: number, dy: number): SheetCamera {
  return { x: x - dx / scale, y: y + dy / scale, scale };
}

/** Magnifies about a pixel, within what makes sense for a layout with these bounds. */
export function zoomed(
  camera: SheetCamera,
  size: Size,
  at: ScreenPoint,
  factor: number,
  bounds: Rect,
): SheetCamera {
  const span = isEmptyRect(bounds) ? 1 : Math.max(bounds[2] - bounds[0], bounds[3] - bounds[1]) || 1;
  const [x, y] = pointUnder(camera, size, at);
  const finest = 1 / (FINEST_PIXEL * Math.max(Math.abs(x), Math.abs(y), span));
  const scale = clamp(
    camera.scale * factor,
    Math.min(camera.scale, SMALLEST_PIXELS / span),
    Math.max(camera.scale, finest),
  );
  return panned({ x, y, scale }, at.x - size.width / 2, at.y - size.height / 2);
}
