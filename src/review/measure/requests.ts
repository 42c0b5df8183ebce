import { pointOn } from '../../geometry/analytic/curve';
import { centre, diagonal } from '../../geometry/box';
import { add, distance, isVec3, lerp, ORIGIN, scale, type Vec3 } from '../../geometry/vec3';
import { assertPart, boundsOf, type Model } from '../../model/model';
import { featureOf, type FeatureRef } from '../../model/spatial/feature-queries';
import { meshesUnder } from '../../model/tree';
import type { SnapKind } from './measurement';
import { toOwn } from './own-coordinates';
import { pickOf, type ModelPick } from './picks';
import { CannotMeasure } from './readings/reading';
import { PlacedShapes } from './shapes/placed-shapes';

/** The thing of one kind, in or under a part, that is nearest to a point of the assembled model. */
export interface Nearest {
  readonly part: number;
  readonly snap: Exclude<SnapKind, 'part' | 'point'>;
  readonly near: Vec3;
}

/** What code may measure: a point of the assembled model, a part's id, a CAD face or edge, or what is nearest to a point. */
export type ModelRequest = Vec3 | number | FeatureRef | Nearest;

const NEAREST_SNAPS: readonly SnapKind[] = ['vertex', 'midpoint', 'centre', 'edge', 'face'];
/** As a share of a part's size: the first reach of a search, which then grows fourfold. */
const FIRST_REACH = 1e-3;

export function pickFor(model: Model, request: ModelRequest): ModelPick {
  const pick = find(model, request);
  if (!pick) throw new CannotMeasure(`There is nothing to measure at ${JSON.stringify(request)}.`);
  return pick;
}

function find(model: Model, request: ModelRequest): ModelPick | null {
  if (model.parts.count === 0) throw new CannotMeasure('No model is open.');
  if (isVec3(request)) return pickOf(model, { snap: 'point', part: 0, at: toOwn(model, 0, request) });
  if (typeof request === 'number') {
    assertPart(model, request);
    return pickOf(model, { snap: 'part', part: request, at: ORIGIN });
  }
  if (typeof request === 'object' && request !== null && 'index' in request) return ofFeature(model, request);
  if (!NEAREST_SNAPS.includes(request?.snap) || !isVec3(request.near))
    throw new TypeError(
      'Measure a snap, a point [x, y, z], a part’s id, a face or an edge, or { part, snap, near }.',
    );
  assertPart(model, request.part);
  const found = meshesUnder(model, [request.part]).flatMap(
    (part) => nearestOn(model, { ...request, part }) ?? [],
  );
  const away = ({ target }: ModelPick): number => distance(target.point, request.near);
  return found.sort((a, b) => away(a) - away(b))[0] ?? null;
}

function ofFeature(model: Model, { part, kind, index }: FeatureRef): ModelPick | null {
  const { first, count } = featureOf(model, { part, kind, index });
  if (count === 0) return null;
  const corners = new PlacedShapes(model, part)[kind === 'face' ? 'triangle' : 'segment'](
    first + (count >> 1),
  );
  return pickOf(model, {
    snap: kind,
    part,
    at: toOwn(model, part, scale(corners.reduce(add), 1 / corners.length)),
  });
}

function nearestOn(model: Model, { part, snap, near }: Nearest): ModelPick | null {
  const shapes = new PlacedShapes(model, part);
  const box = boundsOf(model, part);
  const furthest = distance(near, centre(box)) + diagonal(box);
  const kind = snap === 'face' ? 'triangle' : 'segment';
  for (let reach = FIRST_REACH * furthest; reach > 0 && reach < 4 * furthest; reach *= 4) {
    const places = shapes.near(kind, near, reach).flatMap(({ element, point }) => {
      // A hair toward the middle, so that it is not on the next edge or face as well.
      const corners = shapes[kind](element);
      const anchor = lerp(point, scale(corners.reduce(add), 1 / corners.length), 1e-3);
      if (snap === 'face' || snap === 'edge') return [{ point, anchor }];
      const { curve, ends } = shapes.edgeAt(element);
      if (snap === 'vertex') return ends.map((end) => ({ point: end, anchor: end }));
      if (snap === 'midpoint') return [{ point: pointOn(curve, 0.5), anchor }];
      return curve.type === 'arc' ? [{ point: curve.centre, anchor }] : [];
    });
    const [best] = places.sort((a, b) => distance(a.point, near) - distance(b.point, near));
    // A nearer centre may belong to a circle that is not in reach yet.
    const isSure =
      best &&
      (snap === 'centre'
        ? reach >= furthest || distance(best.point, near) <= shapes.noise
        : distance(best.point, near) <= reach);
    if (isSure) return pickOf(model, { snap, part, at: toOwn(model, part, best.anchor) });
  }
  return null;
}
