import type { Vec2 } from '../../geometry/flat/affine2';
import type { Rect } from '../../geometry/flat/rect';
import type { Vec3 } from '../../geometry/vec3';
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
  /** The height of the lettering about the views. */
  readonly lettering: number;
}

export interface Paper {
  readonly name: string;
  readonly size: Vec2;
}

export interface ListColumn {
  readonly corner: Vec2;
  readonly rows: number;
}

const PAPERS: readonly Paper[] = [
  { name: 'A3', size: [420, 297] },
  { name: 'A2', size: [594, 420] },
  { name: 'A1', size: [841, 594] },
  { name: 'A0', size: [1189, 841] },
  { name: '2A0', size: [1682, 1189] },
  { name: '4A0', size: [2378, 1682] },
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

/** In heights of lettering: around the views, and the least and the most between them. */
const [BORDER, LEAST_GAP, MOST_GAP] = [6, 7, 12];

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

  const listLeft = listColumns.at(-1)?.corner[0] ?? titleBlock[0];
  const listTop = titleBlock[3] + ((listColumns[0]?.rows ?? -1) + 1) * ROW_HEIGHT;
  const lettering = Math.max(3.5, Math.round(paper.size[1] / 84));
  const beside = arrangeViews(size, [frame[0], frame[1], listLeft, frame[3]], lettering);
  const above = arrangeViews(size, [frame[0], listTop, frame[2], frame[3]], lettering);
  const isAbove =
    above.reduction < beside.reduction || (above.reduction === beside.reduction && rowCount <= 4);
  return { paper, frame, titleBlock, listColumns, lettering, ...(isAbove ? above : beside) };
}

export function capacityOf(columns: readonly ListColumn[]): number {
  return columns.reduce((sum, { rows }) => sum + rows, 0);
}

/** Such as '1:5' or '2:1'. */
export function scaleName(reduction: number): string {
  const plain = (value: number): number => Number(value.toPrecision(6));
  return reduction >= 1 ? `1:${plain(reduction)}` : `${plain(1 / reduction)}:1`;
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

/** Third-angle projection: the top view lies above the front view, and the right view to its right. */
function arrangeViews(size: Vec3, room: Rect, lettering: number): Pick<SheetPlan, 'reduction' | 'views'> {
  const [roomX, roomY] = [0, 1].map((axis) => room[axis + 2] - room[axis] - 2 * BORDER * lettering);
  const [needX, needY] = [size[0] + size[2], size[1] + size[2]];
  const leastGap = LEAST_GAP * lettering;
  const fits = Math.min(roomX, roomY) > leastGap;
  const reduction = fits
    ? standardScale(Math.max(needX / (roomX - leastGap), needY / (roomY - leastGap)))
    : Infinity;
  const [width, height, depth] = size.map((side) => side / reduction);
  const [spareX, spareY] = [roomX - width - depth, roomY - height - depth];
  const gap = Math.max(leastGap, Math.min(MOST_GAP * lettering, spareX / 2, spareY / 2));
  const x = (room[0] + room[2] - width - gap - depth) / 2;
  const y = (room[1] + room[3] - height - gap - depth) / 2;
  return {
    reduction,
    views: {
      front: [x, y, x + width, y + height],
      top: [x, y + height + gap, x + width, y + height + gap + depth],
      right: [x + width + gap, y, x + width + gap + depth, y + height],
    },
  };
}

/** The first standard reduction that is at least `least`. One under 1 enlarges. */
function standardScale(least: number): number {
  if (!(least > 0)) return 1;
  const decade = 10 ** Math.floor(Math.log10(least));
  const steps = decade >= 10 ? SCALE_STEPS_FROM_TEN : SCALE_STEPS;
  return ([...steps, 10].find((step) => step * decade >= least) ?? 10) * decade;
}
