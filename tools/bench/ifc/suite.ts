import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { formatByName } from '../../../src/formats/catalog';
import { openPart21 } from '../../../src/formats/step/open-file';
import { inIdlePage, type Bench } from '../bench';
import { corpusFiles, describeFile, MEGABYTE, type BenchFile } from '../files';
import { mediansInTurn } from '../median';
import type { Options } from '../options';
import type { Suite } from '../suite';
import { officeBlock } from './office-block';
import { IFC_VIEWERS, type IfcOpening, type IfcViewerId } from './protocol';
import { formatIfcReport, type IfcComparison, type IfcReport } from './report';

const MODEL_FILE = 'model.ifc';
const GENERATED_MB = 100;
const LARGE_BYTES = 1.8 * MEGABYTE;
/** A peer takes most of a minute over a larger file, so that is measured once. */
const REPEAT_BELOW_BYTES = 20 * MEGABYTE;
const RUNS = 3;
const WARM_UP_BYTES = 0.25 * MEGABYTE;

function isIfcPath(path: string): boolean {
  return formatByName(path) === 'ifc';
}

/** Opens large IFC files in Partscope and in each peer, in turn, each time in a fresh page. */
async function run(bench: Bench, { file }: Options): Promise<IfcReport> {
  const generated = join(bench.folder, 'office-block.ifc');
  if (!file) await writeFile(generated, officeBlock(GENERATED_MB * MEGABYTE));
  const chosen = [
    ...(file ? [] : await corpusFiles(isIfcPath, LARGE_BYTES)),
    await describeFile(file ?? generated),
  ];
  const files: IfcComparison[] = [];
  for (const each of chosen) {
    console.error(`Measuring ${each.name}...`);
    files.push(await compareOn(bench, each));
  }
  return { files };
}

async function compareOn(bench: Bench, { name, path }: BenchFile): Promise<IfcComparison> {
  // web-ifc does not unzip, so every viewer gets the plain text.
  const { bytes } = openPart21(await readFile(path), 'ifc');
  await writeFile(join(bench.folder, MODEL_FILE), bytes);
  const runs = bytes.length < REPEAT_BELOW_BYTES ? RUNS : 1;
  const openings = await mediansInTurn(IFC_VIEWERS, runs, (viewer) => openOnce(bench, viewer));
  return { name, bytes: bytes.length, openings };
}

function openOnce(bench: Bench, viewer: IfcViewerId): Promise<IfcOpening> {
  const given = [viewer, `/${MODEL_FILE}`, officeBlock(WARM_UP_BYTES)] as const;
  return inIdlePage(
    bench,
    viewer,
    (page) => page.evaluate((args) => window.ifcHarness.prepare(...args), given),
    (page) => page.evaluate(() => window.ifcHarness.measure()),
  );
}

export const ifcSuite: Suite<IfcReport> = {
  run,
  format: formatIfcReport,
  needsApp: () => true,
  takesFile: isIfcPath,
};
