import { TURN } from '../../../geometry/angles';
import { chordsInCircle, MESH_QUALITY } from '../../../geometry/brep/quality';
import {
  add,
  addScaled,
  cross,
  dot,
  length,
  normalize,
  scale,
  subtract,
  type Vec3,
} from '../../../geometry/vec3';

/** The furthest that a chord strays from an arc, in metres. */
const DEFLECTION = 0.003;
/** Bounds the chords of a curve that is kilometres across. */
const MOST_CHORDS = 720;
/** However shallow an arc is, this many keep 96% of the area under it. */
const FEWEST_CHORDS = 5;

/** An ellipse's centre, and the vectors from that to its points at 0 and at a quarter turn. */
export interface Ellipse {
  readonly centre: Vec3;
  readonly x: Vec3;
  readonly y: Vec3;
}

/** Radians in one unit of these angles. Some files state radians, or nothing, and then give degrees. */
export function angleUnitOf(angles: readonly number[], statedRadians: number): number {
  return angles.some((angle) => Math.abs(angle) * statedRadians > 2 * TURN) ? TURN / 360 : statedRadians;
}

/** `radius` is in metres. */
export function chordsOfArc(radius: number, sweep: number): number {
  const inTurn = chordsInCircle(radius, { ...MESH_QUALITY, deflection: DEFLECTION });
  return Math.max(FEWEST_CHORDS, Math.min(MOST_CHORDS, Math.ceil((inTurn * Math.abs(sweep)) / TURN - 1e-6)));
}

/** Both ends are included. */
export function arcPoints({ centre, x, y }: Ellipse, from: number, sweep: number, metres: number): Vec3[] {
  const chords = chordsOfArc(Math.max(length(x), length(y)) * metres, sweep);
  const points: Vec3[] = [];
  for (let at = 0; at <= chords; at++) {
    const angle = from + (sweep * at) / chords;
    points.push(addScaled(addScaled(centre, x, Math.cos(angle)), y, Math.sin(angle)));
  }
  return points;
}

/** Three points in a line give that line. */
export function arcThrough(start: Vec3, middle: Vec3, end: Vec3, metres: number): Vec3[] {
  const [a, b] = [subtract(middle, start), subtract(end, start)];
  const normal = cross(a, b);
  if (length(normal) <= 1e-9 * dot(a, a)) return [start, middle, end];
  const toCentre = scale(
    add(scale(cross(normal, a), dot(b, b)), scale(cross(b, normal), dot(a, a))),
    1 / (2 * dot(normal, normal)),
  );
  const x = scale(toCentre, -1);
  const y = cross(normalize(normal), x);
  const toEnd = subtract(b, toCentre);
  const sweep = (Math.atan2(dot(toEnd, y), dot(toEnd, x)) + TURN) % TURN;
  return arcPoints({ centre: add(start, toCentre), x, y }, 0, sweep, metres);
}

/** The arc that rounds a corner between two straight sides. */
export function roundCorner(before: Vec3, corner: Vec3, after: Vec3, radius: number, metres: number): Vec3[] {
  const [back, on] = [normalize(subtract(before, corner)), normalize(subtract(after, corner))];
  const half = Math.acos(dot(back, on)) / 2;
  if (!(radius > 0 && half > 0 && half < Math.PI / 2 - 1e-6)) return [corner];
  const reach = radius / Math.tan(half);
  const middle = addScaled(corner, normalize(add(back, on)), radius / Math.sin(half) - radius);
  return arcThrough(addScaled(corner, back, reach), middle, addScaled(corner, on, reach), metres);
}
