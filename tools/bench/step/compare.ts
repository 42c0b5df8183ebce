import { copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MESH_QUALITY } from '../../../src/geometry/brep/quality';
import type { Bench } from '../bench';
import type { BenchFile } from '../files';
import { LARGE_BYTES } from './files';
import { measureOpening, MODEL_FILE, type Opening } from './measure';
import { onePlate } from './plate-racks';
import type { StepViewerSpec } from './protocol';

const RUNS = 3;
const MM_PER_METRE = 1000;

export interface Comparison {
  readonly name: string;
  readonly bytes: number;
  readonly partscope: Opening;
  readonly occt: Opening;
}

/** The browser's first pages find its caches cold, which would count against whichever file came first. */
export async function warmUpBrowser(bench: Bench): Promise<void> {
  await writeFile(join(bench.folder, MODEL_FILE), onePlate());
  await measureBoth(bench, 1, 1);
}

export async function compareOn(bench: Bench, { name, path, bytes }: BenchFile): Promise<Comparison> {
  await copyFile(path, join(bench.folder, MODEL_FILE));
  // The peer takes most of a minute over a large file.
  return { name, bytes, ...(await measureBoth(bench, RUNS, bytes > LARGE_BYTES ? 1 : RUNS)) };
}

async function measureBoth(
  bench: Bench,
  runs: number,
  peerRuns: number,
): Promise<Pick<Comparison, 'partscope' | 'occt'>> {
  const partscope = await measureOpening(bench, { id: 'partscope' }, runs);
  return { partscope, occt: await measureOpening(bench, peerFor(partscope.diagonal), peerRuns) };
}

/**
 * The peer gets a share of the whole model's diagonal, and Partscope takes that share of each body's, so it is
 * never the coarser. The peer's own ratio setting is of the box's mean side, which would ask more of it.
 * It halves the angle that it is given, so twice ours gives a circle the same number of chords.
 */
function peerFor(diagonal: number): StepViewerSpec {
  const deflectionMm = MESH_QUALITY.deflection * diagonal * MM_PER_METRE;
  return { id: 'occt', deflectionMm, angle: 2 * MESH_QUALITY.angle, warmUpText: onePlate() };
}
