import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readLocalContent } from '../../../src/cli/local-files';
import { isDrawing } from '../../../src/formats/format';
import { childrenOf, meshesUnder } from '../../../src/model/tree';
import { makeSheet } from '../../../src/review/sheet/make-sheet';
import { sheetRequest } from '../../../src/review/sheet/sheet-request';
import { corpusFiles } from '../files';
import { alignColumns, outcome, paragraphs, rounded, whole } from '../format';
import { median } from '../median';
import { compareWithRays, type Agreement } from './agreement';
import { castAllRays, SAMPLES_A_DIAGONAL } from './ray-baseline';

const CORPUS_MODELS = ['Buggy.gltf', 'cooling-press.STEP'];
const SAMPLE = fileURLToPath(new URL('../../../assets/gearbox.glb', import.meta.url));
const ROUNDS = 3;
const REQUIRED_RATIO = 5;

export interface ViewsResult extends Agreement {
  readonly name: string;
  readonly triangles: number;
  /** On the main thread. */
  readonly requestMs: number;
  /** The whole sheet, with its lines merged and its lettering. The baseline stops at its samples. */
  readonly sheetMs: number;
  readonly baselineMs: number;
}

export interface ViewsReport {
  readonly models: readonly ViewsResult[];
}

/** Makes sheets of real models, and finds their visible edges again by casting rays. */
export async function runViewsSuite(): Promise<ViewsReport> {
  const found = await corpusFiles((path) => CORPUS_MODELS.includes(basename(path)), 0);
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
  const model = await readLocalContent(path);
  if (isDrawing(model)) throw new Error(`${name} is not a model.`);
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

const ratioOf = ({ baselineMs, sheetMs }: ViewsResult): number => baselineMs / sheetMs;

const ROWS: readonly (readonly [heading: string, cell: (result: ViewsResult) => string])[] = [
  ['', ({ name }) => name],
  ['Triangles', ({ triangles }) => whole(triangles)],
  ['Main thread, ms', ({ requestMs }) => rounded(requestMs)],
  ['Whole sheet, ms', ({ sheetMs }) => rounded(sheetMs)],
  ['Baseline, ms', ({ baselineMs }) => rounded(baselineMs)],
  ['Ratio', (result) => rounded(ratioOf(result))],
  ['Samples', ({ samples }) => whole(samples)],
  ['Visible samples', ({ visible }) => whole(visible)],
  ['Visible but not drawn', ({ missing }) => whole(missing)],
  ['Hidden but found visible', ({ extra }) => whole(extra)],
  [
    'Samples that agree, %',
    ({ samples, missing, extra }) => (100 - (100 * (missing + extra)) / samples).toFixed(3),
  ],
];

export function formatViewsReport({ models }: ViewsReport): string {
  const heading = [
    'Views: a sheet with hidden lines removed, and rays cast from points along each edge as the baseline, in Node',
    `The baseline has a BVH, and samples every 1/${whole(SAMPLES_A_DIAGONAL)} of the model's diagonal.`,
  ];
  const table = alignColumns(ROWS.map(([title, cell]) => [title, ...models.map(cell)]));
  const worst = models.reduce((a, b) => (ratioOf(b) < ratioOf(a) ? b : a));
  const lowest = `lowest ratio ${rounded(ratioOf(worst))}, on ${worst.name} (target ${REQUIRED_RATIO})`;
  const verdict = `Time to make the views: ${lowest}: ${outcome(ratioOf(worst) >= REQUIRED_RATIO)}`;
  return paragraphs([heading, table, [verdict]]);
}
