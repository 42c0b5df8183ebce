import { checkLimit } from '../../limits';
import type { Value } from '../../step/part21/parser';
import { unlessBroken } from '../../step/part21/values';
import { unlistedClass, type IfcClass } from '../file/classes';
import type { IfcFile } from '../file/ifc-file';
import { asLabel, asReferences } from '../file/values';

/** Anything that may have a row: the project, its places, and what is in them. */
export interface Product {
  readonly id: number;
  readonly ifcClass: IfcClass;
  readonly globalId: string;
  readonly name: string;
  /** It has a shape but no substance. */
  readonly isVoid: boolean;
  readonly placement: Value;
  /** The representations that are shown. */
  readonly body: readonly number[];
  /** An opening of this kind shows a hole that its element already has. */
  readonly isReference: boolean;
  /** Its record, or one of its shape's, could not be read. */
  readonly isBroken: boolean;
}

const PRODUCT_ROLES = ['spatial', 'element', 'opening', 'product'];
const VOIDS = /^Ifc(Space|SpatialZone|ExternalSpatialElement|Annotation|Grid|VirtualElement)$/;
const DRAWN_IN_LINES = /^Ifc(Annotation|Grid)$/;
/** The identifiers of representations that are a product's shape, best first. */
const BODIES = ['body', 'facetation', 'body-fallback', 'mesh', 'reference', 'surface'];
/** Some exporters leave the identifier out, or put their own. The type then tells. */
const SOLID_TYPES = /brep|solid|csg|clipping|tessellation|surfacemodel|sectionedspine|mapped/;
const NOT_BODIES =
  /^(axis|box|boundingbox|footprint|plan|profile|annotation|clearance|cog|lighting|boundary)/;

/** In the file's order. */
export function readProducts(ifc: IfcFile): Map<number, Product> {
  const { file, classes, relations } = ifc;
  const listed = file.where((type) => PRODUCT_ROLES.includes(classes.get(type)?.role ?? ''));
  // A class that only a draft schema had shows itself as a product by its place in the structure.
  const unlisted = [relations.container, relations.whole]
    .flatMap((relation) => [...relation.keys()])
    .filter((id) => file.has(id) && !classes.has(file.typeOf(id)) && hasPlacement(ifc, id));
  checkLimit('parts', listed.length + unlisted.length);
  return new Map([...listed, ...unlisted].map((id) => [id, readProduct(ifc, id)]));
}

function hasPlacement({ file }: IfcFile, id: number): boolean {
  return unlessBroken(() => file.typeOf(file.fields(id)[5]).endsWith('PLACEMENT')) ?? false;
}

function readProduct(ifc: IfcFile, id: number): Product {
  const type = ifc.file.typeOf(id);
  const ifcClass = ifc.classes.get(type) ?? unlistedClass(type);
  const args = unlessBroken(() => ifc.file.args(id));
  const [globalId, , name, , , placement = null, shape = null, longName] = args ?? [];
  const hasShape = shape !== null && type !== 'IFCPROJECT';
  const body = hasShape ? unlessBroken(() => bodyOf(ifc, shape, ifcClass)) : [];
  return {
    id,
    ifcClass,
    globalId: asLabel(globalId),
    name: asLabel(name) || (ifcClass.role === 'spatial' && asLabel(longName)) || ifcClass.name,
    isVoid: ifcClass.role === 'opening' || VOIDS.test(ifcClass.name),
    placement,
    body: body ?? [],
    isReference:
      ifcClass.role === 'opening' &&
      (body ?? []).some((each) => /^reference$/i.test(asLabel(ifc.file.args(each)[1]))),
    isBroken: !args || !body,
  };
}

function bodyOf({ file }: IfcFile, shape: Value, { name, role }: IfcClass): number[] {
  const all = asReferences(file.fields(shape)[2])
    .filter((id) => file.typeOf(id) === 'IFCSHAPEREPRESENTATION')
    .map((id) => {
      const [context, identifier, type] = file.args(id);
      const label = asLabel(identifier).toLowerCase();
      // An element's reference shape repeats what its parts show.
      const isShown = label !== 'reference' || role !== 'element';
      return { id, context, rank: isShown ? rankOf(label, asLabel(type).toLowerCase()) : -1 };
    });
  if (DRAWN_IN_LINES.test(name)) return all.map(({ id }) => id);
  const [best] = all.filter(({ rank }) => rank >= 0).sort((a, b) => a.rank - b.rank);
  // Those in other contexts are the same shape at other levels of detail.
  return all
    .filter(({ rank, context }) => rank === best?.rank && context === best.context)
    .map(({ id }) => id);
}

/** Negative for one that is not a body. */
function rankOf(identifier: string, type: string): number {
  if (BODIES.includes(identifier)) return BODIES.indexOf(identifier);
  return SOLID_TYPES.test(type) && !NOT_BODIES.test(identifier) ? BODIES.length : -1;
}
