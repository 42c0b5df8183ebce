import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { readLocalContent } from '../../src/cli/local-files';
import { isDrawing } from '../../src/formats/format';
import type { Model } from '../../src/model/model';

export const MEGABYTE = 1e6;
export const SAMPLE = join(import.meta.dirname, '../../assets/gearbox.glb');

const CORPUS = resolve(process.env.PARTSCOPE_CORPUS ?? '../shared/corpus');

export interface BenchFile {
  readonly name: string;
  readonly path: string;
  readonly bytes: number;
}

export async function describeFile(path: string): Promise<BenchFile> {
  return { name: basename(path), path, bytes: (await stat(path)).size };
}

/** Smallest first; none if there is no corpus. */
export async function corpusFiles(
  isWanted: (path: string) => boolean,
  overBytes: number,
): Promise<BenchFile[]> {
  if (!existsSync(CORPUS)) return [];
  const paths = (await readdir(CORPUS, { recursive: true })).filter(isWanted);
  const files = await Promise.all(paths.map((path) => describeFile(join(CORPUS, path))));
  return files.filter((file) => file.bytes > overBytes).sort((a, b) => a.bytes - b.bytes);
}

export function corpusFilesNamed(...names: string[]): Promise<BenchFile[]> {
  return corpusFiles((path) => names.includes(basename(path)), 0);
}

/** Opens a file in Node, as the command does. */
export async function openModel(path: string): Promise<Model> {
  const content = await readLocalContent(path);
  if (isDrawing(content)) throw new Error(`${path} is not a model.`);
  return content;
}
