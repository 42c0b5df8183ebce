import { IDENTITY } from '../../geometry/affine';
import { pointsOf } from '../../geometry/analytic/curve';
import type { Corners } from '../../geometry/closest-point';
import { AXES, scale, type Vec3 } from '../../geometry/vec3';
import type { Rgba } from '../../model/material';
import { boundsOf, type Model } from '../../model/model';
import { ownerOf } from '../../model/tree';
import { cage } from '../../render/cage';
import type { Pen, Segment } from '../../render/line-list';
import { drawnPoint } from '../../review/measure/describe';
import type { Reading, Stroke } from '../../review/measure/readings/reading';
import { outlineOf } from '../../review/measure/shapes/outline';
import type { Target } from '../../review/measure/target';

type Theme = 'light' | 'dark';

/** `mark` is like neither the selection's blue nor the pivot's orange. A line lies on a wider one of `halo`, to show on any part. */
export const MARK_COLORS: Record<Theme, Record<'mark' | 'halo' | 'x' | 'y' | 'z', Rgba>> = {
  light: {
    mark: [0.69, 0.05, 0.5, 1],
    halo: [1, 1, 1, 0.75],
    x: [0.82, 0.16, 0.14, 1],
    y: [0.1, 0.53, 0.2, 1],
    z: [0.13, 0.4, 0.9, 1],
  },
  dark: {
    mark: [1, 0.5, 0.82, 1],
    halo: [0.08, 0.08, 0.1, 0.75],
    x: [1, 0.48, 0.44, 1],
    y: [0.4, 0.85, 0.47, 1],
    z: [0.48, 0.68, 1, 1],
  },
};

/** In CSS pixels. */
export const WIDTHS: Record<Stroke['role'] | 'picked', number> = {
  main: 2,
  guide: 1,
  x: 1.25,
  y: 1.25,
  z: 1.25,
  picked: 3,
};
const HALO = 2;
/** In render pixels: the arms of the cross at each end. */
const TICK = 3;

export function isLeg({ role }: Stroke): boolean {
  return role !== 'main' && role !== 'guide';
}

function polyline(points: Corners, pen: Pen): Segment[] {
  return points.slice(1).map((point, at) => ({ from: { point: points[at] }, to: { point }, pen }));
}

function withHalo(segments: readonly Segment[], theme: Theme): Segment[] {
  const color = MARK_COLORS[theme].halo;
  return [
    ...segments.map((each) => ({ ...each, pen: { ...each.pen, color, width: each.pen.width + HALO } })),
    ...segments,
  ];
}

export function figureMarks(
  drawn: Model,
  { strokes, ends }: Pick<Reading, 'strokes' | 'ends'>,
  withLegs: boolean,
  theme: Theme,
): Segment[] {
  const colors = MARK_COLORS[theme];
  const penFor = (role: Stroke['role']): Pen => ({
    color: role === 'main' || role === 'guide' ? colors.mark : colors[role],
    width: WIDTHS[role],
    isOnTop: true,
  });
  const cross = (point: Vec3): Segment[] =>
    AXES.map((axis) => ({
      from: { point, nudge: scale(axis, -TICK) },
      to: { point, nudge: scale(axis, TICK) },
      pen: penFor('guide'),
    }));
  // The parts of a distance are those of the assembled model, and would not be along the axes in an exploded one.
  const lines = strokes
    .filter((stroke) => !isLeg(stroke) || (withLegs && !drawn.explosion))
    .flatMap(({ role, points }) =>
      polyline(
        points.map((point) => drawnPoint(drawn, point)),
        penFor(role),
      ),
    );
  return withHalo([...lines, ...ends.flatMap((end) => cross(drawnPoint(drawn, end)))], theme);
}

/** The edge, the outline of the face or the box of the part that has been picked, or would be. */
export function pickMarks(
  drawn: Model,
  { snap, owner, curve, face, onCut }: Target,
  theme: Theme,
): Segment[] {
  const pen: Pen = {
    color: MARK_COLORS[theme].mark,
    width: snap === 'edge' ? WIDTHS.picked : WIDTHS.main,
    lift: 3,
  };
  if (snap === 'part')
    return cage({ box: boundsOf(drawn, ownerOf(drawn, owner)), frame: IDENTITY }, { ...pen, isOnTop: true });
  const moved = (points: Corners): Corners => points.map((point) => drawnPoint(drawn, { point, owner }));
  if (curve) return polyline(moved(pointsOf(curve)), { ...pen, isOnTop: true });
  // Much of the face may be cut away, where its outline would float.
  if (onCut) return [];
  const whole = face?.shapes.faceAt(face.triangle);
  if (!face || !whole || whole.isPartial) return [];
  return outlineOf(face.shapes.definition.mesh, whole.triangles).flatMap((side) =>
    polyline(moved(face.shapes.side(side)), pen),
  );
}
