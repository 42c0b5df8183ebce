import { IDENTITY } from '../../geometry/affine';
import type { Palette } from '../cad/palette';
import { formatByName } from '../catalog';
import type { ReadContext } from '../format';
import { messageOf } from '../import-error';
import { isPastLimit } from '../limits';
import { foldName, referenceToPath, resolvePath } from '../references';
import { openPart21 } from './open-file';
import type { StepFile } from './part21/step-file';
import { StructureReader, type Product, type Structure } from './structure/products';

/** Reads a file's structure with those of the files that it refers to, each once, spliced in. */
export async function readAssembly(
  main: StepFile,
  palette: Palette,
  context: ReadContext,
): Promise<Structure> {
  const read = new Map<string, Structure | null>([[foldName(context.fileName), null]]);

  async function follow(file: StepFile, path: string): Promise<Structure> {
    const structure = new StructureReader(file, palette).read();
    for (const product of structure.products) {
      if (!product.external) continue;
      const reference = referenceFrom(path, product.external);
      try {
        const { roots } = await load(reference);
        splice(product, roots);
      } catch (error) {
        if (isPastLimit(error)) throw error;
        product.faults.push(
          `it needs ${reference}, but ${messageOf(error)
            .replace(/^The file/, 'that')
            .replace(/\.$/, '')}`,
        );
      }
    }
    return structure;
  }

  async function load(reference: string): Promise<Structure> {
    if (formatByName(reference) !== 'step') throw new Error('that is not a STEP file');
    const known = read.get(foldName(reference));
    if (known === null) throw new Error('that file leads back to this one');
    if (known) return known;
    const file = openPart21(await context.readReference(reference), 'step');
    read.set(foldName(reference), null);
    try {
      const structure = await follow(file, reference);
      read.set(foldName(reference), structure);
      return structure;
    } catch (error) {
      read.delete(foldName(reference));
      throw error;
    }
  }

  const structure = await follow(main, context.fileName);
  const others = [...read.values()].filter((other) => other !== null);
  return {
    ...structure,
    products: [structure, ...others].flatMap(({ products }) => products),
    styles: [...others, structure].flatMap(({ styles }) => styles),
    fault: [structure, ...others].find(({ fault }) => fault)?.fault,
    metres: structure.metres ?? others[0]?.metres,
    warnings: [...new Set([structure, ...others].flatMap(({ warnings }) => warnings))],
  };
}

/** A file of one product is that product's shape. Any other is an assembly of its products. */
function splice(product: Product, roots: readonly Product[]): void {
  if (roots.length !== 1) {
    product.children = roots.map((root) => ({
      product: root,
      placement: IDENTITY,
      properties: [],
      aliases: [],
    }));
    if (roots.length === 0) product.faults.push(`${product.external} holds no shape`);
    return;
  }
  const [{ bodies, children, annotations, faults, properties }] = roots;
  const stated = new Set(product.properties.map(([name]) => name));
  Object.assign(product, {
    bodies,
    children,
    annotations,
    properties: [...product.properties, ...properties.filter(([name]) => !stated.has(name))],
  });
  for (const fault of faults) product.faults.push(fault);
}

/** A path on the exporter's own disk means nothing here, so such a file is looked for beside the model. */
export function referenceFrom(path: string, written: string): string {
  const slashed = referenceToPath(written);
  return resolvePath(
    path,
    /^(\/|[a-z]+:)/i.test(slashed) ? slashed.slice(slashed.lastIndexOf('/') + 1) : slashed,
  );
}
