import { transfer, type Remote } from 'comlink';
import type { Affine } from '../../../geometry/affine';
import { shareWork } from '../../cad/share-work';
import type { ReadContext } from '../../format';
import { ImportError } from '../../import-error';
import { closureFault } from '../../step/part21/closure-fault';
import { secondsFor } from '../../time-limit';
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
  { loadWasm, withinSeconds, spareCores = 0 }: ReadContext,
  done: (solid: Solid, facets: Facets) => void,
): Promise<void> {
  const sound = solids.filter((solid) => {
    const fault = closureFault(ifc.file, [solid.item, ...solid.cutters.map(({ item }) => item)]);
    if (fault) done(solid, emptyFacets(fault));
    return !fault;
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
      meshProducts(requestSolids(ifc, job), { loadWasm: load, withinSeconds }).catch(
        unlessUnloadable((reason) => job.map(() => emptyFacets(reason))),
      ),
    async doThere(worker, [job]) {
      const [request, bytes] = [requestSolids(ifc, job), await load()];
      const isFirst = !started.has(worker);
      started.add(worker);
      // A worker that is stuck counts as dead, and its solids come back to this thread's own time limit.
      const stuck = new Promise<never>((_, reject) => setTimeout(reject, secondsFor(request.text) * 2000));
      return [
        await Promise.race([
          worker.mesh(transfer(request, [request.text.buffer]), isFirst ? bytes : undefined),
          stuck,
        ]),
      ];
    },
    done: (job, results) => job.forEach((solid, at) => done(solid, results[at] ?? emptyFacets())),
  });
}

/** The world placements of what is placed along an alignment, by the ids of their entities. */
export async function placeAlongCurves(
  ifc: IfcFile,
  { loadWasm, withinSeconds }: ReadContext,
): Promise<Map<number, Affine>> {
  const ids = placementsAlongCurves(ifc.file);
  if (ids.length === 0) return new Map();
  const found = await locatePlacements(requestEntities(ifc, ids), {
    loadWasm: () => loadWasm('web-ifc'),
    withinSeconds,
  }).catch(unlessUnloadable((): (Affine | null)[] => []));
  return new Map(
    ids.flatMap((id, at) => (found[at]?.every(Number.isFinite) ? [[id, found[at]] as const] : [])),
  );
}
