import Flatbush from 'flatbush';
import { BufferAttribute, BufferGeometry, Matrix4 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { BOX_SIZE } from '../../../src/geometry/box';
import type { Definition } from '../../../src/model/definition';
import { definitionOf, placementOf, type Model } from '../../../src/model/model';
import { childrenOf, measuredUnder, ownerOf } from '../../../src/model/tree';
import { pairKey } from '../../../src/review/clash/pair-names';

export interface BaselineResult {
  /** The pairs of parts whose triangles meet, by `pairKey`. It cannot tell a contact from a clash. */
  readonly hits: ReadonlySet<number>;
  /** The pairs of meshes that passed the box filter. */
  readonly tested: number;
}

function indexed({ mesh }: Definition): MeshBVH {
  const geometry = new BufferGeometry();
  geometry.setAttribute('position', new BufferAttribute(mesh.positions, 3));
  // Building the tree reorders the triangles.
  geometry.setIndex(new BufferAttribute(mesh.triangles.slice(), 1));
  return (geometry.boundsTree = new MeshBVH(geometry));
}

function matrixOf(model: Model, part: number): Matrix4 {
  return new Matrix4().fromArray([...placementOf(model, part), 0, 0, 0, 1]).transpose();
}

/** Calls `visit` for each pair whose tight boxes meet: an R-tree over the floor plan, and then the heights. */
function forEachNearPair(
  { parts: { bounds } }: Model,
  meshes: readonly number[],
  visit: (one: number, other: number) => void,
): void {
  const plan = new Flatbush(meshes.length);
  const starts = meshes.map((mesh) => mesh * BOX_SIZE);
  for (const at of starts) plan.add(bounds[at], bounds[at + 2], bounds[at + 3], bounds[at + 5]);
  plan.finish();
  starts.forEach((at, one) => {
    const isLevel = (other: number): boolean =>
      other > one &&
      bounds[at + 1] <= bounds[starts[other] + 4] &&
      bounds[starts[other] + 1] <= bounds[at + 4];
    for (const other of plan.search(bounds[at], bounds[at + 2], bounds[at + 3], bounds[at + 5], isLevel))
      visit(one, other);
  });
}

/** three-mesh-bvh's `intersectsGeometry`, with a tree on both sides that is built once for each definition. */
export function intersectAll(model: Model): BaselineResult {
  const meshes = measuredUnder(model, childrenOf(model)).filter(
    (mesh) => definitionOf(model, mesh)!.mesh.triangles.length > 0,
  );
  const trees: (MeshBVH | undefined)[] = [];
  const treeOf = (mesh: number): MeshBVH =>
    (trees[model.parts.definition[mesh]] ??= indexed(definitionOf(model, mesh)!));
  const matrices = meshes.map((mesh) => matrixOf(model, mesh));
  const inverses = matrices.map((matrix) => matrix.clone().invert());
  const [hits, relative] = [new Set<number>(), new Matrix4()];
  let tested = 0;
  forEachNearPair(model, meshes, (one, other) => {
    const [a, b] = [ownerOf(model, meshes[one]), ownerOf(model, meshes[other])];
    if (a === b || hits.has(pairKey({ a, b }))) return;
    tested++;
    relative.multiplyMatrices(inverses[one], matrices[other]);
    if (treeOf(meshes[one]).intersectsGeometry(treeOf(meshes[other]).geometry, relative))
      hits.add(pairKey({ a, b }));
  });
  return { hits, tested };
}
