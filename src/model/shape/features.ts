import { countLeading } from '../../geometry/index-lists';
import { vec3At, type Vec3 } from '../../geometry/vec3';

const FEATURE_TYPES = [
  'plane',
  'cylinder',
  'cone',
  'sphere',
  'torus',
  'extrusion',
  'revolution',
  'offset',
  'spline',
  'line',
  'circle',
  'ellipse',
  'parabola',
  'hyperbola',
  'meshed',
] as const;
/** A face's surface or an edge's curve. A `meshed` face is known only by its triangles. */
export type FeatureType = (typeof FEATURE_TYPES)[number];
export type FeatureKind = 'face' | 'edge';

/** A CAD face or edge, in its mesh's coordinates. */
export interface Feature {
  readonly type: FeatureType;
  /** A face's run of the mesh's triangles, or an edge's run of the definition's edge segments. */
  readonly first: number;
  readonly count: number;
  /** A face's area, or an edge's length. */
  readonly size: number;
  /** 0 where it has none. An ellipse has its first semi-axis here. */
  readonly radius: number;
  /** A cone's half angle, a torus's minor radius, or an ellipse's second semi-axis. */
  readonly second: number;
  /** A centre, or a point on the axis. */
  readonly origin: Vec3;
  /** An axis, a plane's outward normal or a line's direction; zero where it has none. */
  readonly axis: Vec3;
}

/** Packed, because a hundred thousand objects cross from a worker slowly. Each list is in the order of its runs. */
export type Features = Readonly<Record<FeatureKind, Float64Array>>;

const FEATURE_SIZE = 12;

export function packFeatures(features: readonly Feature[]): Float64Array {
  const packed = new Float64Array(features.length * FEATURE_SIZE);
  features.forEach(({ type, first, count, size, radius, second, origin, axis }, index) => {
    packed.set(
      [FEATURE_TYPES.indexOf(type), first, count, size, radius, second, ...origin, ...axis],
      index * FEATURE_SIZE,
    );
  });
  return packed;
}

export function featureCount(packed: Float64Array): number {
  return packed.length / FEATURE_SIZE;
}

export function featureAt(packed: Float64Array, index: number): Feature {
  const at = index * FEATURE_SIZE;
  const [type, first, count, size, radius, second] = packed.subarray(at, at + 6);
  return {
    type: FEATURE_TYPES[type],
    first,
    count,
    size,
    radius,
    second,
    origin: vec3At(packed, at + 6),
    axis: vec3At(packed, at + 9),
  };
}

/** The number of the feature whose run holds a triangle or a segment. */
export function featureHolding(packed: Float64Array, element: number): number {
  return countLeading(featureCount(packed) - 1, (at) => packed[(at + 1) * FEATURE_SIZE + 1] <= element);
}

export function featuresIn(packed: Float64Array): Feature[] {
  return Array.from({ length: featureCount(packed) }, (_, index) => featureAt(packed, index));
}
