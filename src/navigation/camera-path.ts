import { boxAround, gap, isEmpty, type Box } from '../geometry/box';
import { mix } from '../geometry/easing';
import { addScaled, clamp, distance, dot, lerp, scale, subtract, type Vec3 } from '../geometry/vec3';
import { eyeOf, targetOf, type Pose } from './pose';
import type { Shot } from './shot';
import { levelTurn, type Turn } from './turn';

/** A way between two shots, on which the picture changes at an even rate. */
export interface CameraPath {
  /** How much the picture changes. About 1 for a zoom by three, a pan of one view or a tenth of a turn. */
  readonly length: number;
  readonly at: (fraction: number) => Shot;
}

/** What a path needs to know of the model. */
export interface Surroundings {
  readonly upward: Vec3;
  readonly bounds: Box;
  /** Whether nothing stands between two points. */
  readonly isClear: (from: Vec3, to: Vec3) => boolean;
}

interface Route {
  readonly length: number;
  readonly at: (fraction: number) => Pose;
}

/** A turn counts as a pan of this many ranges for each radian. */
const TURN_AS_PAN = 0.3;
/** Within the model, a move of up to this many ranges is walked. Further, it is better seen from outside. */
const LONGEST_WALK = 8;
/** Closing in by so much along a straight line, while turning, would lose the detail from view. */
const DEEP_ZOOM = 10;

export function pathBetween(from: Shot, to: Shot, { upward, bounds, isClear }: Surroundings): CameraPath {
  const turn = levelTurn(from.pose, to.pose, upward);
  const route = isWalk(from, to, bounds)
    ? walk(from.pose, to.pose, turn, isClear(eyeOf(from.pose), eyeOf(to.pose)))
    : flyOver(from.pose, to.pose, turn);
  const changesProjection = from.orthographic !== to.orthographic;
  return {
    length: Math.hypot(route.length, 2 * Math.log(to.fov / from.fov), changesProjection ? 0.5 : 0),
    at(fraction) {
      if (fraction <= 0 || fraction >= 1) return fraction <= 0 ? from : to;
      return {
        pose: route.at(fraction),
        fov: mix(from.fov, to.fov, fraction),
        orthographic: from.orthographic && to.orthographic,
        flatness: changesProjection ? mix(Number(from.orthographic), Number(to.orthographic), fraction) : 0,
      };
    },
  };
}

function isWalk(from: Shot, to: Shot, bounds: Box): boolean {
  const isWithin = ({ pose, orthographic }: Shot): boolean =>
    !orthographic && !isEmpty(bounds) && gap(bounds, boxAround(eyeOf(pose), 0)) === 0;
  const reach = LONGEST_WALK * Math.max(from.pose.offset[2], to.pose.offset[2]);
  return isWithin(from) && isWithin(to) && distance(eyeOf(from.pose), eyeOf(to.pose)) <= reach;
}

/**
 * Draws back, crosses and closes in: the shortest way when distances are counted in views (van Wijk and Nuij's
 * smooth zooming and panning). The turn goes with the crossing, so it is made from afar and not through the model.
 */
function flyOver(from: Pose, to: Pose, turn: Turn): Route {
  const [start, end] = [targetOf(from), targetOf(to)];
  const [first, last] = [from.offset[2], to.offset[2]];
  const widest = Math.max(first, last);
  // The least span keeps a plain zoom from dividing by zero.
  const span = 2 * Math.hypot(distance(start, end), TURN_AS_PAN * turn.angle * widest, 1e-6 * widest);
  // The way is a half circle over (position, range). These are the hyperbolic angles of its ends.
  const begin = Math.asinh((first ** 2 - last ** 2 - span ** 2) / (2 * first * span));
  const finish = Math.asinh((first ** 2 - last ** 2 + span ** 2) / (2 * last * span));
  const crossedAt = (angle: number): number => (first * Math.sinh(angle - begin)) / (span * Math.cosh(angle));
  // The turn gets time of its own. Between two deep zooms it would otherwise be whipped through at the top.
  const lengthTo = (angle: number): number => angle - begin + turn.angle * crossedAt(angle);
  const length = lengthTo(finish);
  return {
    length,
    at(fraction) {
      const angle = solve(lengthTo, fraction * length, begin, finish);
      const crossed = crossedAt(angle);
      const range = (first * Math.cosh(begin)) / Math.cosh(angle);
      return { ...turn.at(crossed), pivot: lerp(start, end, crossed), offset: [0, 0, range] };
    },
  };
}

/** Where a rising function reaches a value, by halving. */
function solve(rising: (x: number) => number, value: number, low: number, high: number): number {
  for (let step = 0; step < 40; step++) {
    const middle = (low + high) / 2;
    if (rising(middle) < value) low = middle;
    else high = middle;
  }
  return low;
}

/**
 * Never draws back, which would go through a wall. The eye goes straight if the way is clear. If not, it swings
 * about the point of the line of sight that has least far to go, such as a valve that both views look at.
 */
function walk(from: Pose, to: Pose, turn: Turn, isClear: boolean): Route {
  const [first, last] = [from.offset[2], to.offset[2]];
  const step = subtract(eyeOf(to), eyeOf(from));
  const swing = subtract(scale(to.forward, last), scale(from.forward, first));
  const zoom = Math.log(last / first);
  const isStraight = isClear && Math.abs(zoom) < Math.log(DEEP_ZOOM);
  const depth = isStraight ? 0 : clamp(-dot(step, swing) / (dot(swing, swing) || 1), 0, 1);
  const [start, end] = [from, to].map((pose) => lerp(eyeOf(pose), targetOf(pose), depth));
  const zooms = Math.abs(zoom) > 1e-6;
  const meanRange = zooms ? (last - first) / zoom : first;
  return {
    length: Math.hypot(distance(start, end) / meanRange, turn.angle, depth * zoom),
    at(fraction) {
      const attitude = turn.at(fraction);
      const range = first * Math.exp(zoom * fraction);
      // Closing in, the steps shrink with the range.
      const gone = zooms ? (range - first) / (last - first) : fraction;
      const pivot = addScaled(lerp(start, end, gone), attitude.forward, (1 - depth) * range);
      return { ...attitude, pivot, offset: [0, 0, range] };
    },
  };
}
