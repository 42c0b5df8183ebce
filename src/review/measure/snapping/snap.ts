import { centre, diagonal, gap, boxAround } from '../../../geometry/box';
import { halfSpace } from '../../../geometry/region';
import { addScaled, scale, type Vec3 } from '../../../geometry/vec3';
import { depthOf, pixelSizeAt } from '../../../geometry/view';
import { boundsOf, definitionOf, kindOf, type Model } from '../../../model/model';
import type { SpatialIndex } from '../../../model/spatial/spatial-index';
import type { SnapKind } from '../measurement';
import { toOwn } from '../own-coordinates';
import { pickOf, type ModelPick } from '../picks';
import { PlacedShapes } from '../shapes/placed-shapes';
import type { Target } from '../target';
import { accepts, snapsToEdges, type Wants } from '../wants';
import { candidatesOn, pixelsAcross, windowOf, type Pointer } from './candidates';
import { candidatesOnCut, nearestOnCap } from './cut-snaps';
import { POINT_REACH } from './reach';
import { Sight } from './sight';

/** What a pick found under the pointer, in the model as it is drawn. */
export interface Under {
  /** The row that holds the mesh. */
  readonly mesh: number;
  readonly point: Vec3;
  /** False on a section's cap, a line or a point. */
  readonly isOnFace: boolean;
}

/** The one under the pointer, and its nearest neighbours. */
const MOST_PARTS = 5;
/** In pixels: a part's edges are snapped to if it is this large, and no further than this behind what is under the pointer. */
const [LEAST_SIZE, MOST_BEHIND] = [2.5 * POINT_REACH, 4 * POINT_REACH];

/** The visible thing at a pointer that suits `wants` best. `index` is over the drawn model, and `model` is assembled. */
export function snapAt(
  model: Model,
  index: SpatialIndex,
  pointer: Pointer | null,
  under: Under | null,
  wants: Wants,
): ModelPick | null {
  const drawn = index.model;
  const take = (snap: SnapKind, part: number, point: Vec3): ModelPick | null => {
    if (!wants.snaps.includes(snap)) return null;
    const pick = pickOf(model, { snap, part, at: toOwn(drawn, part, point) }, true);
    return pick && accepts(wants, pick.target) ? pick : null;
  };

  const kept = wants.snaps.includes('face') ? index.presence.kept() : [];
  if (pointer && (snapsToEdges(wants) || kept.length > 0)) {
    const { view } = pointer;
    const [window, sight] = [windowOf(pointer, POINT_REACH), new Sight(index, view)];
    const candidates = partsAbout(index, pointer, under)
      .map((part) => new PlacedShapes(drawn, part, true))
      .flatMap((shapes) => [
        ...(snapsToEdges(wants) ? candidatesOn(shapes, pointer, index.within(window), wants) : []),
        ...candidatesOnCut(shapes, kept, pointer, window, wants),
      ])
      // To the pixel, so that of two rims in line the nearer is taken.
      .sort(
        (a, b) => Math.round(a.rank) - Math.round(b.rank) || depthOf(view, a.seen) - depthOf(view, b.seen),
      );
    for (const { snap, part, seen, anchor, onCut } of candidates) {
      const found = sight.sees(seen, part) && take(snap, part, anchor);
      if (found) return pickedAs(found, onCut);
    }
  }
  if (!under) return null;
  const { mesh, point, isOnFace } = under;
  if (!isOnFace && wants.crossesCaps) {
    const side = nearestOnCap(index, mesh, point);
    // Where there is none, a plain point is refused in words.
    return side
      ? pickedAs(take('face', side.part, side.anchor), 'edge')
      : pickOf(model, { snap: 'point', part: mesh, at: toOwn(drawn, mesh, point) }, true);
  }
  return (
    take('part', mesh, point) ?? (isOnFace ? take('face', mesh, point) : null) ?? take('point', mesh, point)
  );
}

function pickedAs(pick: ModelPick | null, onCut: Target['onCut']): ModelPick | null {
  return pick && onCut ? { ...pick, target: { ...pick.target, onCut } } : pick;
}

/** A few parts, however many the window holds, so that the cost does not grow with the model. */
function partsAbout(index: SpatialIndex, pointer: Pointer, under: Under | null): number[] {
  const [{ model }, { view }] = [index, pointer];
  let region = windowOf(pointer, POINT_REACH);
  if (under) {
    const behind = MOST_BEHIND * pointer.scale * pixelSizeAt(view, depthOf(view, under.point));
    region = [...region, halfSpace(scale(view.forward, -1), addScaled(under.point, view.forward, behind))];
  }
  const from = boxAround(under?.point ?? view.eye, 0);
  const found: { part: number; away: number; size: number }[] = [];
  for (const part of index.partsIn(region)) {
    const box = boundsOf(model, part);
    const size = diagonal(box);
    if (pixelsAcross(pointer, size, centre(box)) < LEAST_SIZE) continue;
    if (kindOf(model, part) !== 'annotation' && definitionOf(model, part)!.edges.length > 0)
      found.push({ part, size, away: part === under?.mesh ? -1 : gap(box, from) });
  }
  return found
    .sort((a, b) => a.away - b.away || a.size - b.size)
    .slice(0, MOST_PARTS)
    .map(({ part }) => part);
}
