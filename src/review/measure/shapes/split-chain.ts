import { angleBetween } from '../../../geometry/analytic/axes';
import { angleAbout, lengthOfPoints, type Arc, type Curve } from '../../../geometry/analytic/curve';
import { fitCircle, turningAxis, type FittedCircle } from '../../../geometry/analytic/fit-circle';
import { awayFromAxis } from '../../../geometry/analytic/surface';
import { TURN } from '../../../geometry/angles';
import { closestToPoint } from '../../../geometry/closest-point';
import { addScaled, distance, subtract, type Vec3 } from '../../../geometry/vec3';
import { mostTurn, type Rounding } from './mesh-walk';

/** A stretch of a chain that is one curve. `links` are the numbers of its links: link n joins points n and n + 1. */
export interface Piece {
  readonly curve: Curve;
  readonly ends: readonly Vec3[];
  readonly links: readonly number[];
}

/** Links that are in line. */
interface Side {
  readonly from: Vec3;
  to: Vec3;
  readonly links: number[];
}

/** A kink under this share of the shorter link may be rounding. */
const LEAST_KINK = 1e-3;
/** A point of an arc may miss it by this share of the bend at a corner. */
const MISS = 0.05;
/** The corner after an arc must miss it by this share, or the curve is only drifting off it, as an ellipse does. */
const CLEAR_MISS = 0.15;
/** A whole circle may miss by this share of its radius, which lets compressed meshes through. */
const RING_MISS = 2e-3;
/** Neighbouring sides of one curve are within this factor in length. */
const LIKE_LENGTH = 3;
const LEAST_CURVE_SIDES = 4;

const lengthOf = ({ from, to }: Side): number => distance(from, to);
const cornersOf = (sides: readonly Side[]): Vec3[] => [sides[0].from, ...sides.map(({ to }) => to)];
const bendAt = (before: Vec3, corner: Vec3, after: Vec3): number =>
  distance(corner, closestToPoint([before, after], corner));
const isLike = (a: Side, b: Side): boolean =>
  Math.abs(Math.log(lengthOf(a) / lengthOf(b))) < Math.log(LIKE_LENGTH);

function startingAt<T>(ring: readonly T[], score: (item: T, at: number) => number): T[] {
  const scores = ring.map(score);
  const first = scores.reduce((best, each, at) => (each > scores[best] ? at : best), 0);
  return [...ring.slice(first), ...ring.slice(0, first)];
}

/** Parts a chain of points without sharp corners into lines, arcs and other curves. A closed one ends with its first point. */
export function splitChain(points: readonly Vec3[], isClosed: boolean, rounding: Rounding): Piece[] {
  let sides = sidesOf(points, isClosed, rounding);
  if (isClosed) {
    const ring = sides.length >= 8 ? circleThrough(sides) : null;
    if (ring && Math.max(ring.radialError, ring.axialError) <= ring.radius * RING_MISS)
      return [pieceOf(sides, { ...arcOf(ring, sides), sweep: TURN }, true)];
    // The longest is the least likely to be in the middle of an arc.
    sides = startingAt(sides, lengthOf);
  }
  const pieces: Piece[] = [];
  let loose: Side[] = [];
  const endLoose = (): void => {
    if (loose.length >= LEAST_CURVE_SIDES) {
      const corners = cornersOf(loose);
      const curve: Curve = { type: 'curve', points: corners, length: lengthOfPoints(corners) };
      pieces.push(pieceOf(loose, curve, isClosed && loose.length === sides.length));
    } else
      for (const side of loose) pieces.push(pieceOf([side], { type: 'line', from: side.from, to: side.to }));
    loose = [];
  };
  for (let first = 0; first < sides.length;) {
    const end = endOfArc(sides, first, rounding);
    const arc = arcOver(sides, first, end);
    if (arc || (loose.length > 0 && !isLike(loose.at(-1)!, sides[first]))) endLoose();
    if (arc) pieces.push(pieceOf(sides.slice(first, end), arc));
    else loose.push(sides[first]);
    first = arc ? end : first + 1;
  }
  endLoose();
  return pieces;
}

function pieceOf(sides: readonly Side[], curve: Curve, isClosed = false): Piece {
  return {
    curve,
    ends: isClosed ? [] : [sides[0].from, sides.at(-1)!.to],
    links: sides.flatMap(({ links }) => links),
  };
}

function sidesOf(points: readonly Vec3[], isClosed: boolean, { noise, doubt }: Rounding): Side[] {
  const links = points.slice(1).map((to, at): Side => ({ from: points[at], to, links: [at] }));
  const turnBefore = ({ from, to }: Side, at: number): number =>
    angleBetween(subtract(to, from), subtract(from, links.at(at - 1)!.from));
  const sides: Side[] = [];
  for (const link of isClosed ? startingAt(links, turnBefore) : links) {
    const last = sides.at(-1);
    const kink =
      last && Math.max(noise, Math.min(doubt, LEAST_KINK * Math.min(lengthOf(last), lengthOf(link))));
    if (last && bendAt(last.from, link.from, link.to) <= kink!) {
      last.to = link.to;
      last.links.push(...link.links);
    } else sides.push(link);
  }
  return sides;
}

/** Null if some side is too long to stand for a piece of it. */
function circleThrough(sides: readonly Side[]): FittedCircle | null {
  const corners = cornersOf(sides);
  const circle = fitCircle(corners, turningAxis(corners));
  const longest = 2 * circle.radius * Math.sin(mostTurn(false) / 2);
  return sides.every((side) => lengthOf(side) <= longest) ? circle : null;
}

function isRound(sides: readonly Side[], { noise, doubt }: Rounding): boolean {
  const circle = circleThrough(sides);
  const bend = sides
    .slice(1)
    .reduce((least, side, at) => Math.min(least, bendAt(sides[at].from, side.from, side.to)), Infinity);
  return (
    !!circle &&
    Math.max(circle.radialError, circle.axialError) <= Math.max(noise, Math.min(doubt, MISS * bend))
  );
}

/** The end of the longest run from `first` that lies on a circle, found by doubling and then halving. */
function endOfArc(sides: readonly Side[], first: number, rounding: Rounding): number {
  let end = first + 2;
  for (let step = 1, isGrowing = true; step >= 1; step *= isGrowing ? 2 : 0.5) {
    if (end + step <= sides.length && isRound(sides.slice(first, end + step), rounding)) end += step;
    else isGrowing = false;
  }
  return end;
}

function arcOver(sides: readonly Side[], first: number, end: number): Arc | null {
  const own = sides.slice(first, end);
  if (own.length < 3) return null;
  // The corners of any symmetric trapezium lie on a circle, so three sides must also be equal.
  if (own.length === 3 && own.some((side) => Math.abs(lengthOf(side) / lengthOf(own[0]) - 1) > MISS))
    return null;
  const circle = circleThrough(own)!;
  const driftsInto = (next: Side | undefined, last: Side, corner: 'from' | 'to'): boolean =>
    !!next &&
    isLike(next, last) &&
    distance(next[corner], onCircle(circle, next[corner])) <
      (CLEAR_MISS * lengthOf(next) ** 2) / circle.radius;
  if (driftsInto(sides[first - 1], own[0], 'from') || driftsInto(sides[end], own.at(-1)!, 'to')) return null;
  return arcOf(circle, own);
}

function onCircle({ centre, axis, radius }: FittedCircle, point: Vec3): Vec3 {
  return addScaled(centre, awayFromAxis({ origin: centre, axis }, point), radius);
}

function arcOf(circle: FittedCircle, sides: readonly Side[]): Arc {
  const { centre, axis, radius } = circle;
  const [from, to] = [sides[0].from, sides.at(-1)!.to].map((end) => onCircle(circle, end));
  return {
    type: 'arc',
    centre,
    axis,
    radius,
    from,
    sweep: angleAbout(axis, subtract(from, centre), subtract(to, centre)),
  };
}
