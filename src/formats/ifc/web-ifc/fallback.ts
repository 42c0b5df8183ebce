import { transfer, type Remote } from 'comlink';
import type { Affine } from '../../../geometry/affine';
import { shareWork } from '../../cad/share-work';
import type { ReadContext } from '../../format';
import { ImportError } from '../../import-error';
import type { IfcFile } from '../file/ifc-file';
import { emptyFacets, type Facets } from '../shape/facets';
import type { Solid } from '../shape/items';
import { placementsAlongCurves } from '../shape/placements';
import { locatePlacements, meshProducts } from './engine';
import { requestEntities, requestSolids } from './request';
import type { SolidWorker } from './solid.worker';

const SOLIDS_A_REQUEST = 32;
/** A further worker has to load web-ifc for itself, which takes as long as meshing about this many solids. */
const SOLIDS_A_WORKER = 250;

/** Without web-ifc the rest of a file still opens, and what is missing is named. */
function unlessUnloadable<T>(otherwise: (reason: string) => T): (error: unknown) => T {
  return (error) => {
    if (error instanceof ImportError && error.code === 'unreadable') return otherwise(error.message);
    throw error;
  };
}

/** Has web-ifc mesh some solids, on this thread and on as many others as are spare and worth starting. */
export async function meshWithWebIfc(
  ifc: IfcFile,
  solids: readonly Solid[],
  { loadWasm, spareCores = 0 }: ReadContext,
  done: (solid: Solid, facets: Facets) => void,
): Promise<void> {
  const sound = solids.filter((solid) => {
    const missing = missingFrom(ifc, solid);
    // web-ifc would quietly make something of the rest.
    if (missing !== undefined) done(solid, emptyFacets(`entity #${missing} is missing`));
    return missing === undefined;
  });
  const waiting: Solid[][] = [];
  for (let at = 0; at < sound.length; at += SOLIDS_A_REQUEST)
    waiting.unshift(sound.slice(at, at + SOLIDS_A_REQUEST));

  let wasm: Promise<Uint8Array> | undefined;
  const load = (): Promise<Uint8Array> => (wasm ??= loadWasm('web-ifc'));
  const started = new Set<Remote<SolidWorker>>();
  await shareWork<Solid[], (Facets | null)[], SolidWorker>({
    waiting,
    workerCount: Math.min(spareCores, Math.floor(sound.length / SOLIDS_A_WORKER)),
    startWorker: () => new Worker(new URL('./solid.worker.ts', import.meta.url), { type: 'module' }),
    takeBatch: () => waiting.splice(-1),
    doHere: (job) =>
      meshProducts(requestSolids(ifc, job), load).catch(
        unlessUnloadable((reason) => job.map(() => emptyFacets(reason))),
      ),
    async doThere(worker, [job]) {
      const [request, bytes] = [requestSolids(ifc, job), await load()];
      const isFirst = !started.has(worker);
      started.add(worker);
      return [await worker.mesh(transfer(request, [request.text.buffer]), isFirst ? bytes : undefined)];
    },
    done: (job, results) => job.forEach((solid, at) => done(solid, results[at] ?? emptyFacets())),
  });
}

function missingFrom({ file }: IfcFile, { item, cutters }: Solid): number | undefined {
  return [...file.closureOf([item, ...cutters.map((cutter) => cutter.item)])].find(
    (id): boolean => !file.has(id),
  );
}

/** The world placements of what is placed along an alignment, by the ids of their entities. */
export async function placeAlongCurves(
  ifc: IfcFile,
  { loadWasm }: ReadContext,
): Promise<Map<number, Affine>> {
  const ids = placementsAlongCurves(ifc.file);
  if (ids.length === 0) return new Map();
  const found = await locatePlacements(requestEntities(ifc, ids), () => loadWasm('web-ifc')).catch(
    unlessUnloadable((): (Affine | null)[] => []),
  );
  return new Map(
    ids.flatMap((id, at) => (found[at]?.every(Number.isFinite) ? [[id, found[at]] as const] : [])),
  );
}
