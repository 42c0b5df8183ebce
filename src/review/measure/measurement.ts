import type { Affine2, Vec2 } from '../../geometry/flat/affine2';
import type { Vec3 } from '../../geometry/vec3';

/** `spacing` is axis to axis, `gap` face to face, and `clearance` the least distance between two parts. */
export const MEASURE_KINDS = [
  'distance',
  'length',
  'diameter',
  'radius',
  'spacing',
  'angle',
  'gap',
  'thickness',
  'clearance',
] as const;
export type MeasureKind = (typeof MEASURE_KINDS)[number];

export const KIND_NAMES: Readonly<Record<MeasureKind, string>> = {
  distance: 'Distance',
  length: 'Edge length',
  diameter: 'Diameter',
  radius: 'Radius',
  spacing: 'Hole spacing',
  angle: 'Angle',
  gap: 'Face to face',
  thickness: 'Wall thickness',
  clearance: 'Least distance',
};

/** A `point` is tied to no geometry, and a `part` is the whole of one. */
export const SNAP_KINDS = ['vertex', 'midpoint', 'centre', 'edge', 'face', 'point', 'part'] as const;
export type SnapKind = (typeof SNAP_KINDS)[number];

/** Where a measurement holds on to the model. What is there is looked up afresh, so a number is never out of date. */
export interface Anchor {
  readonly snap: SnapKind;
  readonly part: number;
  /** In the part's own coordinates. For a midpoint or a centre, a point of its edge. */
  readonly at: Vec3;
}

/** Where a measurement holds on to a drawing, in the coordinates of the space that was drawn in. */
export interface SheetAnchor {
  readonly snap: SnapKind;
  readonly at: Vec2;
  readonly line?: readonly [from: Vec2, to: Vec2];
  /** It runs anticlockwise from `start`, through `sweep` radians. */
  readonly arc?: { readonly centre: Vec2; readonly start: Vec2; readonly sweep: number };
  /** For model space that is seen through a viewport. */
  readonly toLayout?: Affine2;
}

export interface SheetPlace {
  readonly drawing: string;
  readonly layout: string;
  /** The drawing's, such as 'millimetre'; null where it does not say. */
  readonly unit: string | null;
}

export interface ModelMeasurement {
  readonly id: number;
  readonly kind: MeasureKind;
  readonly anchors: readonly Anchor[];
  /** As it was taken. It is shown only if what was measured can no longer be found. */
  readonly value: number;
}

export interface SheetMeasurement {
  readonly id: number;
  readonly kind: MeasureKind;
  readonly sheet: SheetPlace;
  readonly anchors: readonly SheetAnchor[];
}

/** What a review stores: plain JSON that never changes. */
export type StoredMeasurement = ModelMeasurement | SheetMeasurement;

/** A measurement in words, for a list, a label or a report. */
export interface MeasurementText {
  readonly id: number;
  readonly kind: MeasureKind;
  /** Such as 'Hole spacing'. */
  readonly name: string;
  /** The number with its unit, such as '⌀10.000 mm'. One that was taken from a mesh ends in '(mesh)'. */
  readonly text: string;
  /** The two halves of that. */
  readonly figure: string;
  readonly isFromMesh: boolean;
  readonly details: readonly (readonly [name: string, text: string])[];
  /** Such as 'They touch or overlap.' */
  readonly remark: string | null;
  /** The names of its parts, or of its drawing and layout. */
  readonly subject: string;
  readonly parts: readonly number[];
  /** Where its label belongs in the 3D view as that is drawn; null if it does not show there. */
  readonly label: Vec3 | null;
  /** Why it can no longer be taken. Its text is then the number as it was. */
  readonly problem: string | null;
}
