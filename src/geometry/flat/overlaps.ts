import Flatbush from 'flatbush';
import { Spans } from './spans';
import { SEGMENT_SIZE } from './chains';
import { PointSet } from './point-set';

/** Segments that are drawn together, and how near another line must run to count as the same. */
export interface SegmentGroup {
  readonly segments: readonly number[];
  readonly tolerance: number;
}

/** Each group's segments, less the stretches that run along an earlier segment of any group. */
export function withoutOverlaps(groups: readonly SegmentGroup[]): number[][] {
  const distinct = withoutRepeats(groups);
  const count = distinct.reduce((sum, { segments }) => sum + segments.length / SEGMENT_SIZE, 0);
  if (count === 0) return groups.map(() => []);
  const all = new Float64Array(count * SEGMENT_SIZE);
  const index = new Flatbush(count, 8);
  for (const { segments } of distinct) {
    for (let at = 0; at < segments.length; at += SEGMENT_SIZE) {
      const [x, y, toX, toY] = [segments[at], segments[at + 1], segments[at + 2], segments[at + 3]];
      const segment = index.add(Math.min(x, toX), Math.min(y, toY), Math.max(x, toX), Math.max(y, toY));
      for (let each = 0; each < SEGMENT_SIZE; each++)
        all[segment * SEGMENT_SIZE + each] = segments[at + each];
    }
  }
  index.finish();

  const left = new Spans();
  let own = 0;
  return distinct.map(({ segments, tolerance }) => {
    const kept: number[] = [];
    const subtract = (other: number): boolean => {
      if (other * SEGMENT_SIZE < own && left.length > 0)
        removeOverlap(all, own, other * SEGMENT_SIZE, tolerance, left);
      return false;
    };
    for (const end = own + segments.length; own < end; own += SEGMENT_SIZE) {
      const [x, y, dx, dy] = [all[own], all[own + 1], all[own + 2] - all[own], all[own + 3] - all[own + 1]];
      const [minX, minY] = [x + Math.min(0, dx) - tolerance, y + Math.min(0, dy) - tolerance];
      left.reset();
      index.search(
        minX,
        minY,
        minX + Math.abs(dx) + 2 * tolerance,
        minY + Math.abs(dy) + 2 * tolerance,
        subtract,
      );
      left.tidy(tolerance / Math.sqrt(dx * dx + dy * dy));
      for (let at = 0; at < left.length; at++) kept.push(x + dx * left.ends[at], y + dy * left.ends[at]);
    }
    return kept;
  });
}

/** Drops the segments that have both ends of an earlier one, so that a pile of copies is not compared pair by pair. */
function withoutRepeats(groups: readonly SegmentGroup[]): SegmentGroup[] {
  const points = new PointSet(
    groups.reduce((sum, { segments }) => sum + segments.length / 2, 0),
    groups.reduce((least, { tolerance }) => Math.min(least, tolerance / 4), Infinity),
  );
  const joinedTo: number[][] = [];
  return groups.map(({ segments, tolerance }) => {
    const kept: number[] = [];
    for (let at = 0; at < segments.length; at += SEGMENT_SIZE) {
      const from = points.numberOf(segments[at], segments[at + 1]);
      const to = points.numberOf(segments[at + 2], segments[at + 3]);
      while (joinedTo.length <= Math.max(from, to)) joinedTo.push([]);
      if (joinedTo[from].includes(to) || joinedTo[to].includes(from)) continue;
      joinedTo[from].push(to);
      kept.push(segments[at], segments[at + 1], segments[at + 2], segments[at + 3]);
    }
    return { segments: kept, tolerance };
  });
}

/** Two segments overlap where they are side by side, if they are within `tolerance` at both ends of that stretch. */
function removeOverlap(all: Float64Array, own: number, other: number, tolerance: number, left: Spans): void {
  const dx = all[own + 2] - all[own];
  const dy = all[own + 3] - all[own + 1];
  const square = dx * dx + dy * dy;
  const x = all[other] - all[own];
  const y = all[other + 1] - all[own + 1];
  const otherDx = all[other + 2] - all[other];
  const otherDy = all[other + 3] - all[other + 1];
  const start = (x * dx + y * dy) / square;
  const run = (otherDx * dx + otherDy * dy) / square;
  const from = Math.max(0, Math.min(start, start + run));
  const to = Math.min(1, Math.max(start, start + run));
  if (from >= to) return;
  // Distances to the side are in units of 1 / the segment's length.
  const aside = y * dx - x * dy;
  const drift = (otherDy * dx - otherDx * dy) / run;
  const furthest = Math.max(Math.abs(aside + drift * (from - start)), Math.abs(aside + drift * (to - start)));
  if (furthest * furthest <= tolerance * tolerance * square) left.remove(from, to);
}
