import { centre, diagonal, EMPTY_BOX, size, union, type Box } from '../../geometry/box';
import { add, addScaled, AXES, ORIGIN, scale, subtract, type Vec3 } from '../../geometry/vec3';

/** A part or an assembly within a group that comes apart. */
export interface Member {
  /** As assembled. */
  readonly box: Box;
  /** Once it has come apart itself, where it stands. */
  readonly grown: Box;
}

/** The way that a member leaves: along one of the world's axes, up it (1) or down (-1). */
interface Exit {
  readonly axis: number;
  readonly sign: number;
  /** It is turned about that axis, as bolts, shafts and bearings are. */
  readonly isRound: boolean;
}

/** The room that a member leaves behind it, as a share of the geometric mean of its size and its group's. */
const ROOM = 0.2;
/** Other members than round ones also go this much further from the base's middle, which parts those that lie side by side. */
const SPLAY = 0.35;
/** How unlike the two widths of a round member may be. A fastener may be a hexagon, 15% longer across its corners. */
const [ROUND, HEXAGONAL] = [1.03, 1.17];
/** A member smaller than this share of the base may be a fastener. */
const FASTENER = 0.4;
/** Boxes that overlap by less than this share of the group's size only touch. */
const TOUCH = 1e-3;
/** Between storeys, as a share of the building's width: enough to look in from above at a slant. */
const HEADROOM = 0.3;

/**
 * The offset of each member. The largest stays as the base. The others leave it from the inside out, each along its
 * own way until its box is clear of all that left before, so parts on one axis line up on it in their order.
 */
export function takeApart(members: readonly Member[]): Vec3[] {
  const whole = diagonal(members.reduce((all, { box }) => union(all, box), EMPTY_BOX));
  const base = members.reduce((best, each) => (diagonal(each.box) > diagonal(best.box) ? each : best));
  const touch = TOUCH * whole;
  const leaving = members
    .filter((member) => member !== base)
    .map((member) => {
      const exit = exitOf(member.box, base.box, touch);
      return { member, exit, reach: front(member.box, exit) - front(base.box, exit) };
    })
    .sort((a, b) => a.reach - b.reach);

  const offsets = new Map<Member, Vec3>([[base, ORIGIN]]);
  const placed = [{ box: base.box, grown: base.grown, offset: ORIGIN }];
  for (const { member, exit } of leaving) {
    const { box, grown } = member;
    // A round part stays on the axis of the hole that it came out of.
    const start = exit.isRound
      ? (placed.findLast((other) => overlaps(other.box, box, -1, -touch))?.offset ?? ORIGIN)
      : scale(subtract(centre(box), centre(base.box)), SPLAY);
    const moved = shifted(grown, start);
    const back = exit.sign > 0 ? moved.min[exit.axis] : -moved.max[exit.axis];
    const room = ROOM * Math.sqrt(whole * diagonal(box));
    let distance = exit.isRound ? room : 0;
    for (const other of placed)
      if (overlaps(other.grown, moved, exit.axis, touch))
        distance = Math.max(distance, front(other.grown, exit) + room - back);
    const offset = addScaled(start, AXES[exit.axis], exit.sign * distance);
    offsets.set(member, offset);
    placed.push({ box, grown: shifted(grown, offset), offset });
  }
  return members.map((member) => offsets.get(member)!);
}

/** The offsets that lift each storey clear of the one below. `floors` are their elevations. */
export function stackStoreys(storeys: readonly Member[], floors: readonly number[], up: number): Vec3[] {
  const plan = size(storeys.reduce((all, { box }) => union(all, box), EMPTY_BOX)).filter(
    (_, axis) => axis !== up,
  );
  const headroom = HEADROOM * Math.sqrt(plan[0] * plan[1]);
  const order = [...storeys.keys()].sort(
    (a, b) => floors[a] - floors[b] || storeys[a].box.min[up] - storeys[b].box.min[up],
  );
  const offsets = storeys.map(() => ORIGIN);
  let [top, lift] = [storeys[order[0]].grown.max[up], 0];
  for (const at of order.slice(1)) {
    const { min, max } = storeys[at].grown;
    lift = Math.max(lift, top - min[up]) + headroom;
    offsets[at] = scale(AXES[up], lift);
    top = max[up] + lift;
  }
  return offsets;
}

/** What lies beside the base moves off it, what is round slides along its axis, and the rest takes the shortest way out. */
function exitOf(box: Box, base: Box, touch: number): Exit {
  const own = turnedAxis(size(box), diagonal(box) < FASTENER * diagonal(base) ? HEXAGONAL : ROUND);
  const ways = [0, 1, 2].map((axis) => {
    const [upward, downward] = [base.max[axis] - box.min[axis], box.max[axis] - base.min[axis]];
    const sign = upward <= downward + touch ? 1 : -1;
    return { axis, sign, isRound: axis === own, distance: Math.min(upward, downward) };
  });
  const shortest = ways.reduce((best, way) => (way.distance < best.distance ? way : best));
  if (own < 0) return shortest;
  return shortest.distance <= touch && ways[own].distance > touch ? shortest : ways[own];
}

/** The axis along which a box differs from its two other sides, if those are alike; otherwise -1. */
function turnedAxis(sides: Vec3, tolerance: number): number {
  const unlikeness = [0, 1, 2].map((axis) => {
    const [a, b] = [sides[(axis + 1) % 3], sides[(axis + 2) % 3]];
    return Math.max(a, b) / Math.min(a, b) || Infinity;
  });
  const least = Math.min(...unlikeness);
  return least <= tolerance && Math.max(...unlikeness) > least * 1.02 ? unlikeness.indexOf(least) : -1;
}

/** How far a box reaches in the direction of an exit. */
function front({ min, max }: Box, { axis, sign }: Exit): number {
  return sign > 0 ? max[axis] : -min[axis];
}

/** Whether two boxes share more than `depth` along each axis but one. */
function overlaps(a: Box, b: Box, but: number, depth: number): boolean {
  for (let axis = 0; axis < 3; axis++)
    if (axis !== but && (a.max[axis] - b.min[axis] <= depth || b.max[axis] - a.min[axis] <= depth))
      return false;
  return true;
}

function shifted({ min, max }: Box, offset: Vec3): Box {
  return { min: add(min, offset), max: add(max, offset) };
}
