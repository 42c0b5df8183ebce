import type { Rgba } from '../../model/material';
import type { Model } from '../../model/model';
import { Palette } from '../cad/palette';
import { lengthUnitName } from '../../model/units';
import { formatByName } from '../catalog';
import type { ReadContext, Reader } from '../format';
import { ImportError } from '../import-error';
import { readAssembly, referenceFrom } from './assembly';
import { meshBodies } from './body-pool';
import { ModelDraft } from './model-draft';
import { isIfc, openPart21 } from './open-file';
import { asPropertyText, planRows } from './rows';
import { faceCountOf, type BodyResult } from './shape/body';
import { withFallback } from './shape/fallback';
import { headerProperties } from './structure/attributes';
import type { Body } from './structure/bodies';
import { externalFiles } from './structure/externals';
import type { Product } from './structure/products';

/** With fewer faces than this, the whole model follows its tree too soon for the tree alone to be worth showing. */
const PREVIEW_ABOVE_FACES = 1000;
/** Each preview waits twice as long as the last, so that all of them together cost no more than the model. */
const PREVIEW_MS = 1500;
/** Files colour annotations for their own system's background, often pure white or black. This shows on any. */
const ANNOTATION_COLOR: Rgba = [0.005, 0.25, 0.29, 1];

export const stepReader: Reader = {
  read,
  references: (bytes) =>
    Promise.resolve(
      [...externalFiles(openPart21(bytes, 'step')).values()]
        .filter((name) => formatByName(name) === 'step')
        .map((name) => referenceFrom('', name)),
    ),
};

async function read(bytes: Uint8Array, context: ReadContext): Promise<Model> {
  const file = openPart21(bytes, 'step');
  if (isIfc(file)) return (await import('../ifc/ifc-reader')).readIfc(file, context);
  const palette = new Palette();
  const structure = await readAssembly(file, palette, context);
  const unit = lengthUnitName(structure.metres ?? 0.001);
  const rows = planRows(structure, context.fileName, [['Unit', unit], ...headerProperties(file)]);
  const draft = new ModelDraft(rows, palette, unit);
  const bodies = draft.shapes.filter((shape) => 'plan' in shape);
  const faults = await meshInto(draft, bodies, context);
  for (const shape of draft.shapes) {
    if ('definition' in shape && shape.definition)
      draft.add(shape, shape.definition, palette.numberOf(ANNOTATION_COLOR, true));
  }

  const warnings = [
    ...(structure.fault ? [`Parts may be missing, since ${structure.fault}.`] : []),
    ...structure.warnings,
    ...new Set(structure.products.flatMap((product) => warningsOf(product, faults))),
  ];
  const model = draft.model(warnings.map((warning) => `${context.fileName}: ${warning}`));
  if (model.definitions.length > 0 || rows.length > 2) return model;
  throw new ImportError(
    warnings.length > 0 ? 'damaged' : 'unsupported',
    ['It holds no solids or surfaces that can be shown.', ...warnings.slice(0, 1)].join(' '),
  );
}

/** Returns what is missing from each body that is not whole. */
async function meshInto(
  draft: ModelDraft,
  bodies: readonly Body[],
  context: ReadContext,
): Promise<Map<Body, string>> {
  const faceCount = bodies.reduce((sum, { plan }) => sum + faceCountOf(plan), 0);
  const preview = faceCount > PREVIEW_ABOVE_FACES ? context.preview : undefined;
  preview?.(draft.model());

  const start = performance.now();
  const unfinished: [Body, BodyResult][] = [];
  let [facesDone, previewAfter] = [0, PREVIEW_MS];
  await meshBodies(bodies, context.spareCores ?? 0, (body, result) => {
    if (result.failures.length > 0) unfinished.push([body, result]);
    else if (result.definition) draft.add(body, result.definition);
    context.progress((facesDone += faceCountOf(body.plan)) / faceCount);
    const elapsed = performance.now() - start;
    // A preview costs a frame, which would only delay a model that is nearly there.
    if (elapsed < previewAfter || elapsed * (faceCount / facesDone - 1) < PREVIEW_MS) return;
    preview?.(draft.model());
    previewAfter = 2 * (performance.now() - start);
  });

  const faults = new Map<Body, string>();
  for (const [body, own] of unfinished) {
    const { definition, failures } = await withFallback(body.file, body.plan, own, context).catch(
      (error: unknown) => {
        // Without the fallback the rest still opens, and the faces are reported.
        if (error instanceof ImportError && error.code === 'unreadable') return own;
        throw error;
      },
    );
    const share =
      body.plan.kind === 'foreign' ? 'a body' : `${failures.length} of ${faceCountOf(body.plan)} faces`;
    const fault =
      failures.length > 0 ? `${share} could not be meshed (#${failures[0].face}: ${failures[0].reason})` : '';
    if (fault) faults.set(body, fault);
    if (!definition) draft.lose(body);
    else draft.add(body, { ...definition, properties: asPropertyText(fault ? [['Incomplete', fault]] : []) });
  }
  return faults;
}

function warningsOf(
  { name, faults, remarks, bodies }: Product,
  bodyFaults: ReadonlyMap<Body, string>,
): string[] {
  const all = [...faults, ...bodies.flatMap(({ body }) => bodyFaults.get(body) ?? [])];
  const more = all.length > 1 ? `, and ${all.length - 1} more` : '';
  const sayings = all.length > 0 ? [`is incomplete: ${all[0]}${more}`, ...remarks] : remarks;
  return sayings.map((saying) => `“${name}” ${saying}.`);
}
