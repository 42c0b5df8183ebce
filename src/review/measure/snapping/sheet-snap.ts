import { closestOnCurve, isClosed, pointOn, type Curve } from '../../../geometry/analytic/curve';
import { TURN } from '../../../geometry/angles';
import { apply2, scaleOf, type Vec2 } from '../../../geometry/flat/affine2';
import { ARC, circleRadius, LINE, MOVE, STEP_SIZE } from '../../../geometry/flat/path';
import { distanceToLine } from '../../../geometry/flat/path-queries';
import { distance, type Vec3 } from '../../../geometry/vec3';
import { RECORD, type RecordTable } from '../../../model/drawing/drawing';
import { isWithinPane, recordsIn, type LayoutView, type Pane } from '../../../model/drawing/layout-view';
import type { SheetAnchor, SnapKind } from '../measurement';
import type { Target } from '../target';
import { accepts, snapsToEdges, type Wants } from '../wants';
import { EDGE_REACH, POINT_REACH, rankOf } from './reach';

type Outline = Pick<SheetAnchor, 'line' | 'arc'>;

const SNAPPED: readonly number[] = [RECORD.stroke, RECORD.fill, RECORD.point];
/** An arc's centre may lie outside its box, so arcs are looked for this many pixels away, unless that finds too many. */
const [ARC_SEARCH, MOST_RECORDS] = [200, 3000];

const lift = ([x, y]: Vec2): Vec3 => [x, y, 0];

function curveOf({ line, arc }: Outline): Curve | undefined {
  if (line) return { type: 'line', from: lift(line[0]), to: lift(line[1]) };
  if (!arc) return undefined;
  const [centre, from] = [lift(arc.centre), lift(arc.start)];
  return { type: 'arc', centre, axis: [0, 0, 1], radius: distance(centre, from), from, sweep: arc.sweep };
}

/** On a sheet that is traced from the model, only circles come from its true curves. */
export function sheetTarget(anchor: SheetAnchor, owner: number, isTraced: boolean): Target {
  const { snap, at, arc } = anchor;
  return {
    snap,
    owner,
    point: lift(at),
    curve: curveOf(anchor),
    isExact: !isTraced || (!!arc && snap !== 'midpoint'),
  };
}

/**
 * What suits `wants` best at a point of a layout, where a pixel of reach covers `pixel`. Given `isInViewport`, it looks
 * only at model space through viewports, or only at the layout's own records.
 */
export function snapOnSheet(
  view: LayoutView,
  at: Vec2,
  pixel: number,
  wants: Wants,
  isInViewport?: boolean,
): SheetAnchor | null {
  const panes = view.panes.filter(
    (pane) =>
      isWithinPane(pane, at) && (isInViewport === undefined || isInViewport === (pane.boundary !== null)),
  );
  const inPane = (pane: Pane, anchor: SheetAnchor): SheetAnchor =>
    pane.boundary ? { ...anchor, toLayout: pane.toLayout } : anchor;
  let [best, bestRank] = [null as SheetAnchor | null, Infinity];
  for (const pane of snapsToEdges(wants) ? panes : []) {
    const [[x, y], size] = [apply2(pane.fromLayout, ...at), pixel / scaleOf(pane.toLayout)];
    const offer = (snap: SnapKind, [pointX, pointY]: Vec2 | Vec3, outline?: Outline): void => {
      const pixels = Math.hypot(pointX - x, pointY - y) / size;
      if (pixels > (snap === 'edge' ? EDGE_REACH : POINT_REACH) || rankOf(snap, pixels) >= bestRank) return;
      const anchor: SheetAnchor = { snap, at: [pointX, pointY], ...outline };
      if (
        accepts(wants, sheetTarget(anchor, 0, false)) &&
        isWithinPane(pane, apply2(pane.toLayout, pointX, pointY))
      )
        [best, bestRank] = [inPane(pane, anchor), rankOf(snap, pixels)];
    };
    const within = (reach: number): number[] =>
      recordsIn(view.drawing, pane, [x - reach, y - reach, x + reach, y + reach]);
    const wide = within(ARC_SEARCH * size);
    for (const record of wide.length > MOST_RECORDS ? within(POINT_REACH * size) : wide)
      offerRecord(view.drawing.records, record, [x, y], POINT_REACH * size, offer);
  }
  if (best || !wants.snaps.includes('point') || panes.length === 0) return best;
  const pane = panes.findLast(({ boundary }) => boundary) ?? panes[0];
  return inPane(pane, { snap: 'point', at: apply2(pane.fromLayout, ...at) });
}

function offerRecord(
  { kind, start, paths }: RecordTable,
  record: number,
  [x, y]: Vec2,
  reach: number,
  offer: (snap: SnapKind, point: Vec2 | Vec3, outline?: Outline) => void,
): void {
  if (!SNAPPED.includes(kind[record])) return;
  if (kind[record] === RECORD.point)
    return offer('vertex', [paths[start[record] + 1], paths[start[record] + 2]]);
  for (let at = start[record]; at < start[record + 1]; at += STEP_SIZE[paths[at]]) {
    const [verb, last] = [paths[at], at + STEP_SIZE[paths[at]] - 2];
    if (verb === MOVE) continue;
    const from: Vec2 = [paths[at - 2], paths[at - 1]];
    const to: Vec2 = [paths[last], paths[last + 1]];
    if (verb === LINE && distanceToLine(from[0] - x, from[1] - y, to[0] - from[0], to[1] - from[1]) > reach)
      continue;
    const outline =
      verb === LINE ? { line: [from, to] as const } : verb === ARC ? arcAt(paths, at, from, to) : null;
    if (verb === ARC) offer('centre', [paths[at + 1], paths[at + 2]], outline ?? undefined);
    const curve = outline && curveOf(outline);
    if (!curve) {
      // A spline is a run of cubics, whose joints are nothing that was drawn.
      if (at === start[record] + STEP_SIZE[MOVE]) offer('vertex', from);
      if (last + 2 === start[record + 1]) offer('vertex', to);
      continue;
    }
    if (!isClosed(curve)) {
      offer('vertex', from);
      offer('vertex', to);
      offer('midpoint', pointOn(curve, 0.5), outline);
    }
    offer('edge', closestOnCurve(curve, [x, y, 0]), outline);
  }
}

/** Null for an arc of an ellipse. */
function arcAt(paths: Float64Array, at: number, from: Vec2, to: Vec2): Outline | null {
  if (circleRadius(paths, at) === 0) return null;
  const turn = paths[at + 8] - paths[at + 7];
  const isAnticlockwise = turn * (paths[at + 3] * paths[at + 6] - paths[at + 4] * paths[at + 5]) > 0;
  return {
    arc: {
      centre: [paths[at + 1], paths[at + 2]],
      start: isAnticlockwise ? from : to,
      sweep: Math.min(TURN, Math.abs(turn)),
    },
  };
}
