import { diagonal } from '../../geometry/box';
import { distance, dot, type Vec3 } from '../../geometry/vec3';
import { project, rayThrough, type ScreenPoint, type View } from '../../geometry/view';
import { placeOf } from '../../model/extent';
import { castRay } from '../../model/spatial/raycast';
import type { Workspace } from '../../model/workspace';
import { pointOf, type Pin } from './pins';

/** As a share of a part's diagonal: a pin on a cap or a face is neither cut away nor covered by it. */
const SLACK = 1e-4;

const slackOf = ({ drawn }: Workspace, { part }: Pin): number => SLACK * diagonal(placeOf(drawn, [part]));

/** Where a pin appears, in render pixels; null if its part is hidden or cut away there, or it is out of view. */
export function placeInView(workspace: Workspace, view: View, pin: Pin): ScreenPoint | null {
  if (workspace.visibility.isHidden(pin.part)) return null;
  const point = pointOf(workspace.drawn, pin);
  if (
    workspace.section.kept.some(
      ({ normal, offset }) => dot(normal, point) + offset < -slackOf(workspace, pin),
    )
  )
    return null;
  const at = project(view, point);
  return at && at.x >= 0 && at.y >= 0 && at.x <= view.width && at.y <= view.height ? at : null;
}

/** Whether a surface lies before a pin that appears at `at`. */
export function isCovered(workspace: Workspace, view: View, pin: Pin, at: ScreenPoint): boolean {
  const ray = rayThrough(view, at);
  const to = distance(ray.origin, pointOf(workspace.drawn, pin)) - slackOf(workspace, pin);
  return castRay(workspace.index, ray, { to }).length > 0;
}

/** A point of a part that is in sight, near the middle of its box; failing that, one that is covered, or that middle. */
export function spotOn({ drawn, index }: Workspace, view: View, part: number): Vec3 {
  const { min, max } = placeOf(drawn, [part]);
  const within = (shares: readonly number[]): Vec3 => [
    min[0] + (max[0] - min[0]) * shares[0],
    min[1] + (max[1] - min[1]) * shares[1],
    min[2] + (max[2] - min[2]) * shares[2],
  ];
  const shares = [0.5, 0.2, 0.8];
  let covered: Vec3 | undefined;
  for (const aim of shares.flatMap((x) => shares.flatMap((y) => shares.map((z) => within([x, y, z]))))) {
    const at = project(view, aim);
    const hits = at ? castRay(index, rayThrough(view, at)) : [];
    const first = hits.findIndex((hit) => hit.part >= part && hit.part < drawn.parts.subtreeEnd[part]);
    if (first === 0) return hits[0].point;
    covered ??= hits[first]?.point;
  }
  return covered ?? within([0.5, 0.5, 0.5]);
}
