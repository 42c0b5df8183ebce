import { IDENTITY, multiply, type Affine } from '../../geometry/affine';
import { NONE } from '../../model/model';
import type { PartRow } from '../../model/model-builder';
import type { Property, PropertyText } from '../../model/properties';
import { checkLimit } from '../limits';
import type { Value } from './part21/parser';
import type { Annotation } from './structure/annotations';
import type { Body } from './structure/bodies';
import type { Occurrence, Product, Structure } from './structure/products';
import type { OccurrenceStyle } from './structure/styles';

/** A row whose mesh may not be there yet. */
export interface PlannedRow extends PartRow {
  readonly shape?: Body | Annotation;
  /** For faces that have no colour of their own. */
  readonly material?: number;
}

export function asPropertyText(properties: readonly Property[]): PropertyText {
  return properties.length > 0 ? JSON.stringify(properties) : '';
}

/** Lays the assembly out as rows, one for each place that a product is in. */
export function planRows(
  { roots, styles, fault }: Structure,
  fileName: string,
  header: readonly Property[],
): PlannedRow[] {
  checkExpansion(roots);
  const stylesOn = indexStyles(styles);
  const rows: PlannedRow[] = [
    {
      kind: 'file',
      name: fileName,
      parent: NONE,
      placement: IDENTITY,
      properties: asPropertyText(header),
      isIncomplete: fault !== undefined,
    },
  ];

  function addProduct(
    product: Product,
    path: readonly Occurrence[],
    parent: number,
    placement: Affine,
  ): void {
    const { name, bodies, children, annotations, faults } = product;
    const incomplete = faults.map((fault): Property => ['Incomplete', fault]);
    const properties = asPropertyText([
      ...incomplete,
      ...product.properties,
      ...(path.at(-1)?.properties ?? []),
    ]);
    const row = { name, parent, placement, properties, isIncomplete: faults.length > 0 };
    if (children.length > 0) row.parent = rows.push({ ...row, kind: 'assembly' }) - 1;
    else if (bodies.length === 0) rows.push({ ...row, kind: 'empty' });

    const [isLone, self] = [bodies.length === 1, rows.length];
    if (bodies.length > 1) rows.push({ ...row, kind: 'part' });
    bodies.forEach(({ body, placement: local }, at) => {
      const shaped = {
        shape: body,
        material: materialOf(body, path, stylesOn(path)),
        placement: local === IDENTITY ? placement : multiply(placement, local),
      };
      rows.push(
        isLone
          ? { ...row, ...shaped, kind: 'part' }
          : { ...shaped, kind: 'body', name: body.name || `Body ${at + 1}`, parent: self },
      );
    });
    if (annotations.length > 0) {
      const group =
        rows.push({ kind: 'annotations', name: 'Annotations', parent: row.parent, placement }) - 1;
      for (const annotation of annotations)
        rows.push({
          kind: 'annotation',
          name: annotation.name,
          parent: group,
          placement,
          shape: annotation,
          properties: asPropertyText(annotation.text ? [['Text (not drawn)', annotation.text]] : []),
        });
    }
    for (const child of children)
      addProduct(child.product, [...path, child], row.parent, multiply(placement, child.placement));
  }

  for (const root of roots) addProduct(root, [], 0, IDENTITY);
  return rows;
}

/** Finds the styles that may apply on a path, in their order. An assembly may have one for each of its parts. */
function indexStyles(styles: readonly OccurrenceStyle[]): (path: readonly Occurrence[]) => OccurrenceStyle[] {
  const byLastStep = new Map<Value | undefined, number[]>();
  styles.forEach(
    ({ context }, at) => byLastStep.get(context.at(-1))?.push(at) ?? byLastStep.set(context.at(-1), [at]),
  );
  return (path) =>
    (styles.length > 0 ? path : [])
      .flatMap(({ aliases }) => aliases.flatMap((alias) => byLastStep.get(alias) ?? []))
      .sort((a, b) => a - b)
      .map((at) => styles[at]);
}

/** A colour on an occurrence beats the body's own, and one given higher in the assembly beats one given lower. */
function materialOf(
  body: Body,
  path: readonly Occurrence[],
  styles: readonly OccurrenceStyle[],
): number | undefined {
  const applies = ({ file, context, item }: OccurrenceStyle): boolean =>
    context.every((entity) => path.some((step) => step.file === file && step.aliases.includes(entity))) &&
    ((file === body.file && item === body.plan.id) ||
      !file.has(item) ||
      !/BREP$|BREP_WITH|FACE$|SURFACE_MODEL/.test(file.typeOf(item)));
  return (
    styles.findLast(applies)?.material ??
    path.find(({ material }) => material !== undefined)?.material ??
    body.material
  );
}

/** Counts the rows without making them: a few assemblies that each use the next twice expand to billions. */
function checkExpansion(roots: readonly Product[]): void {
  const measured = new Map<Product, { rows: number; height: number }>();
  function measure(product: Product): { rows: number; height: number } {
    let size = measured.get(product);
    if (size) return size;
    size = {
      rows: 1 + (product.bodies.length > 1 ? product.bodies.length : 0) + product.annotations.length,
      height: 1,
    };
    for (const { rows, height } of product.children.map((child) => measure(child.product))) {
      size = { rows: size.rows + rows, height: Math.max(size.height, height + 1) };
    }
    checkLimit('levels of nesting', size.height);
    measured.set(product, size);
    return size;
  }
  checkLimit(
    'parts',
    roots.reduce((sum, root) => sum + measure(root).rows, 0),
  );
}
