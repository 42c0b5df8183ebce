import type { Ray } from './ray';
import { halfSpace, type Region } from './region';
import { add, addScaled, cross, dot, normalize, scale, subtract, type Vec3 } from './vec3';

/** Three unit vectors: the screen's right and up, and the line of sight. */
export interface Basis {
  readonly right: Vec3;
  readonly up: Vec3;
  readonly forward: Vec3;
}

export interface Viewport {
  /** In render pixels. */
  readonly width: number;
  readonly height: number;
  /** Render pixels to a CSS pixel. */
  readonly pixelRatio: number;
}

/** All that fixes where a point appears. It never changes, so a pick can keep the view that it was made in. */
export interface View extends Basis, Viewport {
  readonly eye: Vec3;
  readonly orthographic: boolean;
  /** The length that a render pixel covers: everywhere if orthographic, otherwise at depth 1. */
  readonly pixelScale: number;
  /** Depths along `forward`. An orthographic view may begin behind the eye; a perspective view has no end. */
  readonly near: number;
  readonly far: number;
}

/** Measured from the viewport's top left corner. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

export interface ScreenRect {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function rectAround({ x, y }: ScreenPoint, reach: number): ScreenRect {
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}

export function rectBetween(a: ScreenPoint, b: ScreenPoint): ScreenRect {
  const [left, right] = [Math.min(a.x, b.x), Math.max(a.x, b.x)];
  return { left, right, top: Math.min(a.y, b.y), bottom: Math.max(a.y, b.y) };
}

export function screenDistance(a: ScreenPoint, b: ScreenPoint): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function basisLooking(direction: Vec3, upward: Vec3): Basis {
  const forward = normalize(direction);
  const right = normalize(cross(forward, upward));
  return { right, up: cross(right, forward), forward };
}

/** A direction's parts along right, up and forward. */
export function toBasis({ right, up, forward }: Basis, direction: Vec3): Vec3 {
  return [dot(direction, right), dot(direction, up), dot(direction, forward)];
}

export function fromBasis({ right, up, forward }: Basis, [x, y, z]: Vec3): Vec3 {
  return addScaled(addScaled(scale(right, x), up, y), forward, z);
}

export function depthOf(view: View, point: Vec3): number {
  return dot(subtract(point, view.eye), view.forward);
}

export function pixelSizeAt(view: View, depth: number): number {
  return view.orthographic ? view.pixelScale : view.pixelScale * depth;
}

/** The point that appears at a render pixel, at a given depth. */
export function unproject(view: View, at: ScreenPoint, depth: number): Vec3 {
  return add(view.eye, offsetTo(view, at, depth));
}

function offsetTo(view: View, { x, y }: ScreenPoint, depth: number): Vec3 {
  const pixel = pixelSizeAt(view, depth);
  return fromBasis(view, [(x - view.width / 2) * pixel, (view.height / 2 - y) * pixel, depth]);
}

/** Where a point appears, in render pixels; null if it is before the near plane. */
export function project(view: View, point: Vec3): ScreenPoint | null {
  const [x, y, depth] = toBasis(view, subtract(point, view.eye));
  const pixel = pixelSizeAt(view, depth);
  return depth < view.near ? null : { x: view.width / 2 + x / pixel, y: view.height / 2 - y / pixel };
}

/** The line of sight through a render pixel, starting on the near plane. */
export function rayThrough(view: View, at: ScreenPoint): Ray {
  const direction = view.orthographic ? view.forward : normalize(offsetTo(view, at, 1));
  return { origin: unproject(view, at, view.near), direction };
}

/** All that appears within a rectangle of render pixels. */
export function regionBehind(view: View, rect: ScreenRect): Region {
  const topLeft = rayThrough(view, { x: rect.left, y: rect.top });
  const bottomRight = rayThrough(view, { x: rect.right, y: rect.bottom });
  const through = (ray: Ray): Vec3 => (view.orthographic ? ray.origin : view.eye);
  return [
    halfSpace(cross(topLeft.direction, view.up), through(topLeft)),
    halfSpace(cross(topLeft.direction, view.right), through(topLeft)),
    halfSpace(cross(view.up, bottomRight.direction), through(bottomRight)),
    halfSpace(cross(view.right, bottomRight.direction), through(bottomRight)),
    halfSpace(view.forward, topLeft.origin),
  ];
}
