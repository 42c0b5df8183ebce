import type { ReadContext, Reader, StoredModel } from '../format';
import { ImportError } from '../import-error';
import { isIfc, openPart21 } from '../step/open-file';
import type { StepFile } from '../step/part21/step-file';
import { asIfcFile, type IfcFile } from './file/ifc-file';
import { ModelDraft } from './model-draft';
import { Previews } from './previews';
import { propertySourceOf } from './properties/property-source';
import { storeProperties } from './properties/property-store';
import { Placements } from './shape/placements';
import { Shapes } from './shape/shapes';
import { readProducts } from './structure/products';
import { planTree } from './structure/tree';
import { meshWithWebIfc, placeAlongCurves } from './web-ifc/fallback';

/** About how many ordinary rows take as long as one solid does in web-ifc. */
const ROWS_A_DEFERRED_SOLID = 10;

export const ifcReader: Reader = {
  async read(bytes, context) {
    if (/^\s*<(\?xml|ifc)/i.test(new TextDecoder().decode(bytes.subarray(0, 64))))
      throw new ImportError('unsupported', 'It is ifcXML, which Partscope does not read. Export it as .ifc.');
    const file = openPart21(bytes, 'ifc');
    if (isIfc(file) || file.all('IFCPROJECT').length > 0) return readIfc(file, context);
    throw new ImportError('unknown-format', 'Its schema is not IFC. If it is a STEP file, name it .step.');
  },
  references: () => Promise.resolve([]),
};

export async function readIfc(file: StepFile, context: ReadContext): Promise<StoredModel> {
  const ifc = asIfcFile(file);
  const products = readProducts(ifc);
  const rows = planTree(ifc, products, context.fileName);
  const placements = new Placements(ifc, await placeAlongCurves(ifc, context));
  const shapes = new Shapes(ifc, products, placements);
  const draft = new ModelDraft(ifc, rows, shapes, placements);

  const previews = new Previews(() => context.preview?.(draft.model()));
  let deferredCount = 0;
  function report(rowsDone: number, solidsDone: number): void {
    const work = (rowCount: number, solidCount: number): number =>
      rowCount + solidCount * ROWS_A_DEFERRED_SOLID;
    const fraction = work(rowsDone, solidsDone) / work(rows.length, deferredCount);
    context.progress(fraction);
    if (shapes.definitions.list.length > 0) previews.offer(fraction);
  }
  for (let row = 0; row < rows.length; row++) {
    draft.mesh(row);
    deferredCount = shapes.deferred.size;
    report(row + 1, 0);
  }
  await meshWithWebIfc(ifc, [...shapes.deferred.keys()], context, (solid, facets) => {
    shapes.resolve(solid, facets);
    report(rows.length, deferredCount - shapes.deferred.size);
  });

  const faults = draft.faults();
  const model = draft.model(
    [...warningsOf(ifc), ...faults, ...draft.cutAway()].map((warning) => `${context.fileName}: ${warning}`),
  );
  if (model.definitions.length === 0 && (faults.length > 0 || !rows.some(({ kind }) => kind === 'empty'))) {
    throw new ImportError(
      faults.length > 0 ? 'damaged' : 'unsupported',
      ['It holds no elements with a shape that can be shown.', ...faults.slice(0, 1)].join(' '),
    );
  }
  const propertyStore = storeProperties(ifc, rows);
  return { ...model, propertyStore, propertySource: propertySourceOf(propertyStore) };
}

function warningsOf({ units, relations: { brokenCount } }: IfcFile): string[] {
  return [
    ...(units.metres === undefined ? ['It states no unit of length, and is read as metres.'] : []),
    ...(brokenCount > 0
      ? [`${brokenCount.toLocaleString('en')} of its relationships could not be read.`]
      : []),
  ];
}
