import { transfer, wrap } from 'comlink';
import type { BodyWorker } from './body.worker';
import { faceCountOf, type BodyResult } from './shape/body';
import { meshBody } from './shape/mesh-body';
import type { Body } from './structure/bodies';

/** A further worker pays for its start only with this many faces to mesh. */
const FACES_A_WORKER = 1500;
const MOST_WORKERS = 7;
const FACES_A_BATCH = 250;
/** This thread meshes too, and listens for the workers only this often. So each has a second batch waiting. */
const TURN_MS = 20;
const BATCHES_A_WORKER = 2;

/** Meshes bodies, largest first, on this thread and on as many others as are spare and worth starting. */
export async function meshBodies(
  bodies: readonly Body[],
  spareCores: number,
  done: (body: Body, result: BodyResult) => void,
): Promise<void> {
  const waiting = bodies.toSorted((a, b) => faceCountOf(a.plan) - faceCountOf(b.plan));
  const faces = bodies.reduce((sum, { plan }) => sum + faceCountOf(plan), 0);
  const count = Math.min(spareCores, MOST_WORKERS, bodies.length - 1, Math.floor(faces / FACES_A_WORKER));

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

  async function meshHere(): Promise<void> {
    for (let turnStart = performance.now(); waiting.length > 0;) {
      const body = waiting.pop()!;
      done(body, meshBody(body.file, body.plan));
      if (count <= 0 || performance.now() - turnStart < TURN_MS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      turnStart = performance.now();
    }
  }

  async function feed(worker: Worker): Promise<void> {
    const mesh = wrap<BodyWorker>(worker);
    const died = new Promise<void>((resolve) => worker.addEventListener('error', () => resolve()));
    const lane = async (): Promise<void> => {
      while (waiting.length > 0) {
        const batch = takeBatch();
        const excerpt = batch[0].file.excerpt(
          batch.flatMap(({ plan }) => plan.shells.flatMap((shell) => shell.faces)),
        );
        const results = await Promise.race([
          mesh(
            transfer(excerpt, [excerpt.buffer]),
            batch.map(({ plan }) => plan),
          ).catch(() => {}),
          died,
        ]);
        // If the worker has died, this thread takes its bodies back.
        if (!results) return void waiting.push(...batch);
        batch.forEach((body, at) => done(body, results[at]));
      }
    };
    await Promise.all(Array.from({ length: BATCHES_A_WORKER }, lane));
  }

  const workers = Array.from(
    { length: count },
    () => new Worker(new URL('./body.worker.ts', import.meta.url), { type: 'module' }),
  );
  try {
    await Promise.all([...workers.map(feed), meshHere()]);
    await meshHere();
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
