import { AFFINE_SIZE } from '../../geometry/affine';
import { unionAt, type Box } from '../../geometry/box';
import type { Definition } from '../../model/definition';
import type { Mesh } from '../../model/mesh';
import { kindOf, NONE, type Model } from '../../model/model';
import { ownerOf } from '../../model/tree';
import type { LengthUnit } from '../../model/units';
import { listRows, type ListRow } from './parts-list';

export interface SheetOptions {
  readonly title: string;
  readonly unit: LengthUnit;
  readonly date: string;
}

export type SheetShape = Pick<Mesh, 'positions' | 'triangles' | 'lines'> &
  Pick<Definition, 'edges' | 'features' | 'box'>;

/** The meshes to draw. Each has one entry in `shape` and `owner`, and one affine in `placement`. */
export interface SheetScene {
  readonly shapes: readonly SheetShape[];
  readonly shape: Uint32Array;
  /** The id of the part that a person would name. */
  readonly owner: Uint32Array;
  readonly placement: Float64Array;
  readonly bounds: Box;
  readonly upAxis: Model['upAxis'];
}

/** All that a sheet is made from, as plain data that can be posted to a worker. */
export interface SheetRequest extends SheetOptions {
  readonly scene: SheetScene;
  readonly rows: readonly ListRow[];
}

/** Gathers what `makeSheet` needs for some parts with meshes. It copies no geometry, and leaves annotations out. */
export function sheetRequest(model: Model, meshes: readonly number[], options: SheetOptions): SheetRequest {
  const drawn = meshes.filter((mesh) => kindOf(model, mesh) !== 'annotation');
  const scene = sceneOf(model, drawn);
  return { ...options, scene, rows: listRows(model, scene.owner) };
}

function sceneOf(model: Model, meshes: readonly number[]): SheetScene {
  const { parts, definitions, upAxis } = model;
  const shapes: SheetShape[] = [];
  const shapeOfDefinition = new Int32Array(definitions.length).fill(NONE);
  const [shape, owner] = [new Uint32Array(meshes.length), new Uint32Array(meshes.length)];
  const placement = new Float64Array(meshes.length * AFFINE_SIZE);
  meshes.forEach((part, at) => {
    const definition = parts.definition[part];
    if (shapeOfDefinition[definition] === NONE) {
      const { mesh, edges, features, box } = definitions[definition];
      const { positions, triangles, lines } = mesh;
      shapeOfDefinition[definition] = shapes.push({ positions, triangles, lines, edges, features, box }) - 1;
    }
    shape[at] = shapeOfDefinition[definition];
    owner[at] = ownerOf(model, part);
    for (let each = 0; each < AFFINE_SIZE; each++)
      placement[at * AFFINE_SIZE + each] = parts.placement[part * AFFINE_SIZE + each];
  });
  return { shapes, shape, owner, placement, bounds: unionAt(parts.bounds, Uint32Array.from(meshes)), upAxis };
}
