import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readDxf } from '../../../src/formats/dxf/dxf-reader';
import { geometryExtents } from '../../../src/model/drawing/extents';
import { inFreshPage, SETTLE_MS, type Bench, type PageSetup } from '../bench';
import { corpusFiles, describeFile, MEGABYTE, type BenchFile } from '../files';
import { medians } from '../median';
import type { Options } from '../options';
import { VIEWPORT } from '../protocol';
import { APP_PAGE, BLANK_PAGE } from '../server';
import { timeHitTests } from './hit-tests';
import type { DxfTimes, DxfViewerId, SheetView } from './protocol';
import type { DxfComparison, DxfReport } from './report';
import { sitePlan } from './site-plan';

const PAGES: Readonly<Record<DxfViewerId, PageSetup>> = {
  partscope: { label: 'Partscope', page: APP_PAGE },
  'dxf-viewer': { label: 'dxf-viewer', page: BLANK_PAGE },
};
const DRAWING_FILE = 'drawing.dxf';
/** The peer takes a minute over a larger file, so that is measured once. */
const REPEAT_BELOW_BYTES = 20 * MEGABYTE;
const RUNS = 3;

export function isDxfPath(path: string): boolean {
  return /\.dxf$/i.test(path);
}

/** Opens, pans and zooms large drawings in Partscope and in the peer, and times the hit-test in Node. */
export async function runDxfSuite(bench: Bench, { file, entities }: Options): Promise<DxfReport> {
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
  const runs: Record<DxfViewerId, DxfTimes[]> = { partscope: [], 'dxf-viewer': [] };
  for (let run = 0; run < (bytes < REPEAT_BELOW_BYTES ? RUNS : 1); run++)
    for (const viewer of ['partscope', 'dxf-viewer'] as const)
      runs[viewer].push(await measureOnce(bench, viewer, whole));
  return {
    name,
    bytes,
    entities: drawing.layouts[0].endEntity,
    partscope: medians(runs.partscope),
    peer: medians(runs['dxf-viewer']),
  };
}

function measureOnce(bench: Bench, viewer: DxfViewerId, whole: SheetView): Promise<DxfTimes> {
  return inFreshPage(bench, PAGES[viewer], async (page) => {
    await page.evaluate(([id, url]) => window.dxfHarness.prepare(id, url), [
      viewer,
      `/${DRAWING_FILE}`,
    ] as const);
    await sleep(SETTLE_MS);
    return page.evaluate((view) => window.dxfHarness.measure(view), whole);
  });
}
