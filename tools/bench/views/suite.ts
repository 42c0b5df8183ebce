import { basename } from 'node:path';
import { childrenOf, meshesUnder } from '../../../src/model/tree';
import { makeSheet } from '../../../src/review/sheet/make-sheet';
import { sheetRequest } from '../../../src/review/sheet/sheet-request';
import { corpusFilesNamed, openModel, SAMPLE } from '../files';
import { median } from '../median';
import type { Suite } from '../suite';
import { compareWithRays } from './agreement';
import { castAllRays } from './ray-baseline';
import { formatViewsReport, type ViewsReport, type ViewsResult } from './report';

const CORPUS_MODELS = ['Buggy.gltf', 'cooling-press.STEP'];
const ROUNDS = 3;

/** Makes sheets of real models, and finds their visible edges again by casting rays. */
async function run(): Promise<ViewsReport> {
  const found = await corpusFilesNamed(...CORPUS_MODELS);
  if (found.length === 0)
    console.error('No corpus was found (set PARTSCOPE_CORPUS), so the sample stands in.');
  const models: ViewsResult[] = [];
  for (const { path } of found.length > 0 ? found : [{ path: SAMPLE }]) {
    console.error(`Measuring the views of ${basename(path)}...`);
    models.push(await measure(path));
  }
  return { models };
}

async function measure(path: string): Promise<ViewsResult> {
  const name = basename(path);
  const model = await openModel(path);
  const meshes = meshesUnder(model, childrenOf(model));
  const gather = () => sheetRequest(model, meshes, { title: name, unit: 'mm', date: '' });
  const request = gather();
  const { scene } = request;
  // In turns, so that a busy spell of the machine falls on both.
  const rounds = Array.from({ length: ROUNDS }, () =>
    [gather, () => makeSheet(request), () => castAllRays(scene)].map(timeOf),
  );
  const [requestMs, sheetMs, baselineMs] = rounds[0].map((_, at) => median(rounds.map((round) => round[at])));
  const triangles = scene.shape.reduce((sum, shape) => sum + scene.shapes[shape].triangles.length / 3, 0);
  return { name, triangles, requestMs, sheetMs, baselineMs, ...compareWithRays(scene) };
}

function timeOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const viewsSuite: Suite<ViewsReport> = {
  run,
  format: formatViewsReport,
  needsApp: () => false,
};
