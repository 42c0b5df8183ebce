import { inverse, multiply, transformPoint } from '../../geometry/affine';
import { farthestFrom } from '../../geometry/deviation';
import { vec3At } from '../../geometry/vec3';
import { elementIndex } from '../../model/definition';
import { definitionOf, placementOf } from '../../model/model';
import type { Steps } from '../../model/steps';
import { meshesUnder } from '../../model/tree';
import type { Change, DeviationMap, DeviationMesh, Revision } from './change';

/** Where the surface of a part that is in both revisions moved, and how far. */
export function* mappingDeviation(old: Revision, next: Revision, change: Change): Steps<DeviationMap> {
  const sides = [old, next].map(({ model }, side) => {
    const [row] = meshesUnder(model, [(side ? change.after : change.before)!]);
    return { definition: definitionOf(model, row)!, placement: placementOf(model, row) };
  });
  yield;
  const [before, after] = sides.map(({ definition: { mesh }, placement }, side): DeviationMesh => {
    const other = sides[1 - side];
    const surface = { ...other.definition.mesh, bvh: elementIndex(other.definition, 'triangles') };
    const across = multiply(inverse(other.placement), placement);
    const distances = Float32Array.from({ length: mesh.positions.length / 3 }, (_, at) =>
      farthestFrom(surface, new Float32Array(transformPoint(across, vec3At(mesh.positions, at * 3)))),
    );
    return { placement, positions: mesh.positions, triangles: mesh.triangles, distances };
  });
  const largest = [...before.distances, ...after.distances].reduce((a, b) => Math.max(a, b), 0);
  return { before, after, largest };
}
