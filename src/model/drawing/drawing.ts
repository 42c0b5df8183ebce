import type { Affine2, Vec2 } from '../../geometry/flat/affine2';
import type { Rect } from '../../geometry/flat/rect';
import type { PackedStrings } from './packed-strings';

/** A colour is 0xRRGGBB, or this: whichever of black and white shows on the paper. */
export const INK = -1;

/** What is on an `off` layer is hidden. A `frozen` one also hides all within the blocks that are placed on it. */
export type LayerState = 'on' | 'off' | 'frozen';

export interface Layer {
  readonly name: string;
  readonly color: number;
  /** As saved. */
  readonly state: LayerState;
  /** False for one that entities use, but that the file's table lacks. */
  readonly isListed: boolean;
}

/** How a record is drawn, with ByLayer and ByBlock already resolved. */
export interface Style {
  readonly layer: number;
  /** The layers of the block references around it. */
  readonly within: readonly number[];
  readonly color: number;
  /** From 0 to 1. */
  readonly opacity: number;
  /** In millimetres on paper; 0 for the thinnest line. */
  readonly weight: number;
  readonly linetype: string;
  /** Lengths that are drawn and skipped in turn, in drawing units. A drawn 0 is a dot. Empty for a solid line. */
  readonly dashes: readonly number[];
}

/** Parallel lines: one through `origin` along the unit vector `direction`, and the rest `offset` apart. */
export interface HatchLines {
  readonly origin: Vec2;
  readonly direction: Vec2;
  readonly offset: Vec2;
  /** As in a style, starting from each line's own origin. */
  readonly dashes: readonly number[];
}

/**
 * What a record's path means. Areas follow the even-odd rule.
 *
 * - `stroke`: a line along it. `outline`: the same, for a frame that is no part of the drawing's extents.
 * - `fill`, `hatch`: its area, solid or in a pattern. `mask`: its area in the paper's colour.
 * - `text`: the box of one run of text. `point`: a dot at its one point.
 * - `ray`, `xline`: a line through its two points, without end on one side or on both.
 */
export const RECORD = {
  stroke: 0,
  fill: 1,
  hatch: 2,
  outline: 3,
  mask: 4,
  text: 5,
  point: 6,
  ray: 7,
  xline: 8,
} as const;
export type RecordKind = (typeof RECORD)[keyof typeof RECORD];

/** All that is drawn, in the order of drawing, with blocks expanded. An entity is one range of records. */
export interface RecordTable {
  readonly count: number;
  readonly kind: Uint8Array;
  readonly style: Uint32Array;
  readonly entity: Uint32Array;
  /** Where its path starts in `paths`; a last entry closes the list. */
  readonly start: Uint32Array;
  /** For a text, its number in `runs`; for a hatch, in `patterns`. */
  readonly extra: Uint32Array;
  /** One rectangle a record. */
  readonly boxes: Float64Array;
  readonly paths: Float64Array;
}

/** What a click selects whole: the top-level entities of every layout, in the order of drawing, hidden ones included. */
export interface EntityTable {
  readonly count: number;
  /** Indexes `Drawing.types`. */
  readonly type: Uint32Array;
  readonly layer: Uint32Array;
  /** A last entry closes the list. */
  readonly firstRecord: Uint32Array;
  readonly handle: PackedStrings;
  /** A list of `Detail` as JSON, or '' for none. */
  readonly details: PackedStrings;
}

/** What an entity's records cannot tell. Lengths are in drawing units, and angles in degrees. */
export type Detail =
  | readonly [label: string, value: string, kind?: 'attribute']
  | readonly [label: string, value: number | readonly number[], kind: 'length' | 'angle' | 'number'];

export const TEXT_FLAGS = { bold: 1, italic: 2, underline: 4, overline: 8, strike: 16 } as const;

/** Pieces of text that each lie on one line in one style. A run's record has its place; see `runOf`. */
export interface RunTable {
  readonly text: PackedStrings;
  readonly flags: Uint8Array;
}

/** Whole strings as people read them: a TEXT, an MTEXT, an attribute or a table's cell, at any depth of blocks. */
export interface LabelTable {
  readonly count: number;
  readonly text: PackedStrings;
  readonly handle: PackedStrings;
  readonly type: Uint32Array;
  readonly entity: Uint32Array;
  /** Its records. An invisible attribute has none. */
  readonly firstRecord: Uint32Array;
  readonly endRecord: Uint32Array;
}

/** A window from a paper layout onto model space. */
export interface LayoutViewport {
  /** A closed path on the paper. */
  readonly boundary: Float64Array;
  readonly modelToPaper: Affine2;
  readonly frozenLayers: readonly number[];
  /** The factor on dashes, in model units, that are seen through it. */
  readonly dashScale: number;
}

export interface Layout {
  readonly name: string;
  readonly firstEntity: number;
  readonly endEntity: number;
  /** The edge of the sheet of paper, if there is one. */
  readonly paper: Rect | null;
  readonly viewports: readonly LayoutViewport[];
  /** A Flatbush over its records' boxes, counted from its first record; null if it has none. */
  readonly index: ArrayBufferLike | null;
  /** Its rays and construction lines, which no box holds. */
  readonly endless: readonly number[];
}

/** A range of records that stands for parts of the model. */
export interface Link {
  readonly firstRecord: number;
  readonly endRecord: number;
  readonly parts: readonly number[];
}

/** Plain data that never changes once built. Coordinates are float64 drawing units, with y up. */
export interface Drawing {
  readonly name: string;
  /** Such as 'millimetre'; null where the file does not say. */
  readonly unit: string | null;
  /** Millimetres of paper for each drawing unit, for a sheet that is drawn to be plotted from model space. */
  readonly plotScale?: number;
  /** Model space, and then the paper layouts in the order of their tabs. */
  readonly layouts: readonly Layout[];
  readonly layers: readonly Layer[];
  readonly styles: readonly Style[];
  readonly patterns: readonly (readonly HatchLines[])[];
  /** DXF's names for the kinds of entity, such as 'LWPOLYLINE'. */
  readonly types: readonly string[];
  readonly entities: EntityTable;
  readonly records: RecordTable;
  readonly runs: RunTable;
  readonly labels: LabelTable;
  /** In the order of their records. Only a sheet that was made from the model has any of its own. */
  readonly links: readonly Link[];
  /** What could not be read or drawn as the file means it. Each names its file. */
  readonly warnings: readonly string[];
}

export type RecordRange = Pick<Link, 'firstRecord' | 'endRecord'>;

export function recordsOfLayout(
  { entities }: Pick<Drawing, 'entities'>,
  layout: Pick<Layout, 'firstEntity' | 'endEntity'>,
): RecordRange {
  const { firstRecord } = entities;
  return { firstRecord: firstRecord[layout.firstEntity], endRecord: firstRecord[layout.endEntity] };
}

export function recordsOfEntity({ entities: { firstRecord } }: Drawing, entity: number): RecordRange {
  return { firstRecord: firstRecord[entity], endRecord: firstRecord[entity + 1] };
}

/** Such as 'LWPOLYLINE'. */
export function typeOfEntity({ entities, types }: Drawing, entity: number): string {
  return types[entities.type[entity]];
}

export function isArea(kind: number): boolean {
  return kind === RECORD.fill || kind === RECORD.hatch || kind === RECORD.mask || kind === RECORD.text;
}

/** A ray or a construction line as the points (x, y) + t (dx, dy), for t from `from` on. */
export function endlessLine(
  { paths, start, kind }: RecordTable,
  record: number,
): readonly [x: number, y: number, dx: number, dy: number, from: number] {
  const at = start[record];
  const [x, y] = [paths[at + 1], paths[at + 2]];
  return [x, y, paths[at + 4] - x, paths[at + 5] - y, kind[record] === RECORD.ray ? 0 : -Infinity];
}
