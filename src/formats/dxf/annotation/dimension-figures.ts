import { IDENTITY, inverse, transformPoint, type Affine } from '../../../geometry/affine';
import { DEGREE } from '../../../geometry/angles';
import { addScaled, cross, distance, dot, lerp, subtract, type Vec3 } from '../../../geometry/vec3';
import { sweepBetween } from '../draw/basic-shapes';
import type { Fields } from '../groups/fields';

export type Stretch = readonly [from: Vec3, to: Vec3];

/** What a dimension measures, and where its parts go, in its own plane. */
export interface Figure {
  readonly kind: (typeof KINDS)[number];
  /** A length, or an angle in degrees. */
  readonly value: number;
  /** From what is measured to the dimension line. */
  readonly extensions: readonly Stretch[];
  /** The ends of the dimension line. */
  readonly ends: Stretch;
  /** If that is an arc, which goes anticlockwise. */
  readonly arc?: {
    readonly centre: Vec3;
    readonly radius: number;
    readonly from: number;
    readonly sweep: number;
  };
}

/** By the lowest bits of group 70. */
const KINDS = ['Linear', 'Aligned', 'Angular', 'Diameter', 'Radius', 'Angular', 'Ordinate'] as const;
const BETWEEN_LINES = 2;
const MEASURES_X = 64;

export function polar(angle: number): Vec3 {
  return [Math.cos(angle), Math.sin(angle), 0];
}

export function headingOf([from, to]: Stretch): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

/** Null for a kind that DXF does not define. */
export function figureOf(dimension: Fields, axes: Affine): Figure | null {
  const flags = dimension.number(70);
  const kind = KINDS[flags & 15] as Figure['kind'] | undefined;
  const toPlane = axes === IDENTITY ? axes : inverse(axes);
  const [anchor, first, second, third] = [10, 13, 14, 15].map((code): Vec3 => {
    const [x, y] = transformPoint(toPlane, dimension.point(code));
    return [x, y, 0];
  });
  switch (kind) {
    case 'Linear':
    case 'Aligned': {
      const along = polar(kind === 'Linear' ? dimension.number(50) * DEGREE : headingOf([first, second]));
      const [from, to] = [first, second].map((point) =>
        addScaled(anchor, along, dot(subtract(point, anchor), along)),
      );
      return {
        kind,
        value: distance(from, to),
        ends: [from, to],
        extensions: [
          [first, from],
          [second, to],
        ],
      };
    }
    case 'Diameter':
    case 'Radius':
      return { kind, value: distance(anchor, third), ends: [anchor, third], extensions: [] };
    case 'Ordinate': {
      const axis = flags & MEASURES_X ? 0 : 1;
      return {
        kind,
        value: Math.abs(first[axis] - anchor[axis]),
        ends: [first, second],
        extensions: jogged(first, second, axis),
      };
    }
    case 'Angular':
      if ((flags & 15) !== BETWEEN_LINES)
        return angular(
          third,
          [
            [first, first],
            [second, second],
          ],
          anchor,
          false,
        );
      return betweenLines([first, second], [third, anchor], [dimension.number(16), dimension.number(26), 0]);
    default:
      return null;
  }
}

/** An ordinate's line leaves at right angles to the axis that it measures, and steps aside to reach its text. */
function jogged(feature: Vec3, end: Vec3, axis: number): Stretch[] {
  const level = (beside: Vec3, share: number): Vec3 => {
    const [x, y] = lerp(feature, end, share);
    return axis === 0 ? [beside[0], y, 0] : [x, beside[1], 0];
  };
  const [early, late] = [level(feature, 1 / 3), level(end, 2 / 3)];
  return [
    [feature, early],
    [early, late],
    [late, end],
  ];
}

function betweenLines(one: Stretch, other: Stretch, onArc: Vec3): Figure | null {
  const [a, b] = [subtract(one[1], one[0]), subtract(other[1], other[0])];
  const share = cross(subtract(other[0], one[0]), b)[2] / cross(a, b)[2];
  return Number.isFinite(share) ? angular(addScaled(one[0], a, share), [one, other], onArc, true) : null;
}

/** The angle that holds `onArc`: one of four where two lines cross, or one of two between two rays. */
function angular(centre: Vec3, sides: readonly Stretch[], onArc: Vec3, areLines: boolean): Figure {
  const [radius, inside] = [distance(centre, onArc), headingOf([centre, onArc])];
  const rays = sides
    .flatMap((side) => {
      const angles = areLines ? [headingOf(side), headingOf(side) + Math.PI] : [headingOf([centre, side[0]])];
      return angles.map((angle) => ({ side, angle, past: sweepBetween(inside, angle) }));
    })
    .sort((a, b) => a.past - b.past);
  const [start, end] = [rays[rays.length - 1], rays[0]];
  const sweep = sweepBetween(start.angle, end.angle);
  const extensions = [start, end].map(({ side, angle }): Stretch => {
    const tip = addScaled(centre, polar(angle), radius);
    const isOnSide = dot(subtract(side[0], tip), subtract(side[1], tip)) < 0;
    return [isOnSide ? tip : side[distance(side[0], tip) < distance(side[1], tip) ? 0 : 1], tip];
  });
  const arc = { centre, radius, from: start.angle, sweep };
  return {
    kind: 'Angular',
    value: sweep / DEGREE,
    extensions,
    ends: [extensions[0][1], extensions[1][1]],
    arc,
  };
}
