import { IDENTITY, multiply, translation, type Affine } from '../../../geometry/affine';
import { IDENTITY_2D, type Affine2, type Vec2 } from '../../../geometry/flat/affine2';
import type { PathWriter } from '../../../geometry/flat/path-writer';
import { scale, type Vec3 } from '../../../geometry/vec3';
import { RECORD, type Detail, type RecordKind } from '../../../model/drawing/drawing';
import { DrawingBuilder } from '../../../model/drawing/drawing-builder';
import { checkLimit } from '../../limits';
import type { Block, DxfFile } from '../file/dxf-file';
import { Expansion } from '../file/expansion';
import type { DxfRecord, Fields } from '../groups/fields';
import { Fonts } from '../text/fonts';
import { CONTINUOUS } from './look-tables';
import { Looks, resolveColor, type Look } from './looks';
import { normalOf, objectAxes, seenFromAbove } from './object-axes';
import { Omissions } from './omissions';

export type Draw = (entity: DxfRecord, pen: Pen) => void;

export const OUT_OF_RANGE = 'with numbers out of range';
const SYMBOLS = 'linetypes are drawn without their letters and symbols';

/** What entities are drawn with. It knows where the present block lies, and how the present entity looks. */
export class Pen {
  readonly builder = new DrawingBuilder();
  readonly path: PathWriter = this.builder.path;
  readonly omissions = new Omissions();
  readonly looks: Looks;
  readonly fonts: Fonts;
  readonly expansion: Expansion;
  /** Of the present entity. */
  look!: Look;
  /** Of the reference that holds it; null at the top level. */
  blockLook: Look | null = null;
  /** From the present block to the layout. */
  #toLayout: Affine = IDENTITY;
  #type = '';
  #depth = 0;

  constructor(
    readonly file: DxfFile,
    private readonly drawers: ReadonlyMap<string, Draw>,
  ) {
    this.looks = new Looks(file, this.builder);
    // A file without blocks needs about one number for each of its groups.
    this.path.reserve(file.groupCount);
    this.fonts = new Fonts(file);
    this.expansion = new Expansion(file);
  }

  /** Only such an entity has details. */
  get isTopLevel(): boolean {
    return this.blockLook === null;
  }

  /** `draw` stands in for the usual way to draw its type. */
  draw(entity: DxfRecord, draw = this.drawers.get(entity.type)): void {
    this.#type = entity.type;
    this.look = this.looks.of(entity, this.blockLook);
    if (this.isTopLevel) this.builder.beginEntity(entity.type, entity.handle, this.look.layer.index);
    if (entity.number(60) === 1) return;
    if (draw) draw(entity, this);
    else this.omit();
    checkLimit('numbers in the paths of a drawing', this.path.length);
  }

  /** Draws entities that belong to the present one, and take ByBlock and layer 0 from `look`. */
  drawWithin(entities: readonly DxfRecord[], placement: Affine, look = this.look, draw?: Draw): void {
    const outer = { look: this.look, blockLook: this.blockLook, toLayout: this.#toLayout, type: this.#type };
    checkLimit('levels of nested blocks', this.#depth++);
    this.blockLook = look;
    this.#toLayout = this.#combined(placement);
    for (const entity of entities) this.draw(entity, draw);

    this.#depth--;
    this.look = outer.look;
    this.blockLook = outer.blockLook;
    this.#toLayout = outer.toLayout;
    this.#type = outer.type;
  }

  /** `placement` takes the block's base point as its origin. */
  drawBlock(block: Block, placement: Affine, look = this.look): void {
    this.drawWithin(block.entities, multiply(placement, translation(scale(block.base, -1))), look);
  }

  /** Draws a block that no INSERT places, and which therefore has not been counted yet. */
  drawPart(block: Block, placement: Affine, look = this.look): void {
    this.expansion.addPart(block);
    this.drawBlock(block, placement, look);
  }

  /** Makes the path take x and y of these axes. */
  useAxes(axes: Affine, elevation = 0): void {
    const toLayout = this.#combined(axes);
    this.path.transform = toLayout === IDENTITY ? IDENTITY_2D : seenFromAbove(toLayout, elevation);
  }

  /** Makes the path take the entity's object coordinates. */
  usePlaneOf(entity: Fields, elevation: number): void {
    this.useAxes(objectAxes(normalOf(entity)), elevation);
  }

  /** Makes the path take what `project` returns. */
  useLayout(): void {
    this.path.transform = IDENTITY_2D;
  }

  /** A point of the present block, in the layout. A `weight` of 0 makes it a direction. */
  project(point: Vec3, weight = 1): Vec2 {
    return [coordinate(this.#toLayout, 0, point, weight), coordinate(this.#toLayout, 4, point, weight)];
  }

  /** `wire` for two points, without its lists. */
  line(start: Vec3, end: Vec3): void {
    const { path } = this;
    const m = this.#toLayout;
    this.useLayout();
    path.moveTo(coordinate(m, 0, start, 1), coordinate(m, 4, start, 1));
    path.lineTo(coordinate(m, 0, end, 1), coordinate(m, 4, end, 1));
  }

  /** Writes a path through points of the present block. */
  wire(points: readonly Vec3[], closed = false): void {
    this.useLayout();
    this.path.polyline(
      points.map((point) => this.project(point)),
      closed,
    );
  }

  /** Ends the path that has been written, if there is one. */
  add(kind: RecordKind = RECORD.stroke, look = this.look): void {
    if (!this.builder.hasPath) return;
    if (!this.builder.add(kind, look.style)) this.omit(OUT_OF_RANGE);
    else if (kind === RECORD.stroke && look.linetype.hasSymbols) this.omissions.simplified.add(SYMBOLS);
  }

  addText(text: string, frame: Affine2, flags: number, look = this.look): void {
    if (text.trim() === '') return;
    const before = this.builder.recordCount;
    this.builder.addText(look.style, text, frame, flags);
    if (this.builder.recordCount === before) this.omit(OUT_OF_RANGE);
  }

  /** Makes the records from `firstRecord` on one string of the entity's. */
  addLabel(entity: DxfRecord, text: string, firstRecord: number): void {
    if (text.trim() !== '') this.builder.addLabel(entity.type, entity.handle, text, firstRecord);
  }

  /** The present look in an indexed colour. By default ByBlock is the entity's own, as for a dimension's parts. */
  inColor(index: number, block: Look | null = this.look): Look {
    return this.looks.varied(this.look, { color: resolveColor(index, this.look.layer, block) });
  }

  unbroken(look = this.look): Look {
    return this.looks.varied(look, { linetype: CONTINUOUS });
  }

  /** Counts the present entity as not drawn. */
  omit(reason = ''): void {
    this.omissions.add(reason ? `${this.#type} ${reason}` : this.#type);
  }

  describe(details: () => readonly (Detail | false)[]): void {
    if (!this.isTopLevel) return;
    const given = details().filter((detail) => detail !== false);
    if (given.length > 0) this.builder.describe(given);
  }

  #combined(inner: Affine): Affine {
    if (inner === IDENTITY) return this.#toLayout;
    return this.#toLayout === IDENTITY ? inner : multiply(this.#toLayout, inner);
  }
}

/** By the row of the transform that starts at `at`. */
function coordinate(m: Affine, at: number, point: Vec3, weight: number): number {
  return m[at] * point[0] + m[at + 1] * point[1] + m[at + 2] * point[2] + m[at + 3] * weight;
}
