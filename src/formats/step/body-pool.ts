import { transfer } from 'comlink';
import { shareWork } from '../cad/share-work';
import type { BodyWorker } from './body.worker';
import { faceCountOf, type BodyResult } from './shape/body';
import { meshBody } from './shape/mesh-body';
import type { Body } from './structure/bodies';

/** A further worker pays for its start only with this many faces to mesh. */
const FACES_A_WORKER = 1500;
const FACES_A_BATCH = 250;

/** Meshes bodies, largest first, on this thread and on as many others as are spare and worth starting. */
export function meshBodies(
  bodies: readonly Body[],
  spareCores: number,
  done: (body: Body, result: BodyResult) => void,
): Promise<void> {
  const waiting = bodies.toSorted((a, b) => faceCountOf(a.plan) - faceCountOf(b.plan));
  const faces = bodies.reduce((sum, { plan }) => sum + faceCountOf(plan), 0);

  function takeBatch(): Body[] {
    const batch = [waiting.pop()!];
    for (
      let size = faceCountOf(batch[0].plan);
      size < FACES_A_BATCH && waiting.at(-1)?.file === batch[0].file;
    ) {
      batch.push(waiting.pop()!);
      size += faceCountOf(batch.at(-1)!.plan);
    }
    return batch;
  }

  return shareWork<Body, BodyResult, BodyWorker>({
    waiting,
    workerCount: Math.min(spareCores, bodies.length - 1, Math.floor(faces / FACES_A_WORKER)),
    startWorker: () => new Worker(new URL('./body.worker.ts', import.meta.url), { type: 'module' }),
    takeBatch,
    doHere: (body) => meshBody(body.file, body.plan),
    doThere(mesh, batch) {
      const plans = batch.map(({ plan }) => plan);
      const excerpt = batch[0].file.excerpt(
        plans.flatMap(({ shells }) => shells.flatMap(({ faces }) => faces)),
      );
      return mesh(transfer(excerpt, [excerpt.buffer]), plans);
    },
    done,
  });
}
