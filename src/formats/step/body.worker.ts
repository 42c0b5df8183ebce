import { expose, transfer } from 'comlink';
import { buffersOf } from '../worker/transferables';
import { asStepText, StepFile } from './part21/step-file';
import type { BodyPlan, BodyResult } from './shape/body';
import { meshBody } from './shape/mesh-body';

/** Meshes some bodies from an excerpt of their file, so that a worker never holds all of a large one. */
function meshBodies(excerpt: Uint8Array, plans: readonly BodyPlan[]): BodyResult[] {
  const file = new StepFile(asStepText(excerpt));
  const results = plans.map((plan) => meshBody(file, plan));
  return transfer(results, buffersOf(results.flatMap(({ definition }) => definition ?? [])));
}

export type BodyWorker = typeof meshBodies;
expose(meshBodies);
