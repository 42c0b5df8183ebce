import { greatestScale, transformPoint, uniformScale } from '../../../geometry/affine';
import { diagonal } from '../../../geometry/box';
import { chainSegments, type Polyline } from '../../../geometry/flat/chains';
import { withoutOverlaps } from '../../../geometry/flat/overlaps';
import { clamp, cross, length } from '../../../geometry/vec3';
import { joinArcs, SeenCircle, type Arc } from './arcs';
import type { Projection, ViewName } from './projection';
import { EdgeVisibility, TOUCHING } from './visibility';

/** What a view shows of one part, in metres from the middle of the scene. */
export interface PartLines {
  readonly part: number;
  readonly polylines: readonly Polyline[];
  readonly arcs: readonly Arc[];
}

/**
 * Lines this close are drawn as one. As a fraction of their part's diagonal it outlasts a compressed mesh's rounding,
 * and as one of the scene's it stays near a hundredth of a millimetre on paper.
 */
const SAME_LINE = { ofPart: 1e-4, ofScene: 2e-5 };
/** A line on its own that is no longer than this many of those tolerances is a speck. */
const SPECK = 4;
/** The sine of the greatest tilt at which a circle is still seen square on. */
const SQUARE_ON = 1e-5;
const MESHES_A_REPORT = 500;

interface SeenPart {
  readonly part: number;
  readonly segments: number[];
  size: number;
}

/** The visible lines of one view, each stretch once. A line that two parts share goes to the smaller. */
export function traceView(
  projection: Projection,
  view: ViewName,
  progress: (fraction: number) => void = () => {},
): PartLines[] {
  const { scene } = projection;
  const visibility = new EdgeVisibility(projection, view);
  const seen = new Map<number, SeenPart>();
  const circles: SeenCircle[] = [];
  scene.owner.forEach((part, mesh) => {
    if (mesh % MESHES_A_REPORT === 0) progress(mesh / scene.owner.length);
    if (!seen.has(part)) seen.set(part, { part, segments: [], size: 0 });
    traceMesh(projection, visibility, mesh, seen.get(part)!, circles);
  });

  const arcs = joinArcs(circles, 2 * TOUCHING * projection.size);
  const groups = [...seen.values()]
    .filter(({ part, segments }) => segments.length > 0 || arcs.has(part))
    .sort((a, b) => a.size - b.size)
    .map((each) => ({ ...each, tolerance: toleranceFor(each.size, projection.size) }));
  return withoutOverlaps(groups)
    .map((segments, at) => {
      const { part, tolerance } = groups[at];
      const polylines = chainSegments(segments, tolerance).filter(
        (line) => !isSpeck(line, SPECK * tolerance),
      );
      return { part, polylines, arcs: arcs.get(part) ?? [] };
    })
    .filter(({ polylines, arcs }) => polylines.length + arcs.length > 0)
    .sort((a, b) => a.part - b.part);
}

function traceMesh(
  projection: Projection,
  visibility: EdgeVisibility,
  mesh: number,
  seen: SeenPart,
  circles: SeenCircle[],
): void {
  const { scene } = projection;
  const placement = projection.placementOf(mesh);
  const stretch = greatestScale(placement);
  seen.size = Math.max(seen.size, diagonal(scene.shapes[scene.shape[mesh]].box) * stretch);
  const tolerance = toleranceFor(seen.size, projection.size);
  const own: (SeenCircle | null | undefined)[] = [];
  const { line } = visibility;

  projection.forEachEdge(mesh, (from, to, index) => {
    const visible = visibility.test(mesh, from, to, index);
    if (visible.length === 0) return;
    const { x, y, dx, dy } = line;
    visible.tidy(tolerance / Math.sqrt(dx * dx + dy * dy));
    if (visible.length === 0) return;
    if (index >= 0 && own[index] === undefined) {
      const circle = (own[index] = circleSeen(projection, mesh, index));
      if (circle) circles.push(circle);
    }
    if (index >= 0 && own[index]) return own[index].add(line, visible);
    for (let at = 0; at < visible.length; at++)
      seen.segments.push(x + dx * visible.ends[at], y + dy * visible.ends[at]);
  });
}

/** Null unless that circular edge is a circle in the view too. */
function circleSeen(projection: Projection, mesh: number, index: number): SeenCircle | null {
  const { origin, axis, radius } = projection.edgesOf(mesh).circles[index];
  if (length(cross(axis, projection.sightIn(mesh))) > SQUARE_ON) return null;
  const placement = projection.placementOf(mesh);
  const factor = uniformScale(placement);
  const [x, y] = transformPoint(placement, origin);
  return factor ? new SeenCircle(projection.scene.owner[mesh], x, y, radius * factor) : null;
}

function toleranceFor(partSize: number, sceneSize: number): number {
  return clamp(partSize * SAME_LINE.ofPart, 2 * TOUCHING * sceneSize, SAME_LINE.ofScene * sceneSize);
}

function isSpeck(line: Polyline, reach: number): boolean {
  return line.every((coordinate, at) => Math.abs(coordinate - line[at % 2]) <= reach);
}
