import { column, type Affine } from './affine';
import type { Box } from './box';
import type { Corners } from './closest-point';
import { pointAlong, type Ray } from './ray';
import { AXES, cross, dot, length, lerp, perpendicular, scale, type Vec3 } from './vec3';

/** Holds the points p where dot(normal, p) + offset >= 0. */
export interface HalfSpace {
  readonly normal: Vec3;
  readonly offset: number;
}

/**
 * A convex volume: the space common to some half-spaces. A pick box, a selection rectangle, a ray and a
 * neighbourhood are all regions, so one traversal serves them all. A region also moves into a part's own
 * frame without an inverse, so a part that is scaled flat is still found.
 */
export type Region = readonly HalfSpace[];

export function halfSpace(normal: Vec3, through: Vec3, slack = 0): HalfSpace {
  return { normal, offset: slack - dot(normal, through) };
}

/** How far inside a half-space a point is, in lengths of its normal. */
export function height({ normal, offset }: HalfSpace, point: Vec3): number {
  return dot(normal, point) + offset;
}

export function opposite({ normal, offset }: HalfSpace): HalfSpace {
  return { normal: scale(normal, -1), offset: -offset };
}

export function boxRegion({ min, max }: Box): Region {
  return AXES.flatMap((axis) => [halfSpace(axis, min), halfSpace(scale(axis, -1), max)]);
}

/** A sliver about the ray between two distances, just wide enough to outlast rounding. */
export function rayRegion(ray: Ray, from = 0, to = Infinity): Region {
  const slack = 1e-9 + 1e-12 * length(ray.origin);
  const side = perpendicular(ray.direction);
  const walls = [side, cross(ray.direction, side)].flatMap((normal) => [normal, scale(normal, -1)]);
  return [
    ...walls.map((normal) => halfSpace(normal, ray.origin, slack)),
    halfSpace(ray.direction, pointAlong(ray, from), slack),
    ...(to < Infinity ? [halfSpace(scale(ray.direction, -1), pointAlong(ray, to), slack)] : []),
  ];
}

/** The distances between which a ray is in a region. */
export interface RaySpan {
  readonly from: number;
  readonly to: number;
  /** The half-space that it enters last; null if it starts inside. */
  readonly entry: HalfSpace | null;
}

export function spanIn(region: Region, ray: Ray): RaySpan | null {
  let [from, to, entry] = [0, Infinity, null as HalfSpace | null];
  for (const half of region) {
    const [start, slope] = [height(half, ray.origin), dot(half.normal, ray.direction)];
    if (slope === 0 && start < 0) return null;
    if (slope < 0) to = Math.min(to, -start / slope);
    if (slope > 0 && -start / slope > from) [from, entry] = [-start / slope, half];
  }
  return from <= to ? { from, to, entry } : null;
}

/** The same volume in the coordinates that `placement` maps from. */
export function regionInFrame(region: Region, placement: Affine): Region {
  const [x, y, z, origin] = [0, 1, 2, 3].map((index) => column(placement, index));
  return region.map((half) => ({
    normal: [dot(half.normal, x), dot(half.normal, y), dot(half.normal, z)],
    offset: height(half, origin),
  }));
}

/** False only if the packed box that starts at `at` is surely outside. */
export function mayTouchBox(region: Region, boxes: Float32Array, at: number): boolean {
  for (const { normal, offset } of region) {
    const highest =
      normal[0] * boxes[normal[0] > 0 ? at + 3 : at] +
      normal[1] * boxes[normal[1] > 0 ? at + 4 : at + 1] +
      normal[2] * boxes[normal[2] > 0 ? at + 5 : at + 2];
    if (highest + offset < 0) return false;
  }
  return true;
}

export function containsPoints(region: Region, points: Float32Array | Float64Array): boolean {
  return region.every(({ normal: [x, y, z], offset }) => {
    for (let at = 0; at < points.length; at += 3) {
      if (x * points[at] + y * points[at + 1] + z * points[at + 2] + offset < 0) return false;
    }
    return true;
  });
}

/** Exact: clips the element by each half-space in turn and sees whether anything is left. */
export function touchesElement(region: Region, corners: Corners): boolean {
  let outline = corners;
  for (const half of region) {
    const kept: Vec3[] = [];
    for (let index = 0; index < outline.length; index++) {
      const [from, to] = [outline[index], outline[(index + 1) % outline.length]];
      const [start, end] = [height(half, from), height(half, to)];
      if (start >= 0) kept.push(from);
      if (start >= 0 !== end >= 0) kept.push(lerp(from, to, start / (start - end)));
    }
    if (kept.length === 0) return false;
    outline = kept;
  }
  return true;
}
