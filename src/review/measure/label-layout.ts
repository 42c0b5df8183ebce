import { screenDistance, type ScreenPoint } from '../../geometry/view';

/** A rectangle, by its middle. All sizes here are CSS pixels. */
export interface Tag {
  readonly at: ScreenPoint;
  readonly width: number;
  readonly height: number;
}

export interface LaidOut<Label extends Tag> {
  readonly label: Label;
  readonly middle: ScreenPoint;
  /** It could not stand just above its point, so a line must lead there. */
  readonly hasLeader: boolean;
}

/** Between two labels, and between a label and its point. */
const [GAP, RISE] = [3, 6];
/** More than this would hide the model. */
const MOST_LABELS = 150;
/** How far a label may go from its point, in steps of a row's height. */
const MOST_STEPS = 10;

/** The steps that a label may take, shortest first. */
const STEPS = Array.from({ length: (2 * MOST_STEPS + 1) ** 2 }, (_, at) => ({
  x: (at % (2 * MOST_STEPS + 1)) - MOST_STEPS,
  y: Math.floor(at / (2 * MOST_STEPS + 1)) - MOST_STEPS,
})).sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/**
 * Gives each label whose point is in view the nearest place that covers no label, no label's point and nothing `taken`.
 * One that finds no room is left out, since a number that is half covered reads as another.
 */
export function layOutLabels<Label extends Tag>(
  labels: readonly Label[],
  view: Omit<Tag, 'at'>,
  taken: readonly Tag[] = [],
): LaidOut<Label>[] {
  const isInView = ({ x, y }: ScreenPoint, marginX = 0, marginY = 0): boolean =>
    x >= marginX && x <= view.width - marginX && y >= marginY && y <= view.height - marginY;
  const shown = labels.filter(({ at }) => isInView(at)).slice(0, MOST_LABELS);
  const filled = [...taken, ...shown.map(({ at }) => ({ at, width: RISE, height: RISE }))];
  return shown.flatMap((label) => {
    const { at, width, height } = label;
    const home = { x: at.x, y: at.y - height / 2 - RISE };
    const moved = ({ x, y }: ScreenPoint): ScreenPoint => ({
      x: home.x + x * (height + GAP),
      y: home.y + y * (height + GAP),
    });
    const isFree = (middle: ScreenPoint): boolean =>
      isInView(middle, width / 2, height / 2) &&
      filled.every(
        (other) =>
          Math.abs(other.at.x - middle.x) > (other.width + width + GAP) / 2 ||
          Math.abs(other.at.y - middle.y) > (other.height + height + GAP) / 2,
      );
    const step = STEPS.find((each) => isFree(moved(each)));
    if (!step) return [];
    const middle = moved(step);
    filled.push({ at: middle, width, height });
    return { label, middle, hasLeader: screenDistance(middle, home) > 0 };
  });
}
