import type { Box } from '../../geometry/box';
import { lerp, type Vec3 } from '../../geometry/vec3';

/** Worst first. */
export const CLASH_KINDS = ['clash', 'clearance', 'contact'] as const;
export type ClashKind = (typeof CLASH_KINDS)[number];

/** How two parts clash: they cut into each other, `a` lies wholly within `b`, or they are one shape in one place. */
export type ClashCause = 'overlap' | 'inside' | 'duplicate';

export interface ClashRequest {
  /** Parts or assemblies. By default, everything. */
  readonly a?: readonly number[];
  /** What `a` is checked against. By default, itself. */
  readonly b?: readonly number[];
  /** Gaps under this are reported, in metres. */
  readonly clearance?: number;
  /** Overlaps and gaps up to this are contacts, in metres. The rounding of the files' numbers is always allowed for. */
  readonly tolerance?: number;
}

/** What was found between two parts, as they are assembled. There is at most one for a pair. */
export interface Clash {
  readonly a: number;
  readonly b: number;
  readonly kind: ClashKind;
  /** Null unless it is a clash. */
  readonly cause: ClashCause | null;
  /** The gap; 0 for a contact; for a clash, less than 0 by the thickness of the overlap. */
  readonly distance: number;
  /** The ends of that distance, on `a` and on `b`. */
  readonly points: readonly [Vec3, Vec3];
  /** Holds the place where they meet, or come nearest. */
  readonly box: Box;
}

/** A step of a check: what it has newly found, and how many of its pairs of parts it has been through. */
export interface ClashProgress {
  readonly found: readonly Clash[];
  readonly done: number;
  readonly total: number;
}

export function worstFirst(one: Clash, other: Clash): number {
  return (
    CLASH_KINDS.indexOf(one.kind) - CLASH_KINDS.indexOf(other.kind) ||
    one.distance - other.distance ||
    one.a - other.a ||
    one.b - other.b
  );
}

/** Halfway between its two points. */
export function middleOf({ points }: Clash): Vec3 {
  return lerp(...points, 0.5);
}
