import { multiply, type Affine } from '../../../geometry/affine';
import { areaNormal } from '../../../geometry/triangles';
import { distance, length, vec3At, type Vec3 } from '../../../geometry/vec3';
import { isPause, type Steps } from '../../../model/steps';
import type { Form } from './form';
import type { Gauge } from './gauge';
import { roundFaceOffset } from './round-faces';
import { findingOddTriangles } from './twins';

/** Most wrong poses are seen from this many vertices. */
const FIRST_LOOKS = 12;

/** Whether they are one mesh, vertex for vertex. That is the usual case, and needs no index. */
export function areSameMesh(from: Form, onto: Form, transform: Affine, tolerance: number): boolean {
  // prettier-ignore
  const p = from.positions, q = onto.positions, mine = from.triangles, theirs = onto.triangles;
  if (p.length !== q.length || mine.length !== theirs.length) return false;
  // prettier-ignore
  const m = multiply(transform, from.toFrame), n = onto.toFrame;
  for (let at = 0; at < p.length; at += 3) {
    // prettier-ignore
    const x = p[at], y = p[at + 1], z = p[at + 2], u = q[at], v = q[at + 1], w = q[at + 2],
      dx = m[0] * x + m[1] * y + m[2] * z + m[3] - (n[0] * u + n[1] * v + n[2] * w + n[3]),
      dy = m[4] * x + m[5] * y + m[6] * z + m[7] - (n[4] * u + n[5] * v + n[6] * w + n[7]),
      dz = m[8] * x + m[9] * y + m[10] * z + m[11] - (n[8] * u + n[9] * v + n[10] * w + n[11]);
    if (dx * dx + dy * dy + dz * dz > tolerance * tolerance) return false;
  }
  for (let at = 0; at < mine.length; at++) if (mine[at] !== theirs[at]) return false;
  return true;
}

/** Items from all over a list. Golden steps never fall into the rhythm of a regular mesh. */
export function spreadOver(list: ArrayLike<number>, count: number): number[] {
  const items: number[] = [];
  for (let at = 0; at < count && list.length > 0; at++)
    items.push(list[Math.floor(((at * 0.618034) % 1) * list.length)]);
  return items;
}

function* liesOn(gauge: Gauge, odd: readonly number[]): Steps<boolean> {
  const {
    points: p,
    from: { triangles },
  } = gauge;
  const isSeen = new Uint8Array(p.length / 3);
  for (let at = 0; at < odd.length; at++) {
    if (isPause(at)) yield;
    for (let corner = odd[at] * 3; corner < odd[at] * 3 + 3; corner++) {
      if (!isSeen[triangles[corner]] && gauge.offAtVertex(triangles[corner]) > 0) return false;
      isSeen[triangles[corner]] = 1;
    }
    // prettier-ignore
    const a = triangles[odd[at] * 3] * 3, b = triangles[odd[at] * 3 + 1] * 3, c = triangles[odd[at] * 3 + 2] * 3;
    const middle = (axis: number): number => (p[a + axis] + p[b + axis] + p[c + axis]) / 3;
    if (gauge.offWithin(odd[at], middle(0), middle(1), middle(2)) > 0) return false;
  }
  return true;
}

/** In metres: the area of some triangles, and how much of it their rounding and their sag could account for. */
function areaWithDoubt(
  form: Form,
  some: readonly number[],
  tolerance: number,
  sags?: Float32Array,
): [number, number] {
  const { positions, triangles, scale } = form;
  let [area, doubt] = [0, 0];
  for (const triangle of some) {
    const corner = (at: number): Vec3 => vec3At(positions, triangles[triangle * 3 + at] * 3);
    const halfOutline = Math.max(distance(corner(0), corner(1)), distance(corner(0), corner(2)));
    area += length(areaNormal(positions, triangles, triangle * 3)) / 2;
    doubt += 2 * halfOutline * (tolerance / scale + (sags?.[triangle] ?? 0));
  }
  return [area * scale ** 2, doubt * scale ** 2];
}

/** A hole in a sheet has no walls, and may lie between all of the points that are tried. */
function haveSameArea(forms: readonly Form[], odd: readonly number[][], tolerance: number): boolean {
  return [false, true].some((withSags) => {
    const [a, b] = forms.map((form, at) =>
      areaWithDoubt(form, odd[at], tolerance, withSags ? form.sags.each : undefined),
    );
    return Math.abs(a[0] - b[0]) <= a[1] + b[1];
  });
}

/** How far apart the true surfaces are at least, where both files give them. */
export function trueOffset(from: Form, onto: Form, transform: Affine, tolerance: number): number {
  const [before, after] = [from.exactVolume, onto.exactVolume];
  const mean =
    before === null || after === null ? 0 : Math.abs(after - before) / Math.max(from.area, onto.area);
  return Math.max(mean, roundFaceOffset(from, onto, transform, tolerance));
}

/**
 * Whether two forms are the same surface, however each is tessellated, as a gauge lays one on the other. `suspects` are
 * triangles of the first that did not fit in another pose.
 */
export function* coinciding(forth: Gauge, suspects: readonly number[] = []): Steps<boolean> {
  const { from, onto, transform } = forth;
  const tolerance = forth.tolerance * onto.scale;
  if (areSameMesh(from, onto, transform, tolerance)) return true;
  const looks = [
    ...spreadOver(suspects, FIRST_LOOKS).map((triangle) => from.triangles[triangle * 3]),
    ...spreadOver(from.triangles, FIRST_LOOKS),
  ];
  if (looks.some((vertex) => forth.offAtVertex(vertex) > 0)) return false;
  const odd = yield* findingOddTriangles(forth);
  if (odd[0].length + odd[1].length === 0) return true;
  yield;
  return (
    (yield* liesOn(forth, odd[0])) &&
    (yield* liesOn(forth.reversed(), odd[1])) &&
    haveSameArea([from, onto], odd, tolerance) &&
    trueOffset(from, onto, transform, tolerance) <= tolerance
  );
}
