import { readFile, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { atOnce } from '../../../src/model/steps';
import { comparing } from '../../../src/review/compare/compare';
import type { Bench } from '../bench';
import { corpusFilesNamed, openModel } from '../files';
import { whole } from '../format';
import { plant } from '../gltf/scenes/plant';
import { officeBlock } from '../ifc/office-block';
import { medians } from '../median';
import type { Suite } from '../suite';
import {
  BOLT_COUNTS,
  formatCompareReport,
  LEAST_ROUNDS,
  MOST_ROUNDS,
  type CompareReport,
  type CompareResult,
} from './report';
import { bolts, editIfc, editStep, plates, ring } from './revisions';

/** Small files get more rounds, until their time is spent. */
const ROUNDS_MS = 600;
// prettier-ignore
const CORPUS_MODELS = [
  'display-cubes.STEP', 'thor-arm-freecad.step', 'shredder-v2.step', 'duplex.ifc', 'steel-tekla.ifc', 'AC20-FZK-Haus.ifc',
  '2CylinderEngine.glb', 'motor.stl',
];

type Edit = (old: Uint8Array) => Uint8Array;

interface Subject {
  readonly name: string;
  readonly extension: string;
  readonly old: () => Uint8Array | Promise<Uint8Array>;
  /** By name. It is also compared with itself. */
  readonly edits: Readonly<Record<string, Edit>>;
}

async function subjects(): Promise<Subject[]> {
  const real = await corpusFilesNamed(...CORPUS_MODELS);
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
async function run({ folder }: Bench): Promise<CompareReport> {
  const cases: CompareResult[] = [];
  for (const { name, extension, old, edits } of await subjects()) {
    console.error(`Comparing revisions of ${name}...`);
    const [bytes, oldPath, newPath] = [
      await old(),
      join(folder, `old${extension}`),
      join(folder, `new${extension}`),
    ];
    await writeFile(oldPath, bytes);
    for (const [label, edit] of Object.entries<Edit>({ unchanged: (same) => same, ...edits })) {
      await writeFile(newPath, edit(bytes));
      cases.push(await measure(`${name}, ${label}`, oldPath, newPath));
    }
  }
  return { cases };
}

export const compareSuite: Suite<CompareReport> = {
  run,
  format: formatCompareReport,
  needsApp: () => false,
};
