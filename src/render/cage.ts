import { column, transformPoint } from '../geometry/affine';
import { corners, type OrientedBox } from '../geometry/box';
import {
  addScaled,
  cross,
  length,
  lerp,
  normalize,
  ORIGIN,
  perpendicular,
  type Vec3,
} from '../geometry/vec3';
import type { LineEnd, Pen, Segment } from './line-list';

const STAND_OFF_PIXELS = 4;
const BRACKET_SHARE = 0.25;
const AXIS_BITS = [1, 2, 4];

/** Eight corner brackets around a box, standing off by the same few pixels at any distance and scale. */
export function cage({ box, frame }: OrientedBox, pen: Pen): Segment[] {
  const axes = unitAxes([column(frame, 0), column(frame, 1), column(frame, 2)]);
  const ends = corners(box).map((corner, index) => ({
    point: transformPoint(frame, corner),
    nudge: axes.reduce(
      (sum, axis, at) => addScaled(sum, axis, index & AXIS_BITS[at] ? STAND_OFF_PIXELS : -STAND_OFF_PIXELS),
      ORIGIN,
    ),
  }));
  return ends.flatMap((from, index) =>
    AXIS_BITS.map((bit): Segment => {
      const { point, nudge } = ends[index ^ bit];
      const to: LineEnd = {
        point: lerp(from.point, point, BRACKET_SHARE),
        nudge: lerp(from.nudge, nudge, BRACKET_SHARE),
      };
      return { from, to, pen };
    }),
  );
}

/** A part that is scaled flat has lost an axis; the other two say where it was. */
function unitAxes(axes: readonly Vec3[]): Vec3[] {
  return axes.map((axis, at) => {
    const across = cross(axes[(at + 1) % 3], axes[(at + 2) % 3]);
    return normalize([axis, across].find((each) => length(each) > 0) ?? perpendicular(axes[(at + 1) % 3]));
  });
}

/** All twelve edges of a box. */
export function wireBox({ box, frame }: OrientedBox, pen: Pen): Segment[] {
  const ends = corners(box).map((corner): LineEnd => ({ point: transformPoint(frame, corner) }));
  return ends.flatMap((from, index) =>
    AXIS_BITS.filter((bit) => !(index & bit)).map((bit) => ({ from, to: ends[index | bit], pen })),
  );
}
