import { closestToRay } from '../../geometry/closest-point';
import { distanceAlong, pointAlong, type Ray } from '../../geometry/ray';
import { addScaled, cross, dot, length, normalize, scale, add, type Vec3 } from '../../geometry/vec3';
import { depthOf, pixelSizeAt, project, rayThrough, type View } from '../../geometry/view';
import { crossPlane, directionsIn, towardViewer } from './planes';
import type { CutBox, CutPlane, SectionSnapshot } from './section-state';

/** Something to drag. It has the same size on screen at any distance. */
export type Handle = {
  /** The same from one view to the next. */
  readonly key: string;
  readonly anchor: Vec3;
  /** What it slides along, or turns about. */
  readonly axis: Vec3;
} & (
  | { readonly kind: 'move'; readonly plane: number }
  /** `arm` points from the anchor to the middle of its arc. */
  | { readonly kind: 'tilt'; readonly plane: number; readonly arm: Vec3 }
  /** `side` is the number of the box's axis. */
  | { readonly kind: 'side'; readonly side: number }
);

/** From the anchor to the tip of an arrow, or to an arc, in CSS pixels. */
export const HANDLE_LENGTHS = { move: 72, tilt: 66, side: 36 } as const;
/** To either side of its arm, in radians. It stays clear of the arrows of planes on other axes. */
const ARC_REACH = 0.3;
/** The least that its knob stands off from the arrow, in CSS pixels. */
const ARC_ROOM = 12;
/** A plane's handles keep this many CSS pixels from the edge of the view. */
const EDGE_ROOM = 24;

/**
 * Only the active plane can be tilted, or planes through one point would have a tangle of arcs. While it `isHeld`, its
 * handles stay with the pointer, even out of the view.
 */
export function handlesOf(
  section: SectionSnapshot,
  activePlane: number,
  view: View,
  up: Vec3,
  isHeld = false,
): Handle[] {
  const ofPlanes = section.planes.flatMap((plane, index): Handle[] => {
    if (!plane.isOn) return [];
    const anchor = isHeld && index === activePlane ? plane.point : anchorInView(plane, view);
    const move: Handle = { key: `move ${index}`, kind: 'move', plane: index, anchor, axis: plane.normal };
    if (index !== activePlane) return [move];
    return [move, ...arcsOf(plane, index, anchor, view, up)];
  });
  return [...ofPlanes, ...(section.box?.isOn ? sidesOf(section.box) : [])].filter(({ anchor }) =>
    project(view, anchor),
  );
}

/** One on each side of the arrow; or, around an arrow that is seen end on, toward the top right. */
function arcsOf(plane: CutPlane, index: number, anchor: Vec3, view: View, up: Vec3): Handle[] {
  const beside = cross(towardViewer(view, anchor), plane.normal);
  const isEndOn = length(beside) < 0.3;
  return directionsIn(plane, up).flatMap((axis, at): Handle[] => {
    const [aside, toward] = [
      cross(axis, plane.normal),
      isEndOn ? add(view.up, view.right) : scale(beside, at ? -1 : 1),
    ];
    const arm = normalize(addScaled(plane.normal, aside, dot(aside, toward) < 0 ? -1 : 1));
    // From the side, one arc lies edge on along the arrow, and would take its drags. An orbit brings it back.
    if (!isEndOn && Math.abs(dot(arm, normalize(beside))) * HANDLE_LENGTHS.tilt < ARC_ROOM) return [];
    return [{ key: `tilt ${index} ${at}`, kind: 'tilt', plane: index, anchor, axis, arm }];
  });
}

function sidesOf({ centre, axes, size }: CutBox): Handle[] {
  return axes.flatMap((along, side) =>
    [1, -1].map((sign): Handle => {
      const axis = scale(along, sign);
      return {
        key: `side ${side} ${sign}`,
        kind: 'side',
        side,
        axis,
        anchor: addScaled(centre, axis, size[side] / 2),
      };
    }),
  );
}

/** The plane's own point, or, when a close view has left that behind, its point in the middle of the view. */
function anchorInView({ point, normal }: CutPlane, view: View): Vec3 {
  const [at, room] = [project(view, point), EDGE_ROOM * view.pixelRatio];
  if (at && Math.min(at.x, at.y, view.width - at.x, view.height - at.y) >= room) return point;
  const ray = rayThrough(view, { x: view.width / 2, y: view.height / 2 });
  const isEdgeOn = Math.abs(dot(normal, towardViewer(view, point))) < 0.05;
  return (!isEdgeOn && crossPlane(ray, point, normal)) || point;
}

export function turned(direction: Vec3, axis: Vec3, angle: number): Vec3 {
  return addScaled(scale(direction, Math.cos(angle)), cross(axis, direction), Math.sin(angle));
}

/** Points of the circle about an axis, from `reach` radians before a radius to as far after it. */
export function arcAbout(axis: Vec3, radius: Vec3, reach: number, steps: number): Vec3[] {
  return Array.from({ length: steps + 1 }, (_, at) => turned(radius, axis, reach * ((2 * at) / steps - 1)));
}

/** The line that a handle is drawn along, as offsets from its anchor in CSS pixels. */
export function spineOf(handle: Handle): Vec3[] {
  const pixels = HANDLE_LENGTHS[handle.kind];
  return handle.kind === 'tilt'
    ? arcAbout(handle.axis, scale(handle.arm, pixels), ARC_REACH, 6)
    : [[0, 0, 0], scale(handle.axis, pixels)];
}

/** The length that a CSS pixel covers at a point. */
export function cssPixelAt(view: View, point: Vec3): number {
  return view.pixelRatio * pixelSizeAt(view, depthOf(view, point));
}

export interface HandleHit {
  readonly handle: Handle;
  /** On the ray, beside the handle. */
  readonly point: Vec3;
  readonly distance: number;
}

/** The handle that a ray passes closest to, within `reach` CSS pixels. Of two in line, the nearer. */
export function handleAt(handles: readonly Handle[], view: View, ray: Ray, reach: number): HandleHit | null {
  const hits = handles.flatMap((handle) => {
    const pixel = cssPixelAt(view, handle.anchor);
    const spine = spineOf(handle).map((offset) => addScaled(handle.anchor, offset, pixel));
    const { point, gap } = closestToRay(spine, ray);
    const distance = distanceAlong(ray, point);
    const miss = gap / pixel;
    return miss <= reach && distance > 0 ? { handle, point: pointAlong(ray, distance), distance, miss } : [];
  });
  return (
    hits.sort((a, b) => Math.round(a.miss / 2) - Math.round(b.miss / 2) || a.distance - b.distance)[0] ?? null
  );
}
