import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, isAbsolute, join, relative } from 'node:path';
import { formatByName, isMaterialLibrary } from '../formats/catalog';
import { isDrawing, type Content, type WasmName } from '../formats/format';
import { failureIn, ImportError } from '../formats/import-error';
import { checkLimit } from '../formats/limits';
import { readContent, referencesOf } from '../formats/read-content';
import { foldName, referenceToPath, resolvePath } from '../formats/references';
import type { Model } from '../model/model';
import { withinSeconds } from './within-seconds';

const WASM_FILES: Record<WasmName, string> = {
  draco: 'draco3dgltf/draco_decoder_gltf.wasm',
  occt: 'occt-import-js/dist/occt-import-js.wasm',
  'web-ifc': 'web-ifc/web-ifc-node.wasm',
};
const REASONS: Partial<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder.',
  EACCES: 'You have no permission to read it.',
};

async function readWithinLimit(path: string): Promise<Uint8Array> {
  checkLimit('bytes', (await stat(path)).size);
  return readFile(path);
}

async function readLocalFile(path: string): Promise<Uint8Array> {
  try {
    return await readWithinLimit(path);
  } catch (error) {
    if (error instanceof ImportError) throw failureIn(path, error);
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw failureIn(path, new ImportError('unreadable', REASONS[code] ?? `${message}.`));
  }
}

/** Finds a file that a model refers to, in any letter case. A model may name nothing outside its own folder. */
export async function locateReference(modelPath: string, reference: string): Promise<string> {
  const outside = new Error('that is outside the model’s folder');
  const written = referenceToPath(reference);
  const steps = resolvePath('', written).split('/');
  if (/^(\/|[a-z][a-z\d+.-]*:)/i.test(written) || steps[0] === '..') throw outside;

  const absent = new Error('there is no such file beside the model');
  const folder = await realpath(dirname(modelPath));
  let path = folder;
  for (const step of steps) {
    const names = await readdir(path).catch((): string[] => []);
    const name = names.includes(step) ? step : names.find((each) => foldName(each) === foldName(step));
    if (name === undefined) throw absent;
    // A link at any step may lead out of the folder, where not even names are looked at.
    path = await realpath(join(path, name)).catch(() => Promise.reject(absent));
    const within = relative(folder, path);
    if (within.split(/[\\/]/)[0] === '..' || isAbsolute(within)) throw outside;
  }
  // Reading a pipe would never end.
  if (!(await stat(path)).isFile()) throw absent;
  return path;
}

/** The paths, from a model, that it names and that those files name in turn. Some may lead to no file. */
export async function referencedFiles(modelPath: string): Promise<string[]> {
  const named = async (path: string, name: string): Promise<string[]> =>
    (await referencesOf(await readLocalFile(path), basename(name))).map(referenceToPath);
  const references = new Set(await named(modelPath, modelPath));
  const read = new Set<string>();
  for (const reference of references) {
    if (!formatByName(reference) && !isMaterialLibrary(reference)) continue;
    // The page names any that is missing or damaged, and goes on without it where it can.
    const path = await locateReference(modelPath, reference).catch(() => null);
    // A link to its own folder gives one file endless paths.
    if (!path || read.has(path)) continue;
    read.add(path);
    for (const other of await named(path, reference).catch((): string[] => []))
      references.add(resolvePath(reference, other));
  }
  return [...references];
}

export function loadWasm(name: WasmName): Promise<Uint8Array> {
  return readFile(createRequire(import.meta.url).resolve(WASM_FILES[name]));
}

export async function readLocalContent(path: string): Promise<Content> {
  return readContent(await readLocalFile(path), {
    fileName: basename(path),
    readReference: async (reference) => readWithinLimit(await locateReference(path, reference)),
    loadWasm,
    withinSeconds,
    progress: () => {},
  });
}

/** `reason` follows "It is a drawing, and". */
export async function readLocalModel(path: string, reason: string): Promise<Model> {
  const content = await readLocalContent(path);
  if (isDrawing(content)) throw new Error(`${path} is a drawing, and ${reason}.`);
  return content;
}
