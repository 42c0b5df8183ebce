import { opposite, type HalfSpace, type Region } from '../../geometry/region';
import { definitionOf, kindOf, NONE, type Model } from '../model';
import type { Workspace } from '../workspace';
import type { SpatialIndex } from './spatial-index';

/** The row of the solid that a mesh bounds: itself, or the part that it closes with others. NONE if it is open. */
export function solidOf(model: Model, mesh: number): number {
  const parent = model.parts.parent[mesh];
  if (model.parts.joinedSolids.has(parent)) return parent;
  return 'signedVolume' in definitionOf(model, mesh)!.solid && kindOf(model, mesh) !== 'annotation'
    ? mesh
    : NONE;
}

/** The drawn solids whose boxes a plane of the section passes through. */
export function cutSolids(workspace: Workspace, among?: SpatialIndex): number[] {
  const { section, xray, selection } = workspace;
  if (section.kept.length === 0 || (xray.isOn && selection.ids.length === 0)) return [];
  const index = among ?? workspace.index;
  return solidsOf(
    index.model,
    section.kept.flatMap((half) => meshesOnPlane(index, half)),
  );
}

/** The pieces of a joined solid may all lie outside what is kept, while the solid does not. */
export function meshesOnPlane(index: SpatialIndex, half: HalfSpace, region: Region = []): number[] {
  const other = opposite(half);
  const hasJoined = index.model.parts.joinedSolids.size > 0;
  return index.partsIn(hasJoined ? [half, other] : [half, other, ...region], hasJoined);
}

export function solidsOf(model: Model, meshes: readonly number[]): number[] {
  return [...new Set(meshes.map((mesh) => solidOf(model, mesh)))].filter((solid) => solid !== NONE);
}
