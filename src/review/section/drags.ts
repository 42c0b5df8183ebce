import { DEGREE } from '../../geometry/angles';
import { corners, diagonal, type Box } from '../../geometry/box';
import { addScaled, clamp, cross, dot, length, normalize, subtract, type Vec3 } from '../../geometry/vec3';
import {
  fromBasis,
  pixelSizeAt,
  depthOf,
  rayThrough,
  type ScreenPoint,
  type View,
} from '../../geometry/view';
import { withSideMoved } from './boxes';
import { HANDLE_LENGTHS, turned, type Handle } from './handles';
import { crossPlane, reachAlong, squared, towardViewer } from './planes';
import type { SectionSnapshot } from './section-state';

/** A drag as it began. Each step is worked out from here, so that no error builds up. */
export interface Drag {
  readonly handle: Handle;
  readonly section: SectionSnapshot;
  /** Of all that may be drawn. Nothing is dragged far beyond it. */
  readonly bounds: Box;
}

/** From the press to where the pointer is now, in render pixels. */
export interface Stroke {
  readonly view: View;
  readonly from: ScreenPoint;
  readonly to: ScreenPoint;
}

/** Below this sine an arrow is seen end on, or an arc edge on, and following the pointer would be wild. */
const FORESHORTENED = 0.25;
/** A tilt goes in whole degrees, and falls onto an axis from this near. */
const AXIS_PULL = 2.5 * DEGREE;
/** A box's side goes this share of the model's diagonal beyond it, so that it can be drawn clear. */
const OVERSHOOT = 0.02;
/** The thinnest that a drag makes a box, as a share of what it was. */
const THINNEST = 1e-3;

/** The section after a stroke. Null while the pointer is beyond the horizon of the handle's line or plane. */
export function dragged({ handle, section, bounds }: Drag, stroke: Stroke): SectionSnapshot | null {
  const { anchor, axis } = handle;
  const amount = handle.kind === 'tilt' ? turnOf(handle, stroke) : slideOf(handle, stroke);
  if (amount === null) return null;
  const { min, max } = reachAlong(
    axis,
    corners(bounds).map((corner) => subtract(corner, anchor)),
  );
  if (handle.kind === 'side') {
    const box = section.box!;
    const most = Math.max(0, max + OVERSHOOT * diagonal(bounds));
    const distance = clamp(amount, box.size[handle.side] * (THINNEST - 1), most);
    return { ...section, box: withSideMoved(box, handle.side, axis, distance) };
  }
  const plane = section.planes[handle.plane];
  const changes =
    handle.kind === 'move'
      ? { point: addScaled(anchor, axis, clamp(amount, Math.min(0, min), Math.max(0, max))) }
      : {
          point: anchor,
          normal: squared(turned(plane.normal, axis, Math.round(amount / DEGREE) * DEGREE), AXIS_PULL),
        };
  return { ...section, planes: section.planes.with(handle.plane, { ...plane, ...changes }) };
}

/** How far along its axis. An arrow that points at the viewer is pushed away by a drag upward. */
function slideOf({ anchor, axis }: Handle, stroke: Stroke): number | null {
  const { view, from, to } = stroke;
  const toViewer = towardViewer(view, anchor);
  const facing = addScaled(toViewer, axis, -dot(toViewer, axis));
  if (length(facing) < FORESHORTENED)
    return (to.y - from.y) * pixelSizeAt(view, depthOf(view, anchor)) * Math.sign(dot(axis, toViewer));
  const ends = endsOn(stroke, anchor, facing);
  return ends && dot(subtract(ends[1], ends[0]), axis);
}

/** In radians about its axis. An arc that is seen edge on rolls like a wheel under the pointer. */
function turnOf({ anchor, axis, arm }: Handle & { kind: 'tilt' }, stroke: Stroke): number | null {
  const { view, from, to } = stroke;
  const toViewer = towardViewer(view, anchor);
  if (Math.abs(dot(axis, toViewer)) < FORESHORTENED) {
    const rolled = dot(fromBasis(view, [to.x - from.x, from.y - to.y, 0]), normalize(cross(axis, toViewer)));
    return (dot(arm, toViewer) < 0 ? -rolled : rolled) / (HANDLE_LENGTHS.tilt * view.pixelRatio);
  }
  const ends = endsOn(stroke, anchor, axis);
  return ends && Math.atan2(dot(cross(ends[0], ends[1]), axis), dot(ends[0], ends[1]));
}

/** Where a stroke begins and ends on a plane, as offsets from the plane's point. */
function endsOn({ view, from, to }: Stroke, point: Vec3, normal: Vec3): [Vec3, Vec3] | null {
  const [start, end] = [from, to].map((at) => crossPlane(rayThrough(view, at), point, normal));
  return start && end && [subtract(start, point), subtract(end, point)];
}
