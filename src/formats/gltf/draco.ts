import { DracoDecoder } from '@babylonjs/core/Meshes/Compression/dracoDecoder';
import createDecoderModule from 'draco3dgltf/draco_decoder_gltf_nodejs.js';
import type { ReadContext } from '../format';
import type { Attribute } from './data-loader';

export interface DracoMesh {
  readonly attributes: Record<string, Attribute>;
  readonly indices: ArrayLike<number> | undefined;
}

let decoder: DracoDecoder | undefined;

/** `ids` maps glTF attribute names to Draco's; `isNormalized` says which integers stand for fractions. */
export async function decodeDraco(
  bytes: Uint8Array,
  ids: Record<string, number>,
  isNormalized: (name: string) => boolean,
  { loadWasm }: ReadContext,
): Promise<DracoMesh> {
  // The URLs only select the WebAssembly build. Given the module and its binary, Babylon fetches nothing.
  decoder ??= new DracoDecoder({
    wasmUrl: 'unused',
    wasmBinaryUrl: 'unused',
    wasmBinary: new Uint8Array(await loadWasm('draco')).buffer,
    jsModule: createDecoderModule,
    numWorkers: 0,
  });
  const mesh = await decoder.decodeMeshToMeshDataAsync(bytes, ids);
  const attributes = mesh.attributes.map(({ kind, data, size }): [string, Attribute] => [
    kind,
    { size, values: toFloats(data as IntegerOrFloatArray, isNormalized(kind)) },
  ]);
  return { attributes: Object.fromEntries(attributes), indices: mesh.indices };
}

type IntegerOrFloatArray = Int8Array | Uint8Array | Int16Array | Uint16Array | Uint32Array | Float32Array;

function toFloats(data: IntegerOrFloatArray, normalized: boolean): Float32Array {
  if (data instanceof Float32Array) return data;
  const isSigned = data instanceof Int8Array || data instanceof Int16Array;
  const largest = 2 ** (data.BYTES_PER_ELEMENT * 8 - Number(isSigned)) - 1;
  return Float32Array.from(data, (value) => (normalized ? Math.max(value / largest, -1) : value));
}
