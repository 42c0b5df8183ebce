import type { Vec2 } from '../../geometry/flat/affine2';
import { isEmptyRect } from '../../geometry/flat/rect';
import type { Drawing } from './drawing';
import { geometryExtents } from './extents';

/** What `partscope info --json` prints for a drawing. Lengths are drawing units. */
export interface DrawingInfo {
  readonly unit: string | null;
  /** The top-level entities of model space, hidden ones included, and how many are of each type. */
  readonly entities: number;
  readonly entityCounts: Readonly<Record<string, number>>;
  /** The names in the file's layer table. */
  readonly layers: readonly string[];
  readonly layouts: readonly string[];
  /** Of model space's lines and areas, with the layers as they were saved. */
  readonly extents: { readonly min: Vec2; readonly max: Vec2 } | null;
  readonly warnings: readonly string[];
}

/** How many of some entities are of each type, commonest first. */
export function countTypes(
  { entities, types }: Drawing,
  ids: Iterable<number>,
): [type: string, count: number][] {
  const counts = new Uint32Array(types.length);
  for (const id of ids) counts[entities.type[id]]++;
  return types
    .map((type, number): [string, number] => [type, counts[number]])
    .filter(([, count]) => count > 0)
    .sort((a, b) => b[1] - a[1]);
}

export function drawingInfo(drawing: Drawing): DrawingInfo {
  const { unit, layers, layouts, warnings } = drawing;
  const extents = geometryExtents(drawing);
  const { endEntity } = layouts[0];
  return {
    unit,
    entities: endEntity,
    entityCounts: Object.fromEntries(
      countTypes(drawing, drawing.entities.type.subarray(0, endEntity).keys()),
    ),
    layers: layers.filter(({ isListed }) => isListed).map(({ name }) => name),
    layouts: layouts.map(({ name }) => name),
    extents: isEmptyRect(extents) ? null : { min: [extents[0], extents[1]], max: [extents[2], extents[3]] },
    warnings,
  };
}
