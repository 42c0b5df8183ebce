import { diagonal } from '../../geometry/box';
import { MESH_QUALITY } from '../../geometry/brep/quality';
import { apply2, IDENTITY_2D, scaleOf, type Vec2 } from '../../geometry/flat/affine2';
import { height } from '../../geometry/region';
import { add, lerp, type Vec3 } from '../../geometry/vec3';
import { boundsOf, displacementOf, hasPart, type Model } from '../../model/model';
import { ownerOf } from '../../model/tree';
import { formatScale, type LengthUnit } from '../../model/units';
import type { Workspace } from '../../model/workspace';
import type { Measured } from './evaluate';
import { angleText, lengthText, modelNotation, sheetNotation, valueText, type Notation } from './figures';
import {
  KIND_NAMES,
  type MeasureKind,
  type MeasurementText,
  type SheetAnchor,
  type SheetPlace,
  type StoredMeasurement,
} from './measurement';
import type { Detail, Pinned } from './readings/reading';

/** A measurement in numbers: metres in the assembled model, or a drawing's own units. Angles are radians. */
export interface MeasurementInfo {
  readonly id: number;
  readonly kind: MeasureKind;
  readonly value: number;
  /** `exact` is from true surfaces, or a drawing's own numbers. Null if it can no longer be taken. */
  readonly accuracy: 'exact' | 'mesh' | null;
  /** By name, such as 'X' or 'Radius'. */
  readonly details: Readonly<Record<string, number>>;
  /** What it was taken between. On a sheet, z is 0. */
  readonly points: readonly Vec3[];
  readonly parts: readonly number[];
  readonly sheet: SheetPlace | null;
  readonly remark: string | null;
  readonly problem: string | null;
}

function partsOf(model: Model, stored: StoredMeasurement): number[] {
  const anchors = 'sheet' in stored ? [] : stored.anchors.filter(({ part }) => hasPart(model, part));
  return [...new Set(anchors.map(({ snap, part }) => (snap === 'part' ? part : ownerOf(model, part))))];
}

export function infoOf(model: Model, { stored, reading, value, problem }: Measured): MeasurementInfo {
  return {
    id: stored.id,
    kind: stored.kind,
    value,
    accuracy: reading && (reading.isExact ? 'exact' : 'mesh'),
    details: Object.fromEntries(reading?.details.map((detail) => [detail.name, detail.value]) ?? []),
    points: reading?.ends.map(({ point }) => point) ?? [],
    parts: partsOf(model, stored),
    sheet: 'sheet' in stored ? stored.sheet : null,
    remark: reading?.remark ?? null,
    problem,
  };
}

/** Where a point of a figure is drawn in the 3D view. */
export function drawnPoint(drawn: Model, { point, owner }: Pinned): Vec3 {
  return add(point, displacementOf(drawn, owner));
}

/** Where a point of a figure lies in its layout. */
export function layoutPoint(anchors: readonly SheetAnchor[], { point, owner }: Pinned): Vec2 {
  return apply2(anchors[owner].toLayout ?? IDENTITY_2D, point[0], point[1]);
}

/** A measurement is hidden with its parts, and when something that it was taken from is cut away. */
export function showsInModel(workspace: Workspace, { stored, reading }: Measured): boolean {
  return (
    reading !== null &&
    !('sheet' in stored) &&
    !reading.label.every(({ owner }) => workspace.visibility.isHidden(owner)) &&
    !(reading.picked ?? reading.ends).some((end) => isCutAway(workspace, end))
  );
}

/** A point of a true surface may stand off the mesh that was cut. */
function isCutAway({ section, drawn }: Workspace, end: Pinned): boolean {
  return section.kept.some(
    (half) =>
      height(half, drawnPoint(drawn, end)) < -MESH_QUALITY.deflection * diagonal(boundsOf(drawn, end.owner)),
  );
}

export function notationOf(sheet: SheetPlace | undefined, unit: LengthUnit): Notation {
  return sheet ? sheetNotation(sheet.unit) : modelNotation(unit);
}

export function detailText({ value, isAngle }: Detail, notation: Notation): string {
  return isAngle ? angleText(value) : lengthText(value, notation);
}

export function textOf(workspace: Workspace, measured: Measured, unit: LengthUnit): MeasurementText {
  const { model, drawn } = workspace;
  const { stored, reading, value, problem } = measured;
  const sheet = 'sheet' in stored ? stored.sheet : undefined;
  const [notation, parts] = [notationOf(sheet, unit), partsOf(model, stored)];
  const figure = Number.isFinite(value) ? valueText(stored.kind, value, notation) : 'Unknown';
  const isFromMesh = reading?.isExact === false;
  const [from, to] = showsInModel(workspace, measured)
    ? reading!.label.map((end) => drawnPoint(drawn, end))
    : [];
  const details =
    reading?.details.map((detail): [string, string] => [detail.name, detailText(detail, notation)]) ?? [];
  return {
    id: stored.id,
    kind: stored.kind,
    name: KIND_NAMES[stored.kind],
    text: isFromMesh ? `${figure} (mesh)` : figure,
    figure,
    isFromMesh,
    details: [...details, ...spaceOf(stored)],
    remark: reading?.remark ?? null,
    subject: sheet
      ? `${sheet.drawing} · ${sheet.layout}`
      : parts.map((part) => model.parts.name[part]).join(' to '),
    parts,
    label: from ? lerp(from, to, 0.5) : null,
    problem,
  };
}

function spaceOf(stored: StoredMeasurement): [string, string][] {
  const toLayout = 'sheet' in stored ? stored.anchors[0]?.toLayout : undefined;
  return toLayout ? [['Through a viewport at', formatScale(1 / scaleOf(toLayout))]] : [];
}
