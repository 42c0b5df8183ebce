import { copyFile, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { inIdlePage, type Bench } from '../bench';
import { corpusFiles, describeFile, MEGABYTE, type BenchFile } from '../files';
import { mediansInTurn } from '../median';
import type { Options } from '../options';
import type { Suite } from '../suite';
import { asciiStl, binaryPly, binaryStl, obj, rippledRing, threeMf } from './generate';
import type { MeshOpening, MeshViewerId } from './protocol';
import { formatMeshReport, type MeshComparison, type MeshReport } from './report';

const VIEWERS: readonly MeshViewerId[] = ['partscope', 'three'];
const GENERATED = [
  { name: 'generated-ascii.stl', triangles: 300_000, write: asciiStl },
  { name: 'generated.3mf', triangles: 500_000, write: threeMf },
  { name: 'generated.obj', triangles: 1_000_000, write: obj },
  { name: 'generated.ply', triangles: 2_000_000, write: binaryPly },
  { name: 'generated.stl', triangles: 5_000_000, write: binaryStl },
];
/** A larger file takes long enough to be measured once. */
const REPEAT_BELOW_BYTES = 4 * MEGABYTE;
const RUNS = 3;

function isMeshPath(path: string): boolean {
  return /\.(stl|obj|3mf|ply)$/i.test(path);
}

/** Opens real and generated meshes in Partscope and in the peer, each time in a fresh page. */
async function run(bench: Bench, { file }: Options): Promise<MeshReport> {
  const files: MeshComparison[] = [];
  for (const each of file ? [await describeFile(file)] : await corpusFiles(isMeshPath, MEGABYTE))
    files.push(await compareOn(bench, each));
  for (const { name, triangles, write } of file ? [] : GENERATED) {
    const path = join(bench.folder, name);
    await writeFile(path, write(rippledRing(triangles)));
    files.push(await compareOn(bench, await describeFile(path)));
  }
  return { files };
}

async function compareOn(bench: Bench, { name, path, bytes }: BenchFile): Promise<MeshComparison> {
  console.error(`Measuring ${name}...`);
  const url = `/mesh${extname(name).toLowerCase()}`;
  await copyFile(path, join(bench.folder, url));
  const runs = bytes < REPEAT_BELOW_BYTES ? RUNS : 1;
  const [partscope, peer] = await mediansInTurn(VIEWERS, runs, (viewer) => openOnce(bench, viewer, url));
  if (partscope.triangles !== peer.triangles)
    throw new Error(
      `Partscope read ${partscope.triangles} triangles of ${name}, and the peer ${peer.triangles}.`,
    );
  return { name, bytes, partscope, peer };
}

function openOnce(bench: Bench, viewer: MeshViewerId, url: string): Promise<MeshOpening> {
  return inIdlePage(
    bench,
    viewer,
    (page) => page.evaluate((given) => window.meshHarness.prepare(...given), [viewer, url] as const),
    (page) => page.evaluate(() => window.meshHarness.measure()),
  );
}

export const meshSuite: Suite<MeshReport> = {
  run,
  format: formatMeshReport,
  needsApp: () => true,
  takesFile: isMeshPath,
};
