import { IDENTITY } from '../geometry/affine';
import { BOX_SIZE, type OrientedBox } from '../geometry/box';
import { AXES, scale, type Vec3 } from '../geometry/vec3';
import { extentOf, positionOf, shownAmong } from '../model/extent';
import { edgeSegment, featureOf, type FeatureRef } from '../model/spatial/feature-queries';
import { boundsOf, type Model } from '../model/model';
import { boundsOfAll } from '../model/tree';
import type { Workspace } from '../model/workspace';
import { cage, wireBox } from './cage';
import type { Display } from './display';
import { grid } from './grid';
import type { Pen, Segment } from './line-list';
import { PALETTES } from './palette';

/** From a marker's centre to the tip of an arm, in CSS pixels. */
export const MARKER_REACH = 10;
const SELECTED_MARKER_SCALE = 1.6;
const SELECTED_EDGE_WIDTH = 4;
/** More cages than this would be a blur, so one goes around them all. */
const MOST_CAGES = 1_000;
/** Of more parts than this, the largest get wire boxes. */
const MOST_WIRE_BOXES = 10_000;
/** Fitting a cage to an assembly's own axes visits every vertex, so a larger one is caged along the world's. */
const MOST_FITTED_ROWS = 20_000;

function marker(point: Vec3, pixels: number, pen: Pen): Segment[] {
  return AXES.map((axis) => ({
    from: { point, nudge: scale(axis, -pixels) },
    to: { point, nudge: scale(axis, pixels) },
    pen,
  }));
}

/** The lines that do not depend on the selection: grid, markers and bounds. */
export function sceneLines(workspace: Workspace, display: Display, pixelRatio: number): Segment[] {
  const { drawn: model, visibility } = workspace;
  const palette = PALETTES[display.theme];
  const pen = { color: palette.neutral, width: 1 };
  const markers = workspace.markers.filter((id) => !visibility.isHidden(id));
  const boxed = display.bounds ? largest(workspace, MOST_WIRE_BOXES) : [];
  return [
    ...(display.grid ? grid(workspace.mainBody.bounds, 'xyz'.indexOf(model.upAxis), palette.grid) : []),
    ...markers.flatMap((id) => marker(positionOf(model, id), MARKER_REACH * pixelRatio, pen)),
    ...boxed.flatMap((part) => wireBox(extentOf(model, part), pen)),
  ];
}

/** The size that parts must pass is taken from a sample, since sorting a million would be felt. */
function largest(workspace: Workspace, count: number): number[] {
  const parts = workspace.shownMeshes();
  if (parts.length <= count) return parts;
  const { bounds } = workspace.model.parts;
  const sizeOf = (part: number): number => {
    const at = part * BOX_SIZE;
    return bounds[at + 3] - bounds[at] + bounds[at + 4] - bounds[at + 1] + bounds[at + 5] - bounds[at + 2];
  };
  const step = Math.ceil(parts.length / count);
  const sizes = Float64Array.from({ length: Math.floor(parts.length / step) }, (_, at) =>
    sizeOf(parts[at * step]),
  ).sort();
  const least = sizes.at(-Math.floor(count / step))!;
  const larger = parts.filter((part) => sizeOf(part) > least);
  return larger.length >= count
    ? larger
    : larger.concat(parts.filter((part) => sizeOf(part) === least).slice(0, count - larger.length));
}

function edgeLines(model: Model, feature: FeatureRef, { color }: Pen): Segment[] {
  if (feature.kind !== 'edge') return [];
  const { first, count } = featureOf(model, feature);
  const pen = { color, width: SELECTED_EDGE_WIDTH, lift: SELECTED_EDGE_WIDTH };
  return Array.from({ length: count }, (_, at) => {
    const [from, to] = edgeSegment(model, feature.part, first + at);
    return { from: { point: from }, to: { point: to }, pen };
  });
}

/** A cage around each selected part, and a larger marker on each selected node that has no geometry. */
export function selectionLines(
  { drawn: model, selection, visibility }: Workspace,
  display: Display,
  pixelRatio: number,
): Segment[] {
  const pen = { color: PALETTES[display.theme].selected, width: 2 };
  if (selection.feature)
    return visibility.isHidden(selection.feature.part) ? [] : edgeLines(model, selection.feature, pen);
  const reach = MARKER_REACH * SELECTED_MARKER_SCALE * pixelRatio;
  const { solid, markers } = shownAmong(model, selection.ids, visibility.flags);
  const extentOfOne = (id: number): OrientedBox =>
    model.parts.subtreeEnd[id] - id > MOST_FITTED_ROWS
      ? { box: boundsOf(model, id), frame: IDENTITY }
      : extentOf(model, id);
  const extents =
    solid.length > MOST_CAGES
      ? [{ box: boundsOfAll(model, solid), frame: IDENTITY }]
      : solid.map(extentOfOne);
  return [
    ...extents.flatMap((extent) => cage(extent, pen)),
    ...markers.flatMap((id) => marker(positionOf(model, id), reach, pen)),
  ];
}
