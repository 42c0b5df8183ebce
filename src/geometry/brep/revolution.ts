import { TURN, unwrap } from '../angles';
import { diagonalOfPoints } from '../box';
import { addScaled, cross, distance, dot, length, normalize, subtract, type Vec3 } from '../vec3';
import { pointOn, type Curve } from './curves';
import type { FaceExtent } from './extent';
import { FreeSurface, type Evaluate } from './free-surface';
import { spreadOver } from './spline-basis';
import { pointAt, type Surface } from './surface';
import { breaksOf } from './swept-surfaces';

/** In widths of the face's boundary. A tip further off than this belongs to a slight draft, and not to the face. */
const FURTHEST_TIP = 200;
const onCurve = new Float64Array(6);

/** u is the angle about the axis, and v the curve's parameter. `within` is one that the face is known to have. */
export function revolution(
  curve: Curve,
  origin: Vec3,
  direction: Vec3,
  { boundary, tolerance }: FaceExtent,
  within?: number,
): Surface {
  const axis = normalize(direction);
  const heightOf = (point: Vec3): number => dot(subtract(point, origin), axis);
  const outward = (point: Vec3): Vec3 => addScaled(subtract(point, origin), axis, -heightOf(point));
  const outwardAt = (t: number): Vec3 => outward(pointOn(curve, t));
  // Each boundary point is turned into the curve's own plane, on both sides of the axis, and located there.
  const guesses = (): number[] => {
    const side = normalize(length(outwardAt(0)) > tolerance ? outwardAt(0) : outwardAt(1));
    const found = boundary.map((point) => {
      const misfit = (t: number): number =>
        Math.hypot(
          heightOf(pointOn(curve, t)) - heightOf(point),
          length(outwardAt(t)) - length(outward(point)),
        );
      const foot = subtract(point, outward(point));
      const [near, far] = [1, -1].map((sign) =>
        curve.locate(addScaled(foot, side, sign * length(outward(point)))),
      );
      // A line that is skew to the axis lies in no such plane, and is met at the point's height.
      const rise = heightOf(pointOn(curve, 1)) - heightOf(pointOn(curve, 0));
      const level = (heightOf(point) - heightOf(pointOn(curve, 0))) / rise;
      return [near, far, level].reduce((best, t) => (misfit(t) < misfit(best) - tolerance ? t : best));
    });
    // The face may run on to a tip, which is on none of its edges.
    const drift = subtract(outwardAt(1), outwardAt(0));
    const tip = curve.type === 'line' ? -dot(outwardAt(0), drift) / dot(drift, drift) : 0;
    const isNear =
      boundary.length > 0 &&
      distance(pointOn(curve, tip), boundary[0]) < FURTHEST_TIP * diagonalOfPoints(boundary);
    return [...found, ...(isNear ? [tip] : []), ...(within === undefined ? [] : [within])];
  };
  const evaluate: Evaluate = (u, v, out) => {
    curve.evaluate(v, onCurve);
    const [cos, sin] = [Math.cos(u), Math.sin(u)];
    const turned = (vector: Vec3): Vec3 => {
      const across = addScaled(vector, axis, -dot(vector, axis));
      return addScaled(addScaled(vector, across, cos - 1), cross(axis, across), sin);
    };
    const offset = turned([onCurve[0] - origin[0], onCurve[1] - origin[1], onCurve[2] - origin[2]]);
    const [byU, byV] = [cross(axis, offset), turned([onCurve[3], onCurve[4], onCurve[5]])];
    for (let at = 0; at < 3; at++) {
      out[at] = origin[at] + offset[at];
      out[at + 3] = byU[at];
      out[at + 6] = byV[at];
    }
  };

  const skins = splitAtAxis(breaksOf(curve, guesses), curve.period, outwardAt).map(
    (breaks) => new FreeSurface('revolution', evaluate, [spreadOver([0, TURN], 8), breaks], tolerance),
  );
  if (skins.length === 1) return skins[0];
  const probes = boundary.filter((_, at) => at % Math.ceil(boundary.length / 5) === 0);
  const ranked = skins.map((skin) => {
    const [low, high] = [skin.breaks[1][0], skin.breaks[1].at(-1)!];
    const hint = unwrap(within ?? NaN, (low + high) / 2, curve.period);
    const gaps = probes.map((point) => distance(point, pointAt(skin, ...skin.locate(point))));
    return {
      skin,
      misfit: Math.max(0, ...gaps) + (hint > low && hint < high ? 0 : 10 * tolerance + Number.MIN_VALUE),
    };
  });
  return ranked.reduce((best, each) => (each.misfit < best.misfit ? each : best)).skin;
}

/** A profile that passes through the axis sweeps a skin on each side of it. Gives the breaks of each, longest first. */
function splitAtAxis(
  breaks: readonly number[],
  period: number,
  outwardAt: (t: number) => Vec3,
): (readonly number[])[] {
  const [start, end] = [breaks[0], breaks.at(-1)!];
  // Round a closed curve the samples are shifted, since it often starts on the axis.
  const samples = spreadOver(breaks, 4).map((t) => t + 0.0137 * period);
  const offsets = samples.map(outwardAt);
  const widest = offsets.reduce((best, each) => (length(each) > length(best) ? each : best));
  const isBehind = (offset: Vec3): boolean => dot(offset, widest) < 0;
  const margin = 1e-4 * (end - start);
  const cuts: number[] = [];
  for (let at = 1; at < samples.length; at++) {
    if (isBehind(offsets[at]) === isBehind(offsets[at - 1])) continue;
    let [low, high] = [samples[at - 1], samples[at]];
    for (let round = 0; round < 50; round++) {
      const middle = (low + high) / 2;
      if (isBehind(outwardAt(middle)) === isBehind(offsets[at])) high = middle;
      else low = middle;
    }
    const isAtEnd = !period && (low < start + margin || low > end - margin);
    if (!isAtEnd && length(outwardAt(low)) < 1e-5 * length(widest)) cuts.push(low);
  }
  if (cuts.length === 0) return [breaks];
  const ends = period ? [...cuts, cuts[0] + period] : [start, ...cuts, end];
  const all = period ? [0, 1, 2].flatMap((turn) => breaks.slice(1).map((t) => t + turn * period)) : breaks;
  return ends
    .slice(1)
    .map((high, at) => [ends[at], ...all.filter((t) => t > ends[at] + margin && t < high - margin), high])
    .sort((a, b) => b.at(-1)! - b[0] - (a.at(-1)! - a[0]));
}
