import { AFFINE_SIZE } from '../../geometry/affine';
import { diagonal } from '../../geometry/box';
import { nearestAlong, RayFrame } from '../../geometry/bvh/nearest-along';
import { crossTriangle, pointAlong, type Ray } from '../../geometry/ray';
import { keptSpan } from './caps';
import { elementIndex } from '../definition';
import { groupOf } from '../mesh';
import { boundsOf, definitionOf, placementOf } from '../model';
import { castRay, COINCIDENT } from './raycast';
import type { SpatialIndex } from './spatial-index';
import { hitOn, type SurfaceHit } from './surface-hit';

/** Scanning this many triangles is quicker than indexing them. */
const FEW_TRIANGLES = 256;
/** Crossings this close, as a fraction of a part's size, are left to `castRay`, which knows how to order them. */
const TIE = 2 * COINCIDENT;

/** The same as `castRay`'s first hit, without looking behind it. */
export function firstHit(index: SpatialIndex, ray: Ray): SurfaceHit | null {
  const span = keptSpan(index, ray);
  if (!span) return null;
  const { model } = index;
  const [cap] = span.entry ? castRay(index, ray, { from: span.from, to: span.from }) : [];
  if (cap) return cap;

  const world = new RayFrame().set(ray);
  const local = new RayFrame();
  const best = { distance: span.to, part: -1, triangle: -1, slack: 0 };
  let isDoubtful = false;
  nearestAlong(index.parts, world, span.facesFrom, span.to, (part) => {
    const definition = definitionOf(model, part)!;
    const { positions, triangles } = definition.mesh;
    const reach = (): number => best.distance + best.slack;
    if (triangles.length === 0 || index.presence.isAbsent(part)) return reach();
    const isPlaced = model.explosion
      ? local.setWithin(ray, placementOf(model, part), 0)
      : local.setWithin(ray, model.parts.placement, part * AFFINE_SIZE);
    // A part that is scaled flat has no frame of its own.
    isDoubtful ||= !isPlaced;
    const test = (triangle: number): number => {
      const distance = local.crossTriangle(positions, triangles, triangle * 3);
      if (!(distance >= span.facesFrom && distance <= reach())) return reach();
      const slack = TIE * diagonal(boundsOf(model, part));
      isDoubtful ||= best.part >= 0 && Math.abs(distance - best.distance) <= Math.max(slack, best.slack);
      if (distance <= best.distance) Object.assign(best, { distance, part, triangle, slack });
      return reach();
    };
    if (!isPlaced) return reach();
    if (triangles.length > FEW_TRIANGLES * 3)
      nearestAlong(elementIndex(definition, 'triangles'), local, span.facesFrom, reach(), test);
    else for (let triangle = 0; triangle < triangles.length / 3; triangle++) test(triangle);
    return reach();
  });
  if (best.part < 0 && !isDoubtful) return null;

  if (!isDoubtful) {
    const { material } = groupOf(definitionOf(model, best.part)!.mesh, 'triangles', best.triangle);
    const { oneSided, alphaMode } = model.materials[material];
    const placed = index.placed(best.part, 'triangles', best.triangle);
    const crossing = crossTriangle(ray, placed.corners[0], placed.corners[1], placed.corners[2]);
    if (crossing && !oneSided && alphaMode === 'opaque')
      return hitOn(model, placed, ray, pointAlong(ray, crossing.distance), crossing.distance);
  }
  return castRay(index, ray, { to: best.distance * 1.001 + best.slack })[0] ?? castRay(index, ray)[0] ?? null;
}
