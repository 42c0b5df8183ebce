import { AFFINE_SIZE, multiply, translation, type Affine } from '../geometry/affine';
import { boxAt, isEmpty, type Box } from '../geometry/box';
import type { Bvh } from '../geometry/bvh/bvh';
import type { Solid } from '../geometry/mass/mass-properties';
import { lerp, ORIGIN, scale, vec3At, type Vec3 } from '../geometry/vec3';
import type { Definition } from './definition';
import type { Image, Material } from './material';
import { elementCount } from './mesh';
import type { PropertySource, PropertyText } from './properties';

/**
 * What a row of the part table is. Only leaves have definitions. A `helper` is a mesh that merely gives shape to
 * the named `part` above it, and a `body` is one of that part's several solids. An `annotation` is a dimension or
 * a note, which is drawn but not measured, and `annotations` is a group of them. A `void` is a room, an opening
 * or the like: it has a shape but no substance, so it starts hidden and adds nothing to what holds it.
 */
export const PART_KINDS = [
  'file',
  'assembly',
  'part',
  'helper',
  'body',
  'annotations',
  'annotation',
  'camera',
  'light',
  'empty',
  'void',
] as const;
export type PartKind = (typeof PART_KINDS)[number];

export const NONE = -1;

/** Parts in depth-first order: an assembly is one range of ids, so acting on it needs no tree walk. */
export interface PartTable {
  readonly count: number;
  /** Indexes PART_KINDS. */
  readonly kind: Uint8Array;
  /** NONE for a file. */
  readonly parent: Int32Array;
  /** Exclusive. */
  readonly subtreeEnd: Uint32Array;
  readonly definition: Int32Array;
  /** One affine a part, from its mesh's coordinates to the world's. */
  readonly placement: Float64Array;
  /** One point a part: its own origin in the world, which need not be its mesh's zero. */
  readonly position: Float64Array;
  /** One tight world box a part, its descendants included but not its annotations, nor its voids unless it has nothing else. */
  readonly bounds: Float64Array;
  /** As placed, its descendants included. */
  readonly area: Float64Array;
  /** In the world, by part, for those whose helper meshes are closed only when taken together. */
  readonly joinedSolids: ReadonlyMap<number, Solid>;
  /** The rows that lack geometry which the file meant them to have. */
  readonly incomplete: readonly number[];
  readonly name: readonly string[];
  readonly properties: readonly PropertyText[];
}

/** Where a file's coordinates lie on a map. */
export interface MapConversion {
  /** Such as 'EPSG:32760'; '' if the file does not say. */
  readonly system: string;
  /** From the file's coordinates to easting, northing and height, all in metres. */
  readonly toMap: Affine;
}

/** Where the parts go when the model is fully exploded. */
export interface Spread {
  /** Three a row: how far it moves, with all that holds it. */
  readonly offsets: Float32Array;
  /** As the part table's `bounds`, once all have moved. */
  readonly bounds: Float64Array;
}

/** Plain data that never changes once built. Lengths are metres. */
export interface Model {
  readonly parts: PartTable;
  readonly definitions: readonly Definition[];
  readonly materials: readonly Material[];
  readonly images: readonly Image[];
  /** The unit that the first file's lengths were written in, such as 'metre'. Null if it states none, and is read as millimetres. */
  readonly sourceUnit: string | null;
  readonly upAxis: 'y' | 'z';
  readonly mapConversion?: MapConversion;
  /** Further properties of its rows. Not plain data: it is attached once the model has left its worker. */
  readonly propertySource?: PropertySource;
  /** Over the assembled meshes. The reader's worker builds it, since for a large model that takes too long for the page. */
  readonly partIndex?: Bvh;
  /** Only on the model as it is drawn. `placementOf`, `boundsOf` and `positionOf` follow it; the part table does not. */
  readonly explosion?: { readonly spread: Spread; readonly amount: number };
  /** What could not be read or shown as the file means it. Each names its file. */
  readonly warnings: readonly string[];
}

export function kindOf({ parts }: Model, part: number): PartKind {
  return PART_KINDS[parts.kind[part]];
}

/** How far a part is drawn from its place in the assembly. */
export function displacementOf({ explosion }: Model, part: number): Vec3 {
  return explosion ? scale(vec3At(explosion.spread.offsets, part * 3), explosion.amount) : ORIGIN;
}

export function placementOf(model: Model, part: number): Affine {
  const assembled = model.parts.placement.subarray(part * AFFINE_SIZE, (part + 1) * AFFINE_SIZE);
  return model.explosion ? multiply(translation(displacementOf(model, part)), assembled) : assembled;
}

/** Of an assembly that is partly exploded, a box that holds it but may not be tight. */
export function boundsOf({ parts, explosion }: Model, part: number): Box {
  const box = boxAt(parts.bounds, part);
  if (!explosion || isEmpty(box)) return box;
  const { min, max } = boxAt(explosion.spread.bounds, part);
  return { min: lerp(box.min, min, explosion.amount), max: lerp(box.max, max, explosion.amount) };
}

export function definitionOf({ parts, definitions }: Model, part: number): Definition | undefined {
  return parts.definition[part] === NONE ? undefined : definitions[parts.definition[part]];
}

/** The same number for all parts with this mesh's shape, in whatever pose or colour. */
export function shapeOf(model: Model, part: number): number {
  return definitionOf(model, part)!.variantOf ?? model.parts.definition[part];
}

/** Whether the row is only a piece of the part above it. */
export function isPiece(model: Model, part: number): boolean {
  const kind = kindOf(model, part);
  return kind === 'helper' || kind === 'body';
}

export function hasPart({ parts }: Model, part: number): boolean {
  return Number.isInteger(part) && part >= 0 && part < parts.count;
}

export function assertPart(model: Model, part: number): void {
  if (!hasPart(model, part)) throw new RangeError(`There is no part with the id ${part}.`);
}

/** The triangles, lines and points that some rows place, given each row's definition or NONE. */
export function placedElementCount(ofRows: Int32Array, definitions: readonly Definition[]): number {
  const sizes = definitions.map(({ mesh }) => elementCount(mesh));
  let placed = 0;
  for (let row = 0; row < ofRows.length; row++) if (ofRows[row] !== NONE) placed += sizes[ofRows[row]];
  return placed;
}
