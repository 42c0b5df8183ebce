import { AXES, ORIGIN, addScaled, dot, length, normalize, subtract, type Vec3 } from '../../../geometry/vec3';
import { RECORD } from '../../../model/drawing/drawing';
import type { Look } from '../draw/looks';
import { axesAlong, normalOf } from '../draw/object-axes';
import type { Pen } from '../draw/pen';
import { NO_CONTROLS, writeSpline } from '../draw/splines';
import type { DxfRecord } from '../groups/fields';
import { drawArrowhead, type Arrowhead } from './arrowheads';
import { DimensionStyle } from './dimension-style';

export interface LeaderLine {
  /** From the tip of the arrow. */
  readonly points: readonly Vec3[];
  readonly normal: Vec3;
  /** For a curved one, the direction in which it arrives; null for a straight one. */
  readonly arrival: Vec3 | null;
  readonly look: Look;
  readonly arrowhead: Arrowhead | null;
}

const TEXT_ANNOTATION = 0;

export function drawLeaderLine(pen: Pen, { points, normal, arrival, look, arrowhead }: LeaderLine): void {
  if (points.length < 2) return;
  const leaving = subtract(points[1], points[0]);
  // An arrowhead that is longer than the first stretch is left out.
  const hasArrowhead = arrowhead !== null && length(leaving) > arrowhead.size;
  if (arrival) {
    // A curve starts behind the usual arrowhead, so as to leave along it.
    const start =
      hasArrowhead && arrowhead.name === ''
        ? addScaled(points[0], normalize(leaving), arrowhead.size)
        : points[0];
    const curve = {
      ...NO_CONTROLS,
      fits: [start, ...points.slice(1)],
      tangents: [leaving, arrival] as const,
    };
    pen.useLayout();
    writeSpline(pen.path, curve, (point) => pen.project(point));
  } else pen.wire(points);
  pen.add(RECORD.stroke, look);
  if (hasArrowhead) drawArrowhead(pen, arrowhead, axesAlong(leaving, normal, points[0]), ORIGIN, Math.PI);
}

/** Its text is an entity of its own. */
export function drawLeader(leader: DxfRecord, pen: Pen): void {
  const style = new DimensionStyle(leader, pen);
  const points = leader.points(10);
  if (points.length < 2) return pen.omit('that is not well formed');
  const look = leader.has(62) || leader.has(420) ? pen.look : style.look('DIMCLRD');
  const [before, last] = points.slice(-2);
  const arriving = subtract(last, before);
  drawLeaderLine(pen, {
    points,
    normal: normalOf(leader),
    arrival: leader.number(72) === 1 ? arriving : null,
    look,
    arrowhead: leader.number(71, 1)
      ? { name: style.arrowhead('leader'), size: style.size('DIMASZ'), look }
      : null,
  });

  const textWidth = leader.number(41);
  if (style.number('DIMTAD') && leader.number(73, 3) === TEXT_ANNOTATION && textWidth > 0) {
    const level = normalize(leader.point(211, AXES[0]));
    const reach = (textWidth + Math.abs(style.size('DIMGAP'))) * (dot(arriving, level) < 0 ? -1 : 1);
    pen.wire([last, addScaled(last, level, reach)]);
    pen.add(RECORD.stroke, look);
  }
  pen.describe(() => [leader.has(3) && ['Style', leader.text(3)]]);
}
