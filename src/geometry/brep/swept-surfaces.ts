import { addScaled, clamp, dot, normalize, scale, subtract, type Vec3 } from '../vec3';
import { pointOn, SplineCurve, type Curve } from './curves';
import type { FaceExtent } from './extent';
import { FreeSurface, type Evaluate } from './free-surface';
import { FaceError } from './loops';
import { spreadOver } from './spline-basis';
import { normalAt, pointAt, type Surface } from './surface';

function spanOf(values: readonly number[]): [number, number] {
  if (values.length === 0) throw new FaceError('it has no boundary');
  const [low, high] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  const margin = 0.05 * (high - low) || 1;
  return [low - margin, high + margin];
}

/** `guesses` are the parameters at which an endless curve may meet the face. */
export function breaksOf(curve: Curve, guesses: () => number[]): readonly number[] {
  if (curve instanceof SplineCurve) return curve.basis.bends;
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

const offsets = new WeakMap<Surface, { base: Surface; gap: number }>();

/** The surface that lies `gap` from another along its normal. */
export function offsetSurface(base: Surface, gap: number, extent: FaceExtent): Surface {
  // Each level of offset costs ten evaluations of the one below, so nested ones are added up.
  const nested = offsets.get(base);
  if (nested) return offsetSurface(nested.base, nested.gap + gap, extent);
  const { boundary, tolerance } = extent;
  const rangeOf = (direction: 0 | 1): number[] =>
    spreadOver(
      base.periods[direction]
        ? [0, base.periods[direction]]
        : spanOf(boundary.map((point) => base.locate(point)[direction])),
      8,
    );
  const breaks = base.breaks ?? [rangeOf(0), rangeOf(1)];
  const [du, dv] = breaks.map((each) => (each.at(-1)! - each[0]) * 1e-6);
  const inside = (direction: 0 | 1, value: number): number => {
    const [low, high] = [breaks[direction][0], breaks[direction].at(-1)!];
    return base.periods[direction]
      ? value
      : clamp(value, low + (high - low) * 1e-8, high - (high - low) * 1e-8);
  };
  // The base may have a pole at the end of its range. It has no normal there, and a reversed one beyond.
  const at = (u: number, v: number): Vec3 =>
    addScaled(pointAt(base, u, v), normalize(normalAt(base, inside(0, u), inside(1, v))), gap);
  // Exact derivatives would need the base's second ones, and differences are good to about 1e-10.
  const evaluate: Evaluate = (u, v, out) => {
    const byU = scale(subtract(at(u + du, v), at(u - du, v)), 0.5 / du);
    const byV = scale(subtract(at(u, v + dv), at(u, v - dv)), 0.5 / dv);
    out.set([...at(u, v), ...byU, ...byV]);
  };
  const surface = new FreeSurface('offset', evaluate, breaks, tolerance);
  offsets.set(surface, { base, gap });
  return surface;
}
