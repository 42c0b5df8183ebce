import { centre } from '../../geometry/box';
import type { Vec3 } from '../../geometry/vec3';
import { placeOf } from '../../model/extent';
import type { Rgba } from '../../model/material';
import type { Segment } from '../../render/line-list';
import { rowsOf, type Lineup } from '../../review/compare/view/lineup';

/** More lines than this would hide the model. */
const MOST_TRAILS = 500;
/** Darker than a moved part, so that it shows on one, and on both themes. */
const TRAIL: Rgba = [0.1, 0.5, 0.78, 1];

function dot(point: Vec3, color: Rgba, width: number): Segment {
  return { from: { point }, to: { point }, pen: { color, width, isOnTop: true } };
}

/** For each of the first changes that moved, a line from its old place to a dot at its new one. */
export function trailsOf({ model, changes }: Lineup, indices: readonly number[]): Segment[] {
  const pen = { color: TRAIL, width: 2, isOnTop: true };
  const trails: Segment[] = [];
  for (let at = 0; at < indices.length && trails.length < 2 * MOST_TRAILS; at++) {
    const change = changes[indices[at]];
    if (!change.motion?.distance) continue;
    const [from, to] = rowsOf(change).map((row) => centre(placeOf(model, [row])));
    trails.push({ from: { point: from, opacity: 0.5 }, to: { point: to }, pen }, dot(to, TRAIL, 6));
  }
  return trails;
}

export function peakMark(point: Vec3): Segment[] {
  return [dot(point, [1, 1, 1, 1], 11), dot(point, [0, 0, 0, 1], 7)];
}
