import { IDENTITY } from '../../geometry/affine';
import { boxAround, centre, diagonal, union, type Box } from '../../geometry/box';
import type { ScreenPoint } from '../../geometry/view';
import type { Model } from '../../model/model';
import { boundsOfAll, childrenOf } from '../../model/tree';
import { wireBox } from '../../render/cage';
import type { Segment } from '../../render/line-list';
import type { Clash } from '../../review/clash/clash';
import type { Pinned } from '../../review/measure/readings/reading';
import { figureMarks, MARK_COLORS, WIDTHS } from '../measure/marks';
import { modelPlacer } from '../measure/placers';
import type { Wiring } from '../wiring';
import { sizesOf } from './pair-cast';

/** About the spot the view holds at least this share of the smaller part, and this many times the spot itself. */
const [CONTEXT, MARGIN] = [0.5, 1.4];
/** Between two large parts a small spot would be lost, so the first is no more than this share of the model. */
const MOST_CONTEXT = 0.05;

const endsOf = ({ a, b, points }: Clash): [Pinned, Pinned] => [
  { point: points[0], owner: a },
  { point: points[1], owner: b },
];

/** The box of the spot, and the distance between its two points. Nothing hides them. */
export function marksFor(model: Model, clash: Clash, theme: 'light' | 'dark'): Segment[] {
  const ends = endsOf(clash);
  const pen = { color: MARK_COLORS[theme].mark, width: WIDTHS.guide, isOnTop: true };
  return [
    ...wireBox({ box: clash.box, frame: IDENTITY }, pen),
    ...figureMarks(model, { strokes: [{ role: 'main', points: ends }], ends }, false, theme),
  ];
}

export function boxToFrame(model: Model, clash: Clash): Box {
  const spot = clash.points.reduce((box, point) => union(box, boxAround(point, 0)), clash.box);
  const context = Math.min(
    CONTEXT * Math.min(...sizesOf(model, clash)),
    MOST_CONTEXT * diagonal(boundsOfAll(model, childrenOf(model))),
  );
  const across = Math.max(MARGIN * diagonal(spot), context);
  return boxAround(centre(spot), across / 2 / Math.SQRT2);
}

/** In CSS pixels; null if it is behind the eye. */
export function labelPlace(wiring: Wiring, clash: Clash): ScreenPoint | null {
  return modelPlacer(wiring)(...endsOf(clash));
}
