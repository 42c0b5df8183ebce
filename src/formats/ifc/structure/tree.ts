import { NONE, type PartKind } from '../../../model/model';
import { checkLimit } from '../../limits';
import { unlessBroken } from '../../step/part21/values';
import type { IfcFile } from '../file/ifc-file';
import { numberOr } from '../file/values';
import type { Product } from './products';

export interface TreeRow {
  readonly kind: PartKind;
  readonly name: string;
  readonly parent: number;
  /** A product that has both a shape and contents has two rows: an assembly, and its shape within that. */
  readonly product?: Product;
}

const STOREY_ELEVATION = 9;

/** Rows in depth-first order, by spatial structure and aggregation. Row 0 is the file. */
export function planTree(ifc: IfcFile, products: ReadonlyMap<number, Product>, fileName: string): TreeRow[] {
  const parents = findParents(ifc, products);
  const project = [...products.values()].find(({ ifcClass }) => ifcClass.name === 'IfcProject');
  const children = new Map<Product | undefined, Product[]>();
  const listed = new Set<Product>();
  for (const product of products.values()) {
    if (!deservesRow(product)) continue;
    for (let child: Product | undefined = product; child && !listed.has(child); child = parents.get(child)) {
      listed.add(child);
      // What the file has put nowhere goes in the project.
      const parent = parents.get(child) ?? (child === project ? undefined : project);
      if (!children.has(parent)) children.set(parent, []);
      children.get(parent)!.push(child);
    }
  }

  const rows: TreeRow[] = [{ kind: 'file', name: fileName, parent: NONE }];
  function addContents(holder: Product | undefined, row: number, depth: number): void {
    checkLimit('levels of nesting', depth);
    const contents = inOrder(ifc, children.get(holder) ?? []);
    const openings = contents.filter(isOpening);
    for (const product of contents) if (!isOpening(product)) add(product, row, depth);
    if (openings.length === 0) return;
    const group = rows.push({ kind: 'assembly', name: 'Openings', parent: row }) - 1;
    for (const opening of openings) add(opening, group, depth);
  }
  function add(product: Product, parent: number, depth: number): void {
    const { name, isVoid, ifcClass } = product;
    const isHolder = children.has(product) || (ifcClass.role === 'spatial' && !hasShape(product));
    const row = isHolder ? rows.push({ kind: 'assembly', name, parent, product }) - 1 : parent;
    if (hasShape(product)) rows.push({ kind: isVoid ? 'void' : 'part', name, parent: row, product });
    else if (!isHolder) rows.push({ kind: 'empty', name, parent, product });
    if (isHolder) addContents(product, row, depth + 1);
  }
  addContents(undefined, 0, 0);
  return rows;
}

const isOpening = ({ ifcClass }: Product): boolean => ifcClass.role === 'opening';
const hasShape = ({ body, isBroken }: Product): boolean => body.length > 0 || isBroken;

/** Ports, the segments of alignments and the like would outnumber what a person looks for. */
function deservesRow(product: Product): boolean {
  const { ifcClass, isVoid } = product;
  return hasShape(product) || ifcClass.role === 'spatial' || (ifcClass.role === 'element' && !isVoid);
}

function findParents({ relations }: IfcFile, products: ReadonlyMap<number, Product>): Map<Product, Product> {
  const { whole, container, nest, host } = relations;
  const parents = new Map<Product, Product>();
  const holderOf = (id: number): Product | undefined =>
    products.get((whole.get(id) ?? container.get(id) ?? nest.get(id))?.[0] ?? NONE);
  function adopt(child: Product, parent: Product | undefined): void {
    let depth = 0;
    // A link that would close a circle is left out.
    for (let above = parent; above; above = parents.get(above)) {
      if (above === child) return;
      checkLimit('levels of nesting', depth++);
    }
    if (parent && child.ifcClass.name !== 'IfcProject') parents.set(child, parent);
  }

  for (const product of products.values()) if (!host.has(product.id)) adopt(product, holderOf(product.id));
  for (const [feature, [element]] of host) {
    // It goes in its element's container, so that the element stays one part.
    let place = products.get(element);
    while (place && place.ifcClass.role !== 'spatial') place = parents.get(place);
    if (products.has(feature)) adopt(products.get(feature)!, place ?? holderOf(feature));
  }
  return parents;
}

/** Places first, with storeys from the lowest up; then elements, by class. */
function inOrder({ file }: IfcFile, products: readonly Product[]): Product[] {
  const elevationOf = ({ id, ifcClass }: Product): number =>
    ifcClass.name === 'IfcBuildingStorey'
      ? numberOr(
          unlessBroken(() => file.fields(id)[STOREY_ELEVATION]),
          0,
        )
      : 0;
  return products.toSorted(
    (a, b) =>
      Number(b.ifcClass.role === 'spatial') - Number(a.ifcClass.role === 'spatial') ||
      Number(a.ifcClass.name > b.ifcClass.name) - Number(a.ifcClass.name < b.ifcClass.name) ||
      elevationOf(a) - elevationOf(b),
  );
}
