import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Logger } from '@babylonjs/core/Misc/logger';
import { Scene } from '@babylonjs/core/scene';
import type { IGLTF } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces';
import type { Image } from '../../model/material';
import type { Model } from '../../model/model';
import type { ReadContext, Reader } from '../format';
import { ImportError, messageOf } from '../import-error';
import { checkedPartTable } from '../part-table';
import { referenceToPath } from '../references';
import { DataLoader } from './data-loader';
import { checkExtensions, nameOf, parseDocument, type GltfDocument } from './document';
import { readPartRows } from './part-rows';
import { Shapes } from './shapes';
import { checkStoredSize } from './stored-size';

// Babylon would greet the command's standard output, and warn of what it has already coped with.
Logger.LogLevels = Logger.NoneLogLevel;

/** The loader insists on a scene, though nothing is ever put in it. */
const scene = new Scene(new NullEngine());

const isExternal = (uri: string | undefined): uri is string =>
  typeof uri === 'string' && !uri.startsWith('data:');

export const gltfReader: Reader = {
  read: (bytes, context) =>
    withDocument(bytes, (document) => {
      checkStoredSize(document.json);
      const loader = new DataLoader(context, bytes.length);
      return loader.during(document, scene, () => readScene(document.json, loader, context));
    }),

  references: (bytes) =>
    withDocument(bytes, ({ json: { buffers = [], images = [] } }) =>
      [...buffers, ...images].map((file) => file.uri).filter(isExternal),
    ),
};

async function withDocument<T>(
  bytes: Uint8Array,
  use: (document: GltfDocument) => T | Promise<T>,
): Promise<T> {
  const document = await parseDocument(bytes, scene);
  try {
    checkExtensions(document.json);
    return await use(document);
  } catch (error) {
    if (error instanceof ImportError) throw error;
    throw (await import('./diagnosis')).diagnose(document.json) ?? error;
  }
}

async function readScene(json: IGLTF, loader: DataLoader, context: ReadContext): Promise<Model> {
  const shapes = new Shapes(json, loader, context);
  const { definitions, materials, warnings } = shapes;
  const rows = await readPartRows(json, context.fileName, shapes, loader);
  if (rows.count === 1)
    throw new ImportError('unsupported', 'Its scene is empty: it places no mesh or other node.');
  const parts = checkedPartTable(rows, definitions);

  const used = new Set(materials.flatMap(({ textures }) => Object.values(textures).map((use) => use.image)));
  const images = await Promise.all(
    (json.images ?? []).map(async (image, index): Promise<Image> => {
      const name = isExternal(image.uri) ? referenceToPath(image.uri) : nameOf(image) || `image ${index}`;
      try {
        return used.has(index) ? { name, encoded: await loader.image(index) } : null;
      } catch (error) {
        warnings.push(`A texture is left out. ${messageOf(error)}`);
        return null;
      }
    }),
  );
  const scenes = json.scenes?.length ?? 0;
  if (scenes > 1) warnings.push(`It has ${scenes} scenes, and only one is shown.`);
  return {
    parts,
    definitions,
    materials,
    images,
    sourceUnit: 'metre',
    upAxis: 'y',
    warnings: [...new Set(warnings)].map((warning) => `${context.fileName}: ${warning}`),
  };
}
