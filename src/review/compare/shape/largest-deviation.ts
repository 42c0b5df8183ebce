import { transformPoint } from '../../../geometry/affine';
import { closestToPoint, normalOf } from '../../../geometry/closest-point';
import { triangleAt } from '../../../geometry/triangles';
import { addScaled, normalize, subtract, type Vec3 } from '../../../geometry/vec3';
import { isPause, type Steps } from '../../../model/steps';
import { trueOffset } from './coincidence';
import type { Form } from './form';
import type { Gauge } from './gauge';
import { findingOddTriangles } from './twins';

/** So many triangles are measured in full, as places to climb from. The others only if they may be the furthest. */
const SURVEYED = 48;
const CLIMBS = 3;
const STEPS_A_CLIMB = 14;

/** A point of the first form that is off the other, in the other's units. */
interface Sample {
  readonly point: Vec3;
  readonly triangle: number;
  readonly off: number;
}

function footOn({ probe, positions, triangles }: Form, point: Vec3): Vec3 {
  return closestToPoint(triangleAt(positions, triangles, probe.triangle), point);
}

/** Measures the vertices and the middles of some triangles. */
function* surveying(gauge: Gauge, odd: readonly number[]): Steps<{ atVertices: number; within: Sample[] }> {
  const {
    points: p,
    from: { triangles },
  } = gauge;
  const [isSeen, stride] = [new Uint8Array(p.length / 3), Math.ceil(odd.length / SURVEYED) | 1];
  const within: Sample[] = [];
  let [atVertices, most] = [0, 0];
  for (let at = 0; at < odd.length; at++) {
    if (isPause(at)) yield;
    const triangle = odd[at];
    for (let corner = triangle * 3; corner < triangle * 3 + 3; corner++) {
      if (!isSeen[triangles[corner]])
        atVertices = Math.max(atVertices, gauge.offAtVertex(triangles[corner], atVertices));
      isSeen[triangles[corner]] = 1;
    }
    // prettier-ignore
    const a = triangles[triangle * 3] * 3, b = triangles[triangle * 3 + 1] * 3, c = triangles[triangle * 3 + 2] * 3,
      x = (p[a] + p[b] + p[c]) / 3, y = (p[a + 1] + p[b + 1] + p[c + 1]) / 3, z = (p[a + 2] + p[b + 2] + p[c + 2]) / 3;
    const off = gauge.offWithin(triangle, x, y, z, at % stride === 0 ? 0 : Math.max(most, atVertices));
    if (off > 0) within.push({ point: [x, y, z], triangle, off });
    most = Math.max(most, off);
  }
  return { atVertices, within: within.sort((one, other) => other.off - one.off).slice(0, CLIMBS) };
}

/** From near `start`, walks over the first form away from the other, as to the middle of a new hole. Returns how far off it got. */
function climb(gauge: Gauge, back: Gauge, start: Vec3): number {
  const { from, onto } = gauge;
  const settle = (near: Vec3): Sample => {
    const own = transformPoint(back.across, near);
    from.probe.moveTo(...own).nearest();
    const [point, { triangle }] = [transformPoint(gauge.across, footOn(from, own)), from.probe];
    return { point, triangle, off: gauge.offWithin(triangle, ...point) };
  };
  let best = settle(start);
  let away = subtract(best.point, footOn(onto, best.point));
  for (let [left, stride] = [STEPS_A_CLIMB, 2]; left > 0 && best.off > 0 && stride > 0.02; left--) {
    const next = settle(addScaled(best.point, away, stride));
    if (next.off > 1.001 * best.off) [best, away] = [next, subtract(next.point, footOn(onto, next.point))];
    else stride /= 3;
  }
  return best.off;
}

/** How far either surface is from the other at most, in metres. It is found by search, so a narrow peak may be missed. */
export function* largestDeviation(forth: Gauge): Steps<number> {
  const { from, onto, transform } = forth;
  const [gauges, odd] = [[forth, forth.reversed()], yield* findingOddTriangles(forth)];
  const surveys = [yield* surveying(gauges[0], odd[0]), yield* surveying(gauges[1], odd[1])];
  const atVertices = Math.max(...surveys.map((survey, at) => survey.atVertices * gauges[at].onto.scale));
  let largest = atVertices;
  for (const [at, { within }] of surveys.entries()) {
    const [gauge, back] = [gauges[at], gauges[1 - at]];
    for (const { point, triangle, off } of within) {
      // A part that was merely stretched is furthest off at its corners.
      if (from.triangles.length === onto.triangles.length && off * gauge.onto.scale <= 1.001 * atVertices)
        break;
      largest = Math.max(largest, Math.max(off, climb(gauge, back, point)) * gauge.onto.scale);
      // Beside a new wall lies the surface that it replaced.
      const normal = normalize(normalOf(triangleAt(gauge.points, gauge.from.triangles, triangle)));
      for (const step of [off, -off]) {
        const beside = transformPoint(back.across, addScaled(point, normal, step));
        largest = Math.max(largest, climb(back, gauge, beside) * back.onto.scale);
      }
    }
  }
  return largest || trueOffset(from, onto, transform, forth.tolerance * onto.scale);
}
