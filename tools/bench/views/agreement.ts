import { TURN } from '../../../src/geometry/angles';
import Flatbush from 'flatbush';
import type { Spans } from '../../../src/geometry/flat/spans';
import { clamp } from '../../../src/geometry/vec3';
import type { SheetScene } from '../../../src/review/sheet/sheet-request';
import { VIEW_NAMES } from '../../../src/review/sheet/views/projection';
import { traceView, type PartLines } from '../../../src/review/sheet/views/trace-view';
import { EdgeVisibility } from '../../../src/review/sheet/views/visibility';
import { RayBaseline, type Edge, type SampleVisitor } from './ray-baseline';

/** How near a drawn line must pass a visible sample, as a fraction of the diagonal: about 0.02 mm on paper. */
const REACH = 1e-4;
/** A sample lies on a chord, which is this much of the radius inside its true arc where it spans 22.5 degrees. */
const SAG = 1 - Math.cos(TURN / 32);

export interface Agreement {
  readonly samples: number;
  /** The samples whose rays reach the viewer. */
  readonly visible: number;
  /** Those of them that no line of the finished view passes through. */
  readonly missing: number;
  /** The samples whose rays are stopped, but that lie on a stretch which was found to be visible. */
  readonly extra: number;
}

/**
 * Checks the three views against the ray baseline. A visible sample is looked for among the finished lines, not on its
 * own edge, because of several edges that coincide in a view only one is drawn.
 */
export function compareWithRays(scene: SheetScene, samplesADiagonal?: number): Agreement {
  const baseline = new RayBaseline(scene);
  const { projection } = baseline;
  const { points } = projection;
  const agreement = { samples: 0, visible: 0, missing: 0, extra: 0 };
  for (const view of VIEW_NAMES) {
    const isInked = inkOf(traceView(projection, view), REACH * projection.size);
    const visibility = new EdgeVisibility(projection, view);
    let last: { edge: Edge; spans: Spans } | undefined;
    const check: SampleVisitor = (edge, t, isVisible) => {
      const [, from, to] = edge;
      agreement.samples++;
      if (isVisible) {
        const at = (axis: number): number =>
          points[from + axis] + (points[to + axis] - points[from + axis]) * t;
        agreement.visible++;
        if (!isInked(at(0), at(1))) agreement.missing++;
        return;
      }
      if (edge !== last?.edge) last = { edge, spans: visibility.test(...edge) };
      if (last.spans.nextFrom(t) === t) agreement.extra++;
    };
    baseline.sample(view, check, samplesADiagonal);
  }
  return agreement;
}

function inkOf(view: readonly PartLines[], reach: number): (x: number, y: number) => boolean {
  const marks: { box: [number, number, number, number]; covers: (x: number, y: number) => boolean }[] = [];
  for (const line of view.flatMap(({ polylines }) => polylines)) {
    for (let at = 0; at < line.length - 2; at += 2) {
      const [fromX, fromY, toX, toY] = line.slice(at, at + 4);
      const [dx, dy] = [toX - fromX, toY - fromY];
      marks.push({
        box: [Math.min(fromX, toX), Math.min(fromY, toY), Math.max(fromX, toX), Math.max(fromY, toY)],
        covers: (x, y) => {
          const t = clamp(((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy), 0, 1);
          return (fromX + dx * t - x) ** 2 + (fromY + dy * t - y) ** 2 <= reach * reach;
        },
      });
    }
  }
  for (const { x: cx, y: cy, radius, from, to } of view.flatMap(({ arcs }) => arcs)) {
    marks.push({
      box: [cx - radius, cy - radius, cx + radius, cy + radius],
      covers: (x, y) => {
        const inside = radius - Math.hypot(x - cx, y - cy);
        const past = (Math.atan2(y - cy, x - cx) - from + reach / radius + 2 * TURN) % TURN;
        return inside >= -reach && inside <= reach + SAG * radius && past <= to - from + (2 * reach) / radius;
      },
    });
  }
  if (marks.length === 0) return () => false;
  const index = new Flatbush(marks.length);
  for (const { box } of marks) index.add(...box);
  index.finish();
  return (x, y) =>
    index.search(x - reach, y - reach, x + reach, y + reach).some((mark) => marks[mark].covers(x, y));
}
