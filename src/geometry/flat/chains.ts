import { PointSet } from './point-set';

/** x and y of each point in turn. One that is closed ends with its first point. */
export type Polyline = readonly number[];

/** Numbers a segment: x and y of its start, and of its end. */
export const SEGMENT_SIZE = 4;

/**
 * Joins segments whose ends meet within `tolerance` into polylines, going the straightest way at a junction, and leaves
 * out the points that lie on a straight run.
 */
export function chainSegments(segments: readonly number[], tolerance: number): Polyline[] {
  // An end is numbered twice its segment, or that plus 1, so `end ^ 1` is the other.
  const endCount = segments.length / 2;
  const points = new PointSet(endCount, tolerance);
  const pointOf = new Uint32Array(endCount);
  const firstAtPoint = new Int32Array(endCount).fill(-1);
  const nextAtPoint = new Int32Array(endCount);
  for (let end = 0; end < endCount; end++) {
    const point = (pointOf[end] = points.numberOf(segments[end * 2], segments[end * 2 + 1]));
    nextAtPoint[end] = firstAtPoint[point];
    firstAtPoint[point] = end;
  }

  const along = (end: number, axis: number): number =>
    segments[(end ^ 1) * 2 + axis] - segments[end * 2 + axis];
  const straightness = (a: number, b: number): number =>
    -(along(a, 0) * along(b, 0) + along(a, 1) * along(b, 1)) /
    Math.sqrt((along(a, 0) ** 2 + along(a, 1) ** 2) * (along(b, 0) ** 2 + along(b, 1) ** 2));
  const isPoint = (end: number): boolean => pointOf[end] === pointOf[end ^ 1];
  const partner = new Int32Array(endCount).fill(-1);
  // Straight runs are paired first, so that a line which ends on another does not break it.
  for (const least of [0.9999, -0.9999]) {
    for (let end = 0; end < endCount; end++) {
      if (partner[end] >= 0 || isPoint(end)) continue;
      let best = least;
      for (let other = firstAtPoint[pointOf[end]]; other >= 0; other = nextAtPoint[other]) {
        if (other === end || partner[other] >= 0 || isPoint(other) || straightness(end, other) <= best)
          continue;
        best = straightness(end, other);
        partner[end] = other;
      }
      if (partner[end] >= 0) partner[partner[end]] = end;
    }
  }

  const chains: Polyline[] = [];
  const isUsed = new Uint8Array(endCount / 2);
  const { coordinates } = points;
  const follow = (first: number): void => {
    if (isUsed[first >> 1] || isPoint(first)) return;
    const chain = [coordinates[pointOf[first] * 2], coordinates[pointOf[first] * 2 + 1]];
    for (let end = first; end >= 0 && !isUsed[end >> 1]; end = partner[end ^ 1]) {
      isUsed[end >> 1] = 1;
      chain.push(coordinates[pointOf[end ^ 1] * 2], coordinates[pointOf[end ^ 1] * 2 + 1]);
    }
    chains.push(straightened(chain, tolerance));
  };
  // Open chains start at a loose end. Loops start at a corner if they have one.
  for (let end = 0; end < endCount; end++) if (partner[end] < 0) follow(end);
  for (let end = 0; end < endCount; end++)
    if (!isUsed[end >> 1] && partner[end] >= 0 && straightness(end, partner[end]) < 0.9999) follow(end);
  for (let end = 0; end < endCount; end += 2) follow(end);
  return chains;
}

/** Keeps only the points that are needed for the line to pass within `tolerance` of all of them. */
function straightened(chain: Polyline, tolerance: number): Polyline {
  if (chain.length === 4) return chain;
  const kept = [chain[0], chain[1]];
  for (let anchor = 0; anchor < chain.length - 2;) {
    const firstX = chain[anchor + 2] - chain[anchor];
    const firstY = chain[anchor + 3] - chain[anchor + 1];
    const firstLength = Math.sqrt(firstX * firstX + firstY * firstY);
    // The slopes, against the first step, of the lines from the anchor that pass all points so far.
    let low = -Infinity;
    let high = Infinity;
    let reached = 0;
    let at = anchor + 2;
    for (; at < chain.length; at += 2) {
      const x = chain[at] - chain[anchor];
      const y = chain[at + 1] - chain[anchor + 1];
      const ahead = (x * firstX + y * firstY) / firstLength;
      const aside = (y * firstX - x * firstY) / firstLength;
      if (ahead <= reached || aside < low * ahead || aside > high * ahead) break;
      low = Math.max(low, (aside - tolerance) / ahead);
      high = Math.min(high, (aside + tolerance) / ahead);
      reached = ahead;
    }
    anchor = at - 2;
    kept.push(chain[anchor], chain[anchor + 1]);
  }
  return kept;
}
