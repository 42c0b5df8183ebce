import { inRanges, type Steps } from '../../../model/steps';
import type { Gauge } from './gauge';

/** In tolerances. A triangle whose twin's centre is in the next cell is merely measured like any other. */
const CELL = 97;
const TRIED_IN_A_CELL = 16;

function hashOfCentre(p: ArrayLike<number>, triangles: Uint32Array, at: number, cell: number): number {
  let hash = 0;
  for (let axis = 0; axis < 3; axis++) {
    const sum =
      p[triangles[at] * 3 + axis] + p[triangles[at + 1] * 3 + axis] + p[triangles[at + 2] * 3 + axis];
    // The offset keeps flat faces at round coordinates off the cells' walls.
    hash = Math.imul(hash ^ (hash >>> 15) ^ Math.floor(sum / (3 * cell) + 0.37), 0x9e3779b1);
  }
  return hash ^ (hash >>> 15);
}

/** The triangles of each form that the other lacks. Only there can their surfaces differ. */
export function* findingOddTriangles(gauge: Gauge): Steps<readonly [number[], number[]]> {
  if (gauge.odd) return gauge.odd;
  const { from, onto, points, tolerance } = gauge;
  const { positions, triangles } = onto;
  const count = triangles.length / 3;
  const isTaken = new Uint8Array(count);

  function areTwins(mine: number, theirs: number): boolean {
    let covered = 0;
    for (let corner = 0; corner < 3; corner++) {
      const a = from.triangles[mine * 3 + corner] * 3;
      let found = 0;
      for (let other = 0; other < 3; other++) {
        const b = triangles[theirs * 3 + other] * 3;
        const square =
          (points[a] - positions[b]) ** 2 +
          (points[a + 1] - positions[b + 1]) ** 2 +
          (points[a + 2] - positions[b + 2]) ** 2;
        if (square <= tolerance * tolerance) found |= 1 << other;
      }
      if (found === 0) return false;
      covered |= found;
    }
    return covered === 7;
  }

  // Both hold a triangle's number plus 1.
  const [first, next] = [new Uint32Array(2 << (32 - Math.clz32(count))), new Uint32Array(count)];
  yield* inRanges(count, (start, end) => {
    for (let triangle = start; triangle < end; triangle++) {
      const slot = hashOfCentre(positions, triangles, triangle * 3, CELL * tolerance) & (first.length - 1);
      next[triangle] = first[slot];
      first[slot] = triangle + 1;
    }
  });

  /** One that is still free, if there is any: a mesh may have a triangle twice, as where two of its solids touch. */
  function twinOf(triangle: number, likely: number): number {
    if (likely < count && !isTaken[likely] && areTwins(triangle, likely)) return likely;
    let entry =
      first[hashOfCentre(points, from.triangles, triangle * 3, CELL * tolerance) & (first.length - 1)];
    let twin = -1;
    for (let tried = 0; entry > 0 && tried < TRIED_IN_A_CELL; tried++, entry = next[entry - 1])
      if (areTwins(triangle, entry - 1) && !isTaken[(twin = entry - 1)]) break;
    return twin;
  }

  const [mine, theirs]: number[][] = [[], []];
  let likely = 0;
  yield* inRanges(from.triangles.length / 3, (start, end) => {
    for (let triangle = start; triangle < end; triangle++, likely++) {
      const twin = twinOf(triangle, likely);
      if (twin < 0) mine.push(triangle);
      else isTaken[(likely = twin)] = 1;
    }
  });
  for (let triangle = 0; triangle < count; triangle++) if (!isTaken[triangle]) theirs.push(triangle);
  return (gauge.odd = [mine, theirs]);
}
