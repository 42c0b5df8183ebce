import { copyFile, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inFreshPage, SETTLE_MS, type Bench, type PageSetup } from '../bench';
import { corpusFiles, describeFile, MEGABYTE, type BenchFile } from '../files';
import { medians } from '../median';
import type { Options } from '../options';
import { APP_PAGE, BLANK_PAGE } from '../server';
import { asciiStl, binaryPly, binaryStl, obj, rippledRing, threeMf } from './generate';
import type { MeshOpening, MeshViewerId } from './protocol';
import type { MeshComparison, MeshReport } from './report';

const PAGES: Readonly<Record<MeshViewerId, PageSetup>> = {
  partscope: { label: 'Partscope', page: APP_PAGE },
  three: { label: 'three.js', page: BLANK_PAGE },
};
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

export function isMeshPath(path: string): boolean {
  return /\.(stl|obj|3mf|ply)$/i.test(path);
}

/** Opens real and generated meshes in Partscope and in the peer, each time in a fresh page. */
export async function runMeshSuite(bench: Bench, { file }: Options): Promise<MeshReport> {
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
  const runs: Record<MeshViewerId, MeshOpening[]> = { partscope: [], three: [] };
  for (let run = 0; run < (bytes < REPEAT_BELOW_BYTES ? RUNS : 1); run++)
    for (const viewer of ['partscope', 'three'] as const)
      runs[viewer].push(await openOnce(bench, viewer, url));
  const [partscope, peer] = [medians(runs.partscope), medians(runs.three)];
  if (partscope.triangles !== peer.triangles)
    throw new Error(
      `Partscope read ${partscope.triangles} triangles of ${name}, and the peer ${peer.triangles}.`,
    );
  return { name, bytes, partscope, peer };
}

function openOnce(bench: Bench, viewer: MeshViewerId, url: string): Promise<MeshOpening> {
  return inFreshPage(bench, PAGES[viewer], async (page) => {
    await page.evaluate((given) => window.meshHarness.prepare(given.viewer, given.url), { viewer, url });
    await sleep(SETTLE_MS);
    return page.evaluate(() => window.meshHarness.measure());
  });
}
