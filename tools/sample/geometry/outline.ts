import { CrossSection, type Vec2 } from './kernel';

/** A closed polygon, counter-clockwise, in millimetres. */
export type Outline = Vec2[];

export interface EdgeEnd {
  readonly point: Vec2;
  readonly normal: Vec2;
}
export type Edge = readonly [EdgeEnd, EdgeEnd];

/** Above the 22.5° step of the coarsest circle, below the turn at any chamfer. */
const CREASE_COSINE = Math.cos(radians(28));
/** An edge this many times longer than its neighbour is a straight run, not a chord of an arc. */
const STRAIGHT_RUN_RATIO = 2;

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function polar(radius: number, degrees: number): Vec2 {
  return [radius * Math.cos(radians(degrees)), radius * Math.sin(radians(degrees))];
}

/** Angles in degrees that divide a full turn evenly. */
export function evenAngles(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, index) => first + (360 * index) / count);
}

export function circle(radius: number, segments: number, [x, y]: Vec2 = [0, 0]): Outline {
  return arc([x, y], radius, 0, 360, segments).slice(0, -1);
}

/** Includes both ends. Angles are in degrees, and run clockwise when `to` is below `from`. */
export function arc([x, y]: Vec2, radius: number, from: number, to: number, segments: number): Vec2[] {
  return Array.from({ length: segments + 1 }, (_, step) => {
    const [dx, dy] = polar(radius, from + ((to - from) * step) / segments);
    return [x + dx, y + dy];
  });
}

export function rectangle([left, bottom]: Vec2, [right, top]: Vec2): Outline {
  return [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
}

export function roundedRectangle([left, bottom]: Vec2, [right, top]: Vec2, radius: number): Outline {
  return [
    ...arc([right - radius, bottom + radius], radius, -90, 0, 4),
    ...arc([right - radius, top - radius], radius, 0, 90, 4),
    ...arc([left + radius, top - radius], radius, 90, 180, 4),
    ...arc([left + radius, bottom + radius], radius, 180, 270, 4),
  ];
}

/** The outline of a belt around the given outlines. */
export function convexHull(outlines: Outline[]): Outline {
  return CrossSection.hull(outlines).toPolygons()[0];
}

/** The edges of an outline, with outward normals that are smooth along curves and split at corners. */
export function edgesOf(outline: Outline): Edge[] {
  const chords = outline.map((from, index) => chordBetween(from, outline[(index + 1) % outline.length]));
  return chords.map((chord, index) => [
    { point: chord.from, normal: normalAtJoint(chord, chords.at(index - 1)!) },
    { point: chord.to, normal: normalAtJoint(chord, chords[(index + 1) % chords.length]) },
  ]);
}

interface Chord {
  readonly from: Vec2;
  readonly to: Vec2;
  readonly length: number;
  readonly normal: Vec2;
}

function chordBetween(from: Vec2, to: Vec2): Chord {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy);
  return { from, to, length, normal: [dy / length, -dx / length] };
}

function normalAtJoint(own: Chord, neighbour: Chord): Vec2 {
  const [ownX, ownY] = own.normal;
  const [otherX, otherY] = neighbour.normal;
  if (ownX * otherX + ownY * otherY < CREASE_COSINE) return own.normal;
  // Averaging where an arc meets a straight run would make the flat face look curved.
  if (own.length > STRAIGHT_RUN_RATIO * neighbour.length) return own.normal;
  if (neighbour.length > STRAIGHT_RUN_RATIO * own.length) return neighbour.normal;
  const length = Math.hypot(ownX + otherX, ownY + otherY);
  return [(ownX + otherX) / length, (ownY + otherY) / length];
}
