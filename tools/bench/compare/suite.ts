import { readFile, writeFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { readLocalContent } from '../../../src/cli/local-files';
import { isDrawing } from '../../../src/formats/format';
import type { Model } from '../../../src/model/model';
import { atOnce } from '../../../src/model/steps';
import { comparing } from '../../../src/review/compare/compare';
import { corpusFiles } from '../files';
import { alignColumns, paragraphs, rounded, whole } from '../format';
import { officeBlock } from '../ifc/office-block';
import { medians } from '../median';
import { plant } from '../plant/generate';
import { formatMisses, formatVerdicts, judge } from '../verdict';
import { bolts, editIfc, editStep, plates, ring } from './revisions';

/** Small files get more rounds, until their time is spent. */
const [LEAST_ROUNDS, MOST_ROUNDS, ROUNDS_MS] = [3, 15, 600];
const BOLT_COUNTS = [2000, 20_000, 200_000];
/** The time for each bolt may grow by this much from the middle count to the largest. */
const MOST_GROWTH = 2;
// prettier-ignore
const CORPUS_MODELS = [
  'display-cubes.STEP', 'thor-arm-freecad.step', 'shredder-v2.step', 'duplex.ifc', 'steel-tekla.ifc', 'AC20-FZK-Haus.ifc',
  '2CylinderEngine.glb', 'motor.stl',
];

interface Subject {
  readonly name: string;
  readonly extension: string;
  readonly old: () => Uint8Array | Promise<Uint8Array>;
  /** By name. It is also compared with itself. */
  readonly edits: Readonly<Record<string, (old: Uint8Array) => Uint8Array>>;
}

export interface CompareResult {
  readonly name: string;
  readonly changes: number;
  readonly unchanged: number;
  /** For both files. */
  readonly openMs: number;
  readonly compareMs: number;
}

export interface CompareReport {
  readonly cases: readonly CompareResult[];
}

async function subjects(): Promise<Subject[]> {
  const real = await corpusFiles((path) => CORPUS_MODELS.includes(basename(path)), 0);
  const editsFor = (name: string): Subject['edits'] =>
    /\.ifc$/i.test(name) ? { edited: editIfc } : /\.ste?p$/i.test(name) ? { edited: editStep } : {};
  return [
    ...BOLT_COUNTS.map((count) => ({
      name: `${whole(count)} bolts`,
      extension: '.glb',
      old: () => bolts(count, 'none'),
      edits: { edited: () => bolts(count, 'some'), 'all moved': () => bolts(count, 'all moved') },
    })),
    { name: 'Plant of 100,000', extension: '.glb', old: () => plant(100_000).glb, edits: {} },
    {
      name: '200 STEP plates',
      extension: '.step',
      old: () => plates(200, false),
      edits: { edited: () => plates(200, true) },
    },
    {
      name: '5 MB of IFC',
      extension: '.ifc',
      old: () => Buffer.from(officeBlock(5e6)),
      edits: { edited: editIfc },
    },
    {
      name: '500,000 triangles',
      extension: '.stl',
      old: () => ring(5e5, false),
      edits: { edited: () => ring(5e5, true) },
    },
    ...real.map(({ name, path }) => ({
      name,
      extension: extname(name),
      old: () => readFile(path),
      edits: editsFor(name),
    })),
  ];
}

async function openModel(path: string): Promise<Model> {
  const content = await readLocalContent(path);
  if (isDrawing(content)) throw new Error(`${path} is not a model.`);
  return content;
}

/** Each round opens the files afresh, so that a comparison finds nothing worked out by the last. */
async function measure(name: string, oldPath: string, newPath: string): Promise<CompareResult> {
  const rounds = [];
  const end = performance.now() + ROUNDS_MS;
  while (rounds.length < (performance.now() < end ? MOST_ROUNDS : LEAST_ROUNDS)) {
    const start = performance.now();
    const [old, next] = [await openModel(oldPath), await openModel(newPath)];
    const opened = performance.now();
    const { changes, unchanged } = atOnce(comparing({ model: old, root: 0 }, { model: next, root: 0 }));
    rounds.push({
      changes: changes.length,
      unchanged,
      openMs: opened - start,
      compareMs: performance.now() - opened,
    });
  }
  return { name, ...medians(rounds) };
}

/** Times the comparison of two revisions beside the opening of their files. */
export async function runCompareSuite(folder: string): Promise<CompareReport> {
  const cases: CompareResult[] = [];
  for (const { name, extension, old, edits } of await subjects()) {
    console.error(`Comparing revisions of ${name}...`);
    const [bytes, oldPath, newPath] = [
      await old(),
      join(folder, `old${extension}`),
      join(folder, `new${extension}`),
    ];
    await writeFile(oldPath, bytes);
    for (const [label, edit] of Object.entries({ unchanged: () => bytes, ...edits })) {
      await writeFile(newPath, edit(bytes));
      cases.push(await measure(`${name}, ${label}`, oldPath, newPath));
    }
  }
  return { cases };
}

export function formatCompareReport({ cases }: CompareReport): string {
  const ratios = cases.map(({ name, compareMs, openMs }) => ({ name, ratio: compareMs / openMs }));
  const [, middle, largest] = BOLT_COUNTS.map((count) =>
    cases.filter(({ name }) => name.startsWith(`${whole(count)} bolts`)),
  );
  const growth = largest.map(({ name, compareMs }, at) => ({
    name,
    ratio: compareMs / BOLT_COUNTS[2] / (middle[at].compareMs / BOLT_COUNTS[1]),
  }));
  const verdicts = [
    judge('Comparing, over opening both files', 'at most', 1, ratios),
    judge('Time for each bolt, at ten times as many', 'at most', MOST_GROWTH, growth),
  ];
  const table = alignColumns([
    ['', 'Changes', 'Unchanged', 'Opening, ms', 'Comparing, ms', 'Ratio'],
    ...cases.map(({ name, changes, unchanged, openMs, compareMs }, at) => [
      name,
      ...[changes, unchanged].map(whole),
      ...[openMs, compareMs, ratios[at].ratio].map(rounded),
    ]),
  ]);
  const heading = `Compare: two revisions, in Node on one core; the median of ${LEAST_ROUNDS} to ${MOST_ROUNDS} rounds`;
  return paragraphs([[heading], table, formatVerdicts(verdicts), formatMisses(verdicts)]);
}
