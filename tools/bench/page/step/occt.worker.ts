import { expose, transfer } from 'comlink';
import createOcct, { type Occt, type OcctMesh, type OcctOptions } from 'occt-import-js';
import wasmUrl from 'occt-import-js/dist/occt-import-js.wasm?url';
import type { OcctSettings } from '../../step/protocol';

/** In millimetres, and already placed. */
export interface PackedMesh {
  readonly color?: readonly number[];
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly indices: Uint32Array;
}

let occt: Occt;
let options: OcctOptions;

const api = {
  async start({ deflectionMm, angle, warmUpText }: OcctSettings): Promise<void> {
    const wasmBinary = new Uint8Array(await (await fetch(wasmUrl)).arrayBuffer());
    occt = await createOcct({ wasmBinary, print: () => {}, printErr: () => {} });
    options = {
      linearUnit: 'millimeter',
      linearDeflectionType: 'absolute_value',
      linearDeflection: deflectionMm,
      angularDeflection: angle,
    };
    // Chromium compiles a wasm function only when it is first called.
    occt.ReadStepFile(new TextEncoder().encode(warmUpText), options);
  },

  async read(file: File): Promise<PackedMesh[]> {
    const result = occt.ReadStepFile(new Uint8Array(await file.arrayBuffer()), options);
    if (!result.success) throw new Error('occt-import-js could not read the file.');
    const meshes = result.meshes.filter((mesh) => mesh.index.array.length > 0).map(pack);
    const arrays = meshes.flatMap(({ positions, normals, indices }) => [positions, normals, indices]);
    return transfer(
      meshes,
      arrays.map((array) => array.buffer),
    );
  },
};

/** The library's own worker posts plain arrays. Transferring typed ones spares the peer that copy. */
function pack({ color, attributes, index }: OcctMesh): PackedMesh {
  return {
    color,
    positions: new Float32Array(attributes.position.array),
    normals: new Float32Array(attributes.normal?.array ?? []),
    indices: new Uint32Array(index.array),
  };
}

export type OcctWorker = typeof api;
expose(api);
