import { isEmpty, type Box } from '../../geometry/box';
import { add, addScaled, perpendicular, scale, type Vec3 } from '../../geometry/vec3';
import type { View } from '../../geometry/view';
import type { Rgba } from '../../model/material';
import type { Workspace } from '../../model/workspace';
import { wireBox } from '../../render/cage';
import type { Pen, Segment } from '../../render/line-list';
import { orientedBoxOf } from '../../review/section/cuts';
import type { Grip } from '../../review/section/grip';
import { arcAbout, HANDLE_LENGTHS, spineOf, type Handle } from '../../review/section/handles';
import { outlineOf, towardViewer } from '../../review/section/planes';
import type { CutPlane, SectionSnapshot } from '../../review/section/section-state';
import type { Wiring } from '../wiring';

/** Apart from the selection's blue and the pivot's orange. `rim` sets a handle off from any part behind it. */
const INKS = {
  light: { line: [0, 0.5, 0.52, 1], held: [0.85, 0.1, 0.5, 1], rim: [1, 1, 1, 1] },
  dark: { line: [0.2, 0.82, 0.8, 1], held: [1, 0.45, 0.72, 1], rim: [0.07, 0.08, 0.1, 1] },
} as const satisfies Record<string, Record<string, Rgba>>;

/** In CSS pixels. */
const [SHAFT_WIDTH, RIM_WIDTH, HEAD_LENGTH, HEAD_RADIUS, KNOB_RADIUS] = [2.5, 2.5, 16, 4.5, 3.5];

/** A line between two offsets from a handle's anchor, in CSS pixels. */
type Stroke = readonly [Vec3, Vec3];

/** What the planes' outlines and sliders span: the model as it is drawn, without any strays. */
export function extentOfModel(workspace: Workspace): Box {
  return workspace.drawn.explosion ? workspace.bounds : workspace.mainBody.bounds;
}

export function sectionMarks(
  wiring: Wiring,
  { planes, box }: SectionSnapshot,
  handles: readonly Handle[],
  grip: Grip,
): Segment[] {
  const [ink, view] = [INKS[wiring.stage.display.get().theme], wiring.navigator.view()];
  const isHeld = ({ key }: Handle): boolean => grip.step !== 'idle' && grip.key === key;
  const turning = grip.step === 'dragging' && grip.drag.handle.kind === 'tilt' ? grip.drag.handle : null;
  // While a plane turns, the whole circle that it turns on takes the place of its arcs.
  const shown = turning ? handles.filter(({ kind }) => kind !== 'tilt') : handles;
  const circle =
    turning && along(arcAbout(turning.axis, scale(turning.arm, HANDLE_LENGTHS.tilt), Math.PI, 48));
  return [
    ...planes.flatMap((plane) => (plane.isOn ? planeOutline(wiring, plane, ink.line) : [])),
    ...(box?.isOn ? outlinePens(ink.line).flatMap((pen) => wireBox(orientedBoxOf(box), pen)) : []),
    ...(circle ? rimmed(view, turning.anchor, circle, ink.held, ink.rim) : []),
    ...shown.flatMap((handle) =>
      rimmed(view, handle.anchor, strokesOf(handle, view), isHeld(handle) ? ink.held : ink.line, ink.rim),
    ),
  ];
}

/** The plane that a click would make. */
export function previewMarks(wiring: Wiring, plane: CutPlane): Segment[] {
  const [{ held, rim }, view] = [INKS[wiring.stage.display.get().theme], wiring.navigator.view()];
  const ring = along(arcAbout(plane.normal, scale(perpendicular(plane.normal), 16), Math.PI, 24));
  return [...planeOutline(wiring, plane, held), ...rimmed(view, plane.point, ring, held, rim)];
}

/** Firm where it is in sight, and faint where parts hide it. */
function outlinePens(color: Rgba): Pen[] {
  return [
    { color, width: 1.5, lift: 1 },
    { color: [color[0], color[1], color[2], 0.25], width: 1, isOnTop: true },
  ];
}

function planeOutline({ workspace, navigator }: Wiring, plane: CutPlane, color: Rgba): Segment[] {
  const extent = extentOfModel(workspace);
  if (isEmpty(extent)) return [];
  const corners = outlineOf(plane, extent, navigator.axes.up);
  return outlinePens(color).flatMap((pen) =>
    along([...corners, corners[0]]).map(([from, to]) => ({ from: { point: from }, to: { point: to }, pen })),
  );
}

function along(points: readonly Vec3[]): Stroke[] {
  return points.slice(1).map((point, at) => [points[at], point]);
}

/** An arrow with a cone for its head, or an arc with a knob. Strokes that lie close together fill them in. */
function strokesOf(handle: Handle, view: View): Stroke[] {
  const [spine, toViewer] = [spineOf(handle), towardViewer(view, handle.anchor)];
  const disc = (middle: Vec3, normal: Vec3, radius: number, apex = middle): Stroke[] => {
    const rim = arcAbout(normal, scale(perpendicular(normal), radius), Math.PI, 16).map((at) =>
      add(middle, at),
    );
    return [...along(rim), ...rim.map((at): Stroke => [at, apex])];
  };
  if (handle.kind === 'tilt')
    return [...along(spine), ...disc(spine[spine.length >> 1], toViewer, KNOB_RADIUS)];
  const [foot, tip] = spine;
  const neck = addScaled(tip, handle.axis, -HEAD_LENGTH);
  return [
    [foot, neck],
    ...disc(foot, toViewer, KNOB_RADIUS / 2),
    ...disc(neck, handle.axis, HEAD_RADIUS, tip),
  ];
}

function rimmed(
  { pixelRatio }: View,
  point: Vec3,
  strokes: readonly Stroke[],
  color: Rgba,
  rim: Rgba,
): Segment[] {
  const pens: Pen[] = [
    { color: rim, width: SHAFT_WIDTH + RIM_WIDTH, isOnTop: true },
    { color, width: SHAFT_WIDTH, isOnTop: true },
  ];
  return pens.flatMap((pen) =>
    strokes.map(([from, to]) => ({
      from: { point, nudge: scale(from, pixelRatio) },
      to: { point, nudge: scale(to, pixelRatio) },
      pen,
    })),
  );
}
