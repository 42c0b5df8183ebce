import { addScaled, cross, dot, length, normalize, scale, subtract, vec3At, type Vec3 } from '../vec3';
import { pointOn, SplineCurve, spreadOver, type Curve } from './curves';
import { FreeSurface, type Evaluate } from './free-surface';
import { normalAt, pointAt, type Surface } from './surface';

/** A swept surface may have no end, so it is cut to the face that `boundary` outlines. */
export interface FaceExtent {
  readonly boundary: readonly Vec3[];
  readonly tolerance: number;
}

const onCurve = new Float64Array(6);

function spanOf(values: readonly number[]): [number, number] {
  const [low, high] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  const margin = 0.05 * (high - low) || 1;
  return [low - margin, high + margin];
}

/** `guesses` are the parameters at which an endless curve may meet the face. */
function breaksOf(curve: Curve, guesses: () => number[]): readonly number[] {
  if (curve instanceof SplineCurve) return curve.basis.breaks;
  return spreadOver(curve.period ? [curve.start, curve.end] : spanOf(guesses()), 8);
}

/** u is the curve's parameter, and v the number of `step`s from it. */
export function extrusion(curve: Curve, step: Vec3, { boundary, tolerance }: FaceExtent): Surface {
  const breaks = breaksOf(curve, () => boundary.map((point) => curve.locate(point)));
  const height = (point: Vec3): number => dot(point, step) / dot(step, step);
  const [faceLow, faceHigh] = spanOf(boundary.map(height));
  const curveHeights = spreadOver(breaks, 2).map((t) => height(pointOn(curve, t)));
  const range = spanOf(curveHeights.flatMap((each) => [faceLow - each, faceHigh - each]));
  const evaluate: Evaluate = (u, v, out) => {
    curve.evaluate(u, out);
    for (let axis = 0; axis < 3; axis++) {
      out[axis] += v * step[axis];
      out[axis + 6] = step[axis];
    }
  };
  return new FreeSurface('extrusion', evaluate, [breaks, range], tolerance);
}

/** u is the angle about the axis, and v the curve's parameter. */
export function revolution(
  curve: Curve,
  origin: Vec3,
  direction: Vec3,
  { boundary, tolerance }: FaceExtent,
): Surface {
  const axis = normalize(direction);
  const split = (offset: Vec3): [along: Vec3, across: Vec3] => {
    const along = scale(axis, dot(offset, axis));
    return [along, subtract(offset, along)];
  };
  // Each boundary point is turned into the curve's own half-plane, and located there.
  const guesses = (): number[] => {
    const [, sideA] = split(subtract(pointOn(curve, 0), origin));
    const side = normalize(length(sideA) > tolerance ? sideA : split(subtract(pointOn(curve, 1), origin))[1]);
    return boundary.map((point) => {
      const [along, across] = split(subtract(point, origin));
      return curve.locate(addScaled(addScaled(origin, along, 1), side, length(across)));
    });
  };
  const evaluate: Evaluate = (u, v, out) => {
    curve.evaluate(v, onCurve);
    const [cos, sin] = [Math.cos(u), Math.sin(u)];
    const turned = (offset: Vec3): Vec3 => {
      const [along, across] = split(offset);
      return addScaled(addScaled(along, across, cos), cross(axis, across), sin);
    };
    const offset = turned(subtract(vec3At(onCurve, 0), origin));
    out.set([...addScaled(origin, offset, 1), ...cross(axis, offset), ...turned(vec3At(onCurve, 3))]);
  };
  return new FreeSurface(
    'revolution',
    evaluate,
    [spreadOver([0, 2 * Math.PI], 8), breaksOf(curve, guesses)],
    tolerance,
  );
}

/** The surface that lies `gap` from another along its normal. */
export function offsetSurface(base: Surface, gap: number, { boundary, tolerance }: FaceExtent): Surface {
  const rangeOf = (direction: 0 | 1): number[] =>
    spreadOver(
      base.periods[direction]
        ? [0, base.periods[direction]]
        : spanOf(boundary.map((point) => base.locate(point)[direction])),
      8,
    );
  const breaks = base.breaks ?? [rangeOf(0), rangeOf(1)];
  const [du, dv] = breaks.map((each) => (each.at(-1)! - each[0]) * 1e-6);
  const at = (u: number, v: number): Vec3 =>
    addScaled(pointAt(base, u, v), normalize(normalAt(base, u, v)), gap);
  // Exact derivatives would need the base's second ones, and differences are good to about 1e-10.
  const evaluate: Evaluate = (u, v, out) => {
    const byU = scale(subtract(at(u + du, v), at(u - du, v)), 0.5 / du);
    const byV = scale(subtract(at(u, v + dv), at(u, v - dv)), 0.5 / dv);
    out.set([...at(u, v), ...byU, ...byV]);
  };
  return new FreeSurface('offset', evaluate, breaks, tolerance);
}
