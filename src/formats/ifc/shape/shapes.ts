import { inverse, multiply, type Affine } from '../../../geometry/affine';
import { checkLimit } from '../../limits';
import { BrokenEntity } from '../../step/part21/parser';
import { unlessBroken } from '../../step/part21/values';
import type { IfcFile } from '../file/ifc-file';
import type { Product } from '../structure/products';
import { Definitions, type Stored } from './definitions';
import { transformed, type Facets } from './facets';
import { ItemMesher, type Solid } from './items';
import { Pieces, type Body, type Piece } from './pieces';
import type { Placements } from './placements';
import { Styles } from './styles';

/** The mesh of one or more products. It is filled in at once, or when web-ifc has answered for all its pieces. */
export interface Shape {
  stored: Stored | null;
  /** Why some or all of it is missing; '' if none is. */
  fault: string;
  isDone?: boolean;
  isCutAway?: boolean;
}

export interface PlacedShape {
  readonly shape: Shape;
  /** From the shape's coordinates to the world's, in the file's unit. */
  readonly placement: Affine;
}

/** Each piece of a product meets each piece of its openings, and those meet each other. */
const MOST_CUTTERS = 10_000;
const MOST_CUTS = 1_000_000;

/** Meshes products, each distinct shape once. */
export class Shapes {
  readonly styles: Styles;
  readonly definitions: Definitions;
  /** The solids that are left to web-ifc, each with what waits for it. */
  readonly deferred = new Map<Solid, ((facets: Facets) => void)[]>();
  readonly #pieces: Pieces;
  readonly #mesher: ItemMesher;
  readonly #shared = new WeakMap<readonly Piece[], Map<number, Shape>>();
  readonly #deferredWhole = new Map<number, Solid>();

  constructor(
    private readonly ifc: IfcFile,
    private readonly products: ReadonlyMap<number, Product>,
    private readonly placements: Placements,
  ) {
    this.styles = new Styles(ifc);
    this.definitions = new Definitions(ifc.metres, this.styles.palette);
    this.#pieces = new Pieces(ifc.file, this.styles);
    this.#mesher = new ItemMesher(ifc, this.styles);
  }

  /** Throws a BrokenEntity if nothing can be made of the product. */
  of(product: Product): PlacedShape {
    if (product.isBroken) throw new BrokenEntity('its shape is missing or cannot be read');
    const { pieces, frame, material = this.styles.ofProduct(product) } = this.#pieces.bodyOf(product.body);
    const placement = multiply(this.placements.of(product.placement), frame);
    const { cutters, fault } = this.#cuttersOf(product, pieces.length);
    if (product.isVoid) {
      // A room keeps its see-through colour whatever its style, or it would hide what is in it.
      const plain = pieces.map((piece) => ({ ...piece, material: undefined }));
      return { placement, shape: this.#mesh(plain, this.styles.ofProduct(product), [], '') };
    }
    if (cutters.length > 0 || fault) {
      const toShape = inverse(placement);
      const near = cutters.map((cutter) => ({
        ...cutter,
        placement: multiply(toShape, cutter.placement),
      }));
      return { placement, shape: this.#mesh(pieces, material, near, fault) };
    }
    const byMaterial = this.#shared.get(pieces) ?? new Map<number, Shape>();
    if (!byMaterial.has(material))
      this.#shared.set(pieces, byMaterial.set(material, this.#mesh(pieces, material, [], '')));
    return { placement, shape: byMaterial.get(material)! };
  }

  /** Takes web-ifc's answer. If that is empty, a solid is at least shown uncut. */
  resolve(solid: Solid, answer: Facets): void {
    const { item, cutters } = solid;
    const uncut =
      answer.triangles.length === 0 && cutters.length > 0 ? this.#mesher.mesh({ item, cutters: [] }) : null;
    const failure = uncut
      ? 'its openings could not be cut'
      : `its ${this.ifc.file.typeOf(item)} #${item} could not be meshed`;
    const facets =
      answer.triangles.length > 0 ? answer : { ...(uncut ?? answer), fault: answer.fault || failure };
    for (const take of this.deferred.get(solid)!) take(facets);
    this.deferred.delete(solid);
  }

  /** In the world. With a fault there are none, and the product is shown uncut. */
  #cuttersOf(product: Product, pieceCount: number): { cutters: Piece[]; fault: string } {
    const openings = unlessBroken(() => this.#openingsOf(product));
    if (!openings) return { cutters: [], fault: 'one of its openings is broken' };
    const count = openings.reduce((sum, { pieces }) => sum + pieces.length, 0);
    if (count > MOST_CUTTERS || count * pieceCount > MOST_CUTS)
      return { cutters: [], fault: 'its openings have too many pieces to cut' };
    const cutters = openings.flatMap(({ pieces, frame }) =>
      pieces.map(({ item, placement }) => ({ item, placement: multiply(frame, placement) })),
    );
    return { cutters, fault: '' };
  }

  /** Their frames lead to the world. The openings of a wall go through the layers that it is made of too. */
  #openingsOf({ id }: Product): Body[] {
    const { file, relations } = this.ifc;
    const whole = relations.whole.get(id)?.[0] ?? id;
    const hosts = file.is(id, 'IFCBUILDINGELEMENTPART') ? new Set([id, whole]) : [id];
    return [...hosts]
      .flatMap((host) => relations.openings.get(host) ?? [])
      .flatMap((each) => {
        const opening = this.products.get(each);
        if (!opening || opening.isBroken) throw new BrokenEntity(`opening #${each} is broken`);
        if (opening.isReference) return [];
        const { pieces, frame } = this.#pieces.bodyOf(opening.body);
        return { pieces, frame: multiply(this.placements.of(opening.placement), frame) };
      });
  }

  #mesh(pieces: readonly Piece[], material: number, cutters: readonly Piece[], fault: string): Shape {
    const shape: Shape = { stored: null, fault, isDone: pieces.length === 0 };
    const meshed = new Array<Facets>(pieces.length);
    let awaited = pieces.length;
    const uses = new Map<number, number>();
    for (const { item } of pieces) uses.set(item, (uses.get(item) ?? 0) + 1);
    let vertexCount = 0;
    pieces.forEach(({ item, placement }, at) => {
      const take = (facets: Facets): void => {
        // All copies of an item are counted with the first, before any is made.
        checkLimit('stored vertices', (vertexCount += ((uses.get(item) ?? 0) * facets.points.length) / 3));
        uses.delete(item);
        meshed[at] = transformed(facets, placement);
        shape.fault ||= facets.fault;
        if (--awaited > 0) return;
        shape.isDone = true;
        const painted = pieces.map((piece, each) => ({
          facets: meshed[each],
          material: piece.material ?? material,
        }));
        const isBlank = meshed.every(({ triangles, lines }) => triangles.length + lines.length === 0);
        // What its openings take away altogether is still a part, with a mesh that is empty.
        shape.isCutAway = isBlank && cutters.length > 0 && !shape.fault;
        if (isBlank && !shape.isCutAway) return;
        shape.stored = unlessBroken(() => this.definitions.store(painted)) ?? null;
        if (!shape.stored) shape.fault ||= 'a position is not a number';
      };
      const near = cutters.map((cutter) => ({
        ...cutter,
        placement: multiply(inverse(placement), cutter.placement),
      }));
      this.#meshSolid({ item, cutters: near }, take);
    });
    return shape;
  }

  #meshSolid(solid: Solid, take: (facets: Facets) => void): void {
    const isWhole = solid.cutters.length === 0;
    const same = isWhole ? this.#deferredWhole.get(solid.item) : undefined;
    if (same) return void this.deferred.get(same)!.push(take);
    const facets = this.#mesher.mesh(solid);
    if (facets) return take(facets);
    if (isWhole) this.#deferredWhole.set(solid.item, solid);
    this.deferred.set(solid, [take]);
  }
}
