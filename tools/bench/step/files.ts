import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';

export const MEGABYTE = 1e6;
/** Below this, opening is mostly fixed costs, and there is no target. */
export const SMALLEST_BYTES = 0.5 * MEGABYTE;
export const LARGE_BYTES = 20 * MEGABYTE;

const CORPUS = resolve(process.env.PARTSCOPE_CORPUS ?? '../shared/corpus');

export interface StepFile {
  readonly name: string;
  readonly path: string;
  readonly bytes: number;
}

export function isStepPath(path: string): boolean {
  return /\.(step|stp)$/i.test(path);
}

export async function describeFile(path: string): Promise<StepFile> {
  return { name: basename(path), path, bytes: (await stat(path)).size };
}

/** Smallest first; none if there is no corpus. */
export async function corpusFiles(): Promise<StepFile[]> {
  if (!existsSync(CORPUS)) return [];
  const paths = (await readdir(CORPUS, { recursive: true })).filter(isStepPath);
  const files = await Promise.all(paths.map((path) => describeFile(join(CORPUS, path))));
  return files.filter((file) => file.bytes > SMALLEST_BYTES).sort((a, b) => a.bytes - b.bytes);
}
