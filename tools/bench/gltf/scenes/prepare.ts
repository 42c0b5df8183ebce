import { mkdir, writeFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import type { Options } from '../../options';
import type { SceneEntry } from './catalogue';
import { describeScene, prepareScene, readModel, type PreparedScene } from './scene';

/** Makes the chosen scenes one at a time, since each is large, and passes over those that have no file. */
export async function* chosenScenes({ file, scenes, parts }: Options): AsyncGenerator<PreparedScene> {
  const entries: readonly SceneEntry[] = file
    ? [{ id: basename(file, extname(file)), kind: 'real', make: () => readModel(file) }]
    : scenes;
  for (const { id, kind, make } of entries) {
    console.error(`Preparing ${id}...`);
    const document = await make(parts);
    if (document) yield await prepareScene(id, kind, document);
    else console.error(`Skipping ${id}: its file is not in the corpus (set PARTSCOPE_CORPUS).`);
  }
}

export async function saveScenes(options: Options, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for await (const { summary, glb } of chosenScenes(options)) {
    const path = join(folder, `${summary.name}.glb`);
    await writeFile(path, glb);
    console.log(`${path}: ${describeScene(summary)}`);
  }
}
