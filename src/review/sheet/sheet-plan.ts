import type { Vec2 } from '../../geometry/flat/affine2';
import type { Rect } from '../../geometry/flat/rect';
import { scale, type Vec3 } from '../../geometry/vec3';
import type { ViewName } from './views/projection';

/** Where everything goes, in millimetres on the paper from its lower left corner. */
export interface SheetPlan {
  readonly paper: Paper;
  readonly frame: Rect;
  readonly titleBlock: Rect;
  /** Room for the parts list, from right to left. Each column stands on its heading. */
  readonly listColumns: readonly ListColumn[];
  /** Millimetres of the model to one on the paper. */
  readonly reduction: number;
  readonly views: Readonly<Record<ViewName, Rect>>;
}

export interface Paper {
  readonly name: string;
  readonly size: Vec2;
  /** The height of the lettering about the views. */
  readonly lettering: number;
}

export interface ListColumn {
  readonly corner: Vec2;
  readonly rows: number;
}

const PAPERS: readonly Paper[] = [
  { name: 'A3', size: [420, 297], lettering: 3.5 },
  { name: 'A2', size: [594, 420], lettering: 5 },
  { name: 'A1', size: [841, 594], lettering: 7 },
  { name: 'A0', size: [1189, 841], lettering: 10 },
  { name: '2A0', size: [1682, 1189], lettering: 14 },
  { name: '4A0', size: [2378, 1682], lettering: 20 },
];

/** ISO 5457 leaves a wider margin on the left, for filing. */
const [MARGIN, FILING_MARGIN] = [10, 20];
export const BLOCK_WIDTH = 140;
const TITLE_HEIGHT = 36;
export const ROW_HEIGHT = 5;
/** The parts list may take this much of the frame's width. */
const LIST_SHARE = 0.45;

/** Each tenfold has ISO 5455's 1, 2 and 5, and the customary steps between them that keep the views large. */
const SCALE_STEPS = [1, 2, 2.5, 4, 5];
const SCALE_STEPS_FROM_TEN = [1, 1.5, 2, 2.5, 4, 5, 7.5];

/** In heights of lettering: the room for dimensions and labels left of, below, right of and above the views. */
const BORDERS = [6, 4.5, 1.5, 6];
/** Likewise: the least gap between views, and the most that they are spread to. */
const [LEAST_GAP, MOST_GAP] = [6, 11];
/** Likewise: a narrow view's dimension is written beside it, and needs up to this much. */
const LEAST_WIDTH = 10;

/** `size` is the model's width, height and depth in millimetres. The plan may hold fewer rows than were asked for. */
export function planSheet(size: Vec3, rowCount: number): SheetPlan {
  const paper = PAPERS.find((each) => capacityOf(columnsOn(each)) >= rowCount) ?? PAPERS.at(-1)!;
  const frame = frameOf(paper);
  const titleBlock: Rect = [frame[2] - BLOCK_WIDTH, frame[1], frame[2], frame[1] + TITLE_HEIGHT];
  const listColumns: ListColumn[] = [];
  for (const { corner, rows } of columnsOn(paper)) {
    const left = rowCount - capacityOf(listColumns);
    if (left > 0) listColumns.push({ corner, rows: Math.min(rows, left) });
  }

  const { lettering } = paper;
  const rooms = roomsBeside(listColumns, titleBlock, frame).map((room) => ({
    room,
    least: leastReduction(size, room, lettering),
  }));
  const { room, least } = rooms.reduce((best, each) => (each.least < best.least ? each : best));
  const reduction = standardScale(least);
  const views = arrangeViews(scale(size, 1 / reduction), room, lettering);
  return { paper, frame, titleBlock, listColumns, reduction, views };
}

export function capacityOf(columns: readonly ListColumn[]): number {
  return columns.reduce((sum, { rows }) => sum + rows, 0);
}

function frameOf({ size: [width, height] }: Paper): Rect {
  return [FILING_MARGIN, MARGIN, width - MARGIN, height - MARGIN];
}

function columnsOn(paper: Paper): ListColumn[] {
  const [left, bottom, right, top] = frameOf(paper);
  return Array.from({ length: Math.floor(((right - left) * LIST_SHARE) / BLOCK_WIDTH) }, (_, column) => {
    const base = column === 0 ? bottom + TITLE_HEIGHT : bottom;
    return {
      corner: [right - (column + 1) * BLOCK_WIDTH, base],
      rows: Math.floor((top - base) / ROW_HEIGHT) - 1,
    };
  });
}

/** The largest free rectangles: above each column of the list up to the one before it, and left of them all. */
function roomsBeside(columns: readonly ListColumn[], titleBlock: Rect, [left, bottom, , top]: Rect): Rect[] {
  const above = columns.map(({ corner: [x, y], rows }): Rect => [
    left,
    y + (rows + 1) * ROW_HEIGHT,
    x + BLOCK_WIDTH,
    top,
  ]);
  return [[left, bottom, columns.at(-1)?.corner[0] ?? titleBlock[0], top], ...above];
}

/** The length of a room along an axis that is left for the views themselves. */
function spaceIn(room: Rect, axis: number, lettering: number): number {
  return room[axis + 2] - room[axis] - (BORDERS[axis] + LEAST_GAP + BORDERS[axis + 2]) * lettering;
}

function leastReduction([width, height, depth]: Vec3, room: Rect, lettering: number): number {
  const [across, up] = [spaceIn(room, 0, lettering), spaceIn(room, 1, lettering)];
  if (up <= 0) return Infinity;
  return Math.max(
    (width + depth) / across,
    width / (across - LEAST_WIDTH * lettering),
    (height + depth) / up,
  );
}

/** Third-angle projection: the top view lies above the front view, and the right view to its right. */
function arrangeViews([width, height, depth]: Vec3, room: Rect, lettering: number): SheetPlan['views'] {
  const taken = [width + Math.max(depth, LEAST_WIDTH * lettering), height + depth];
  const [[x, gapX], [y, gapY]] = [0, 1].map((axis) => {
    const spare = spaceIn(room, axis, lettering) - taken[axis];
    const spread = Math.min(spare / 3, (MOST_GAP - LEAST_GAP) * lettering);
    return [room[axis] + BORDERS[axis] * lettering + (spare - spread) / 2, LEAST_GAP * lettering + spread];
  });
  return {
    front: [x, y, x + width, y + height],
    top: [x, y + height + gapY, x + width, y + height + gapY + depth],
    right: [x + width + gapX, y, x + width + gapX + depth, y + height],
  };
}

/** The first standard reduction that is at least `least`. One under 1 enlarges. */
function standardScale(least: number): number {
  if (!(least > 0)) return 1;
  const decade = 10 ** Math.floor(Math.log10(least));
  const steps = decade >= 10 ? SCALE_STEPS_FROM_TEN : SCALE_STEPS;
  return ([...steps, 10].find((step) => step * decade >= least) ?? 10) * decade;
}
