import { diagonal } from '../../geometry/box';
import type { Solid } from '../../geometry/mass/mass-properties';
import type { Symmetric } from '../../geometry/symmetric';
import { subtract } from '../../geometry/vec3';
import { joinedMesh } from '../../model/shape/joined-solids';
import { meshCovariance } from '../../model/shape/mesh-covariance';
import { definitionOf, type Model } from '../../model/model';
import { solidOfMesh } from '../../model/shape/solid';
import type { Steps } from '../../model/steps';
import { childrenOf } from '../../model/tree';

const found = new WeakMap<Solid, Symmetric>();

/** Undefined until `findCovariance` has been run for a mesh's solid. */
export function knownCovariance(solid: Solid): Symmetric | undefined {
  return solid.covariance ?? found.get(solid);
}

/** Of a row's own solid, in its mesh's axes; or of the solid that its meshes make together, in the world's. */
export function* findCovariance(model: Model, row: number, solid: Solid): Steps<Symmetric> {
  const own = definitionOf(model, row);
  const pieces = childrenOf(model, row).map((piece) => definitionOf(model, piece)!);
  const { positions, triangles, size, middle } = own
    ? { ...own.mesh, size: diagonal(own.box), middle: null }
    : joinedMesh(model.parts, row, pieces);
  const inMesh = middle ? { ...solid, centroid: subtract(solid.centroid, middle) } : solid;
  const weld = (): Uint32Array => solidOfMesh(positions, triangles, size).topology.welded;
  const covariance = yield* meshCovariance(positions, triangles, inMesh, weld);
  found.set(solid, covariance);
  return covariance;
}
