import { footOn, meetSurface } from '../../../geometry/analytic/surface';
import { buildBvh } from '../../../geometry/bvh/bvh';
import { distance, dot, scale, subtract, type Vec3 } from '../../../geometry/vec3';
import { NONE, type Model } from '../../../model/model';
import { solidOf } from '../../../model/spatial/cut-solids';
import { castRay } from '../../../model/spatial/raycast';
import { SpatialIndex } from '../../../model/spatial/spatial-index';
import type { SurfaceHit } from '../../../model/spatial/surface-hit';
import { meshesUnder, ownerOf } from '../../../model/tree';
import { PlacedShapes } from '../shapes/placed-shapes';
import type { Target } from '../target';
import { CannotMeasure, pin, span, type Reading } from './reading';

/** The ray starts this many times the mesh's rounding below the face, so as not to meet it. */
const SKIN = 8;

/** Through the material, square to the face, whatever is hidden or cut away. */
export function readThickness(model: Model, target: Target): Reading {
  const { surface, shapes, onMesh, outward } = target.face!;
  const solid = solidOf(model, target.owner);
  const parts = meshesUnder(model, [solid === NONE ? ownerOf(model, target.owner) : solid]);
  const whole = new SpatialIndex(
    model,
    { isAbsent: () => false, kept: () => [] },
    buildBvh(new Float32Array(), new Uint32Array(), 1),
  );
  const normal = surface ? footOn(surface, target.point).normal : outward;
  const inward = scale(normal, dot(normal, outward) > 0 ? -1 : 1);
  const farSide = (direction: Vec3): (SurfaceHit & { direction: Vec3 }) | undefined => {
    const hits = castRay(
      whole,
      { origin: onMesh, direction },
      { parts, from: SKIN * shapes.noise, ignoreCutouts: true },
    );
    // Where the shells of one solid overlap, the material goes on until the ray has left them all.
    let depth = 1;
    const leaves = (hit: SurfaceHit, at: number): boolean => {
      const isRepeat =
        at > 0 &&
        hit.distance - hits[at - 1].distance <= shapes.noise &&
        dot(hit.normal, hits[at - 1].normal) > 0;
      return !isRepeat && (depth -= Math.sign(dot(hit.normal, direction))) <= 0;
    };
    const hit = (solid === NONE ? undefined : hits.find(leaves)) ?? hits.at(0);
    return hit && { ...hit, direction };
  };
  // An open mesh does not say which side its material is on.
  const far = farSide(inward) ?? (solid === NONE ? farSide(scale(inward, -1)) : undefined);
  if (!far) throw new CannotMeasure('There is no other side behind this face: it is a surface, not a wall.');

  const beyond = new PlacedShapes(model, far.part);
  const [nearest] = beyond.near('triangle', far.point, SKIN * beyond.noise);
  const face = nearest && beyond.faceAt(nearest.element);
  const met = face?.surface ? meetSurface(face.surface, far.point, far.direction) : null;
  const end = met && dot(subtract(met, target.point), far.direction) > 0 ? met : null;
  return {
    value: end ? distance(target.point, end) : far.distance,
    details: [],
    isExact: target.isExact && end !== null && face.isExact,
    ...span(end ? target : pin(target, onMesh), pin({ owner: far.part }, end ?? far.point)),
  };
}
