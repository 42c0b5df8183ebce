import { distanceAlong } from '../geometry/ray';
import { dot, scale } from '../geometry/vec3';
import {
  pixelSizeAt,
  rayThrough,
  rectAround,
  regionBehind,
  screenDistance,
  unproject,
  type ScreenPoint,
  type View,
} from '../geometry/view';
import { castRay } from '../model/spatial/raycast';
import { nearestMiss } from '../model/spatial/region-queries';
import type { SpatialIndex } from '../model/spatial/spatial-index';
import type { SurfaceHit } from '../model/spatial/surface-hit';
import type { PickSample } from '../render/pick-pass';
import { WIRE_REACH } from '../render/pick-reach';

/** A line that lies on a sloping face may be a few pixels' worth deeper than the face is at the centre. */
const WIRE_DEPTH_SLACK = 4;
/**
 * Within this many pixels' worth of depth the GPU cannot be trusted to order surfaces, so float64 does. It may
 * snap each of two faces by a sixteenth of a pixel, which counts for more depth the more they slope.
 */
const DEPTH_DOUBT = 1 / 8;
const LEAST_FACING = 1 / 16;
/** The surface at the pointer itself is within a few pixels' worth of that at its pixel's centre. */
const SAME_SURFACE = 8;
/** On a face seen edge-on, the rasteriser's rounding of x and y can move the depth this many pixels' worth. */
const GRAZING = 32;

/** A line or point that is in front; else the centre pixel; else the pixel nearest to the centre. */
export function chooseSample(
  samples: readonly PickSample[],
  centre: ScreenPoint,
  view: View,
): PickSample | null {
  const byNearness = samples.toSorted(
    (a, b) => screenDistance(a, centre) - screenDistance(b, centre) || a.depth - b.depth,
  );
  const atCentre = byNearness.find((sample) => screenDistance(sample, centre) === 0);
  const deepest = atCentre ? atCentre.depth + WIRE_DEPTH_SLACK * pixelSizeAt(view, atCentre.depth) : Infinity;
  return byNearness.find((sample) => sample.isWire && sample.depth <= deepest) ?? byNearness[0] ?? null;
}

/** Turns a sample's float32 depth into a float64 point on the part's own triangles, with its normal and face. */
export function refineSample(
  index: SpatialIndex,
  view: View,
  sample: PickSample,
  pointer: ScreenPoint,
): SurfaceHit {
  const { part, depth, isWire } = sample;
  const pixel = pixelSizeAt(view, depth);
  const rough = unproject(view, sample, depth);
  const ray = rayThrough(view, sample);
  const expected = distanceAlong(ray, rough);

  const surfaceAt = (at: ScreenPoint, tolerance: number): SurfaceHit | undefined => {
    const through = rayThrough(view, at);
    const error = (hit: SurfaceHit): number => Math.abs(hit.distance - expected);
    // The GPU has ruled on cut-outs, from filtered texels; the CPU might rule otherwise at their rims.
    const [own] = castRay(index, through, { parts: [part], ignoreCutouts: true }).sort(
      (a, b) => error(a) - error(b),
    );
    if (!own || error(own) > tolerance) return undefined;
    // Beside a step in the part, the rasteriser can look past a lip that the true ray meets.
    const [first = own] = castRay(index, through, { parts: [part], to: own.distance });
    const doubt =
      (DEPTH_DOUBT * pixel) / Math.max(LEAST_FACING, Math.abs(dot(first.normal, through.direction)));
    return castRay(index, through, { from: first.distance - doubt, to: first.distance + doubt })[0] ?? first;
  };
  const surface = isWire
    ? undefined
    : (surfaceAt(pointer, SAME_SURFACE * pixel) ?? surfaceAt(sample, GRAZING * pixel));
  if (surface) return surface;

  // Lines and points have a width on screen only, and rasterising can spill a silhouette by a hair.
  const region = regionBehind(view, rectAround(sample, isWire ? 2 * WIRE_REACH * view.pixelRatio : 1));
  const nearest = isWire
    ? nearestMiss(index, rayThrough(view, pointer), region, part, ['lines', 'points'])
    : nearestMiss(index, ray, region, part, ['triangles']);
  return nearest ?? { part, point: rough, normal: scale(ray.direction, -1), face: null, distance: expected };
}
