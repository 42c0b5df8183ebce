import type { Scene } from '@babylonjs/core/scene';
import type { IGLTF } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces';
import { GLTFFileLoader, type IGLTFLoaderData } from '@babylonjs/loaders/glTF/glTFFileLoader.pure';
import { asDamage, damaged, ImportError, messageOf } from '../import-error';
import { wholeText } from '../limits';

export interface GltfDocument {
  readonly json: IGLTF;
  readonly bin: IGLTFLoaderData['bin'];
}

/** Every extension that changes geometry, or that a file may require, and that we follow. */
const SUPPORTED_EXTENSIONS = new Set([
  'EXT_mesh_gpu_instancing',
  'EXT_meshopt_compression',
  'EXT_texture_avif',
  'EXT_texture_webp',
  'KHR_draco_mesh_compression',
  'KHR_lights_punctual',
  'KHR_mesh_quantization',
  'KHR_meshopt_compression',
  'KHR_texture_basisu',
  'KHR_texture_transform',
]);

const GLB_HEADER_BYTES = 12;

/** Splits a GLB or parses a .gltf, whichever the bytes are. */
export async function parseDocument(bytes: Uint8Array, scene: Scene): Promise<GltfDocument> {
  const isBinary = new TextDecoder().decode(bytes.subarray(0, 4)) === 'glTF';
  let data: IGLTFLoaderData;
  try {
    data = isBinary
      ? await unpackGlb(bytes, scene)
      : { json: JSON.parse(wholeText(bytes)) as object, bin: null };
  } catch (error) {
    throw error instanceof SyntaxError
      ? damaged(`it does not hold valid JSON (${messageOf(error)})`)
      : asDamage(error, 'its chunks are not as its header says');
  }
  const json = data.json as IGLTF | null;
  if (json?.asset?.version === undefined) throw damaged('it is JSON, but has no glTF “asset” with a version');
  checkVersion(parseInt(json.asset.version));
  return { json, bin: data.bin };
}

/** An unknown material extension only changes the finish, so the model is still worth showing. */
export function checkExtensions(json: IGLTF): void {
  const unknown = json.extensionsRequired?.find(
    (name) => !SUPPORTED_EXTENSIONS.has(name) && !name.includes('_materials_'),
  );
  if (unknown)
    throw new ImportError('unsupported', `It needs the extension ${unknown}. Export it again without that.`);
}

function checkVersion(major: number): void {
  if (major !== 2)
    throw new ImportError('unsupported', `It is glTF version ${major}. Export it again as glTF 2.0.`);
}

function unpackGlb(bytes: Uint8Array, scene: Scene): Promise<IGLTFLoaderData> {
  if (bytes.length < GLB_HEADER_BYTES) throw damaged('it ends within its header');
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  checkVersion(header.getUint32(4, true));
  const declared = header.getUint32(8, true);
  if (declared > bytes.length) {
    throw damaged(
      `it ends after ${bytes.length.toLocaleString('en')} of its ${declared.toLocaleString('en')} bytes`,
    );
  }
  return new Promise((resolve, reject) => {
    const onLoad = (data: unknown): void => resolve(data as IGLTFLoaderData);
    const onError = (_request: unknown, error = new Error()): void => reject(error);
    new GLTFFileLoader().loadFile(scene, bytes.subarray(0, declared), '', onLoad, undefined, true, onError);
  });
}

/** Follows an index in the JSON. */
export function itemAt<T>(list: readonly T[] | undefined, index: number | undefined, what: string): T {
  const item = Number.isInteger(index) ? list?.[index!] : undefined;
  if (item !== undefined && item !== null) return item;
  if (typeof index !== 'number') throw damaged(`a reference to some ${what} is not a number`);
  throw damaged(`it refers to ${what} ${index}, which it does not have`);
}

export function extensionOf<T>(
  owner: { extensions?: Record<string, unknown> } | undefined,
  name: string,
): T | undefined {
  return owner?.extensions?.[name] as T | undefined;
}

/** A name as it is shown. Some exporters write numbers, or only spaces. */
export function nameOf(item: { name?: string } | undefined): string {
  return typeof item?.name === 'object' ? '' : String(item?.name ?? '').trim();
}
