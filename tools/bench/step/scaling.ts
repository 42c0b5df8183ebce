import { join } from 'node:path';
import type { Bench } from '../bench';
import { describeFile, MEGABYTE } from '../files';
import { measureCancel, measureOpening, MODEL_FILE, type Opening } from './measure';
import { writePlateRacks } from './plate-racks';

/** Far less than one plate's share of the largest usual file, so that a single lost part shows. */
const VOLUME_TOLERANCE = 1e-7;

export interface Scaling extends Opening {
  readonly bytes: number;
  /** From `cancel()`, during meshing, to the load's rejection. Null if it did not abort cleanly. */
  readonly cancelMs: number | null;
  /** The generator's closed-form sum, in cubic metres. */
  readonly expectedVolume: number;
  readonly volumeAgrees: boolean;
}

/** Opens a generated file of about this size in Partscope, and then cancels a second load of it. */
export async function measureScaling(bench: Bench, megabytes: number): Promise<Scaling> {
  const path = join(bench.folder, MODEL_FILE);
  const expectedVolume = await writePlateRacks(path, megabytes * MEGABYTE);
  const { bytes } = await describeFile(path);
  const opening = await measureOpening(bench, { id: 'partscope' }, 1);
  const cancelMs = await measureCancel(bench);
  const volumeAgrees = Math.abs((opening.volume ?? 0) / expectedVolume - 1) < VOLUME_TOLERANCE;
  return { bytes, ...opening, cancelMs, expectedVolume, volumeAgrees };
}
