import { IDENTITY } from '../../geometry/affine';
import { boxAround, centre, diagonal, union, type Box } from '../../geometry/box';
import type { ScreenPoint } from '../../geometry/view';
import { ghostAt, solidAt, STOPS, type Cast } from '../../model/state/blend';
import { boundsOf, type Model } from '../../model/model';
import { boundsOfAll, childrenOf } from '../../model/tree';
import type { Workspace } from '../../model/workspace';
import { wireBox } from '../../render/cage';
import type { Segment } from '../../render/line-list';
import type { Clash } from '../../review/clash/clash';
import type { Pinned } from '../../review/measure/readings/reading';
import { figureMarks, MARK_COLORS, WIDTHS } from '../measure/marks';
import { modelPlacer } from '../measure/placers';
import type { Wiring } from '../wiring';

/** Of `a` and `b`, as 0xRRGGBB. They differ without red and green, and from the selection and the marks. */
export const PAIR_COLORS = [0xe8912d, 0x1fa5b8] as const;

/** About the spot the view holds at least this share of the smaller part, and this many times the spot itself. */
const [CONTEXT, MARGIN] = [0.5, 1.4];
/** Between two large parts a small spot would be lost, so the first is no more than this share of the model. */
const MOST_CONTEXT = 0.05;

const sizesOf = (model: Model, { a, b }: Clash): number[] =>
  [a, b].map((part) => diagonal(boundsOf(model, part)));

const endsOf = ({ a, b, points }: Clash): [Pinned, Pinned] => [
  { point: points[0], owner: a },
  { point: points[1], owner: b },
];

/** The smaller part is solid, and the larger is glass of its colour, so that what lies within it shows. */
export function castFor(workspace: Workspace, clash: Clash): Cast<Workspace> {
  const { count, subtreeEnd } = workspace.model.parts;
  const [roles, tints] = [new Uint8Array(count).fill(ghostAt(STOPS.new)), new Uint32Array(count)];
  [clash.a, clash.b].forEach((part, side) =>
    tints.fill(0xff000000 | PAIR_COLORS[side], part, subtreeEnd[part]),
  );
  const [ofA, ofB] = sizesOf(workspace.model, clash);
  const solid = clash.cause === 'inside' || ofA <= ofB ? clash.a : clash.b;
  roles.fill(solidAt(STOPS.new), solid, subtreeEnd[solid]);
  return { scene: workspace, roles, tints, maps: [], isCaged: true };
}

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
