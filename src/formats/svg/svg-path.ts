import { degreesOf } from '../../geometry/angles';
import { apply2, type Affine2 } from '../../geometry/flat/affine2';
import { ARC, CUBIC, curveAt, MOVE, STEP_SIZE } from '../../geometry/flat/path';

/** To a micrometre, on paper. */
export function svgNumber(value: number): string {
  return String(Math.round(value * 1000) / 1000);
}

/** A path as the `d` of an SVG element, through a transform. */
export function svgPath(data: Float64Array, start: number, end: number, m: Affine2): string {
  const place = (x: number, y: number): string => apply2(m, x, y).map(svgNumber).join(' ');
  const pointAt = (at: number): string => place(data[at], data[at + 1]);
  let d = data[start] === MOVE ? '' : `M${pointAt(start - 2)}`;
  for (let at = start; at < end; at += STEP_SIZE[data[at]]) {
    if (data[at] === CUBIC) d += `C${pointAt(at + 1)} ${pointAt(at + 3)} ${pointAt(at + 5)}`;
    else if (data[at] !== ARC) d += `${data[at] === MOVE ? 'M' : 'L'}${pointAt(at + 1)}`;
    else {
      // SVG finds an arc's centre from its ends, which only works well for up to a quarter turn.
      const pieces = Math.ceil(Math.abs(data[at + 8] - data[at + 7]) / (Math.PI / 2));
      const shape = ellipseOf(data, at, m);
      for (let piece = 1; piece <= pieces; piece++)
        d += `A${shape} ${place(curveAt(data, at, 0, piece / pieces), curveAt(data, at, 1, piece / pieces))}`;
    }
  }
  return d;
}

/** The radii, the tilt and the two flags of an arc command. */
function ellipseOf(data: Float64Array, at: number, m: Affine2): string {
  const turn: Affine2 = [m[0], m[1], m[2], m[3], 0, 0];
  const [[ux, uy], [vx, vy]] = [
    apply2(turn, data[at + 3], data[at + 4]),
    apply2(turn, data[at + 5], data[at + 6]),
  ];
  const peak = Math.atan2(2 * (ux * vx + uy * vy), ux * ux + uy * uy - vx * vx - vy * vy) / 2;
  const [x, y] = [ux * Math.cos(peak) + vx * Math.sin(peak), uy * Math.cos(peak) + vy * Math.sin(peak)];
  const [major, area] = [Math.hypot(x, y), ux * vy - uy * vx];
  const sweepFlag = Number(area * (data[at + 8] - data[at + 7]) > 0);
  return [major, Math.abs(area / major) || 0, degreesOf(Math.atan2(y, x)), 0, sweepFlag]
    .map(svgNumber)
    .join(' ');
}
