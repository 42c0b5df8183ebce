import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readDxf } from '../../../src/formats/dxf/dxf-reader';
import { geometryExtents } from '../../../src/model/drawing/extents';
import { inIdlePage, type Bench } from '../bench';
import { corpusFiles, describeFile, MEGABYTE, type BenchFile } from '../files';
import { mediansInTurn } from '../median';
import type { Options } from '../options';
import { VIEWPORT } from '../protocol';
import type { Suite } from '../suite';
import { timeHitTests } from './hit-tests';
import type { DxfTimes, DxfViewerId, SheetView } from './protocol';
import { formatDxfReport, type DxfComparison, type DxfReport } from './report';
import { sitePlan } from './site-plan';

const VIEWERS: readonly DxfViewerId[] = ['partscope', 'dxf-viewer'];
const DRAWING_FILE = 'drawing.dxf';
/** The peer takes a minute over a larger file, so that is measured once. */
const REPEAT_BELOW_BYTES = 20 * MEGABYTE;
const RUNS = 3;

function isDxfPath(path: string): boolean {
  return /\.dxf$/i.test(path);
}

/** Opens, pans and zooms large drawings in Partscope and in the peer, and times the hit-test in Node. */
async function run(bench: Bench, { file, entities }: Options): Promise<DxfReport> {
  const generated = join(bench.folder, `generated-${entities}.dxf`);
  if (!file) await writeFile(generated, sitePlan(entities));
  const chosen = [
    ...(file ? [] : await corpusFiles(isDxfPath, MEGABYTE)),
    await describeFile(file ?? generated),
  ];
  const files: DxfComparison[] = [];
  for (const each of chosen) {
    console.error(`Measuring ${each.name}...`);
    files.push(await compareOn(bench, each));
  }
  return { files, hitTests: file ? [] : [Math.ceil(entities / 10), entities].map(timeHitTests) };
}

async function compareOn(bench: Bench, { name, path, bytes }: BenchFile): Promise<DxfComparison> {
  await copyFile(path, join(bench.folder, DRAWING_FILE));
  const drawing = readDxf(await readFile(path), { fileName: name, progress: () => {} });
  const [minX, minY, maxX, maxY] = geometryExtents(drawing);
  const width = 1.1 * Math.max(maxX - minX, ((maxY - minY) * VIEWPORT.width) / VIEWPORT.height);
  const whole = { x: (minX + maxX) / 2, y: (minY + maxY) / 2, width };
  const runs = bytes < REPEAT_BELOW_BYTES ? RUNS : 1;
  const [partscope, peer] = await mediansInTurn(VIEWERS, runs, (viewer) => measureOnce(bench, viewer, whole));
  return { name, bytes, entities: drawing.layouts[0].endEntity, partscope, peer };
}

function measureOnce(bench: Bench, viewer: DxfViewerId, whole: SheetView): Promise<DxfTimes> {
  return inIdlePage(
    bench,
    viewer,
    (page) =>
      page.evaluate((given) => window.dxfHarness.prepare(...given), [viewer, `/${DRAWING_FILE}`] as const),
    (page) => page.evaluate((view) => window.dxfHarness.measure(view), whole),
  );
}

export const dxfSuite: Suite<DxfReport> = {
  run,
  format: formatDxfReport,
  needsApp: () => true,
  takesFile: isDxfPath,
};
