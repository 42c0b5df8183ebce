import type { Occt, OcctMesh, OcctOptions, OcctResult } from 'occt-import-js';
import { MESH_QUALITY } from '../../geometry/brep/quality';
import { scale, vec3At } from '../../geometry/vec3';
import type { ReadContext } from '../format';
import { unloadable } from '../import-error';
import { isPastLimit } from '../limits';
import { secondsFor, UNTIMED } from '../time-limit';
import type { FaceTriangles } from './body-builder';
import { usedVertices } from './used-vertices';

/** Open CASCADE always answers in millimetres. */
export const OCCT_METRES = 0.001;

let loading: Promise<Occt> | undefined;

/** Runs Open CASCADE, which is 7.6 MB and so is loaded only when a file needs it. Null if it makes nothing of the file. */
export async function runOcct(
  read: keyof Occt,
  bytes: Uint8Array,
  options: Partial<OcctOptions>,
  { loadWasm, withinSeconds = UNTIMED }: ReadContext,
): Promise<Extract<OcctResult, { success: true }> | null> {
  const quiet = (): void => {};
  loading ??= Promise.all([import('occt-import-js'), loadWasm('occt')]).then(([module, wasmBinary]) =>
    module.default({ wasmBinary, print: quiet, printErr: quiet }),
  );
  const occt = await loading.catch((error: unknown) => {
    loading = undefined;
    throw unloadable('Open CASCADE', error);
  });
  try {
    const result = withinSeconds(secondsFor(bytes), () =>
      occt[read](bytes, {
        linearUnit: 'millimeter',
        linearDeflectionType: 'bounding_box_ratio',
        linearDeflection: MESH_QUALITY.deflection,
        angularDeflection: MESH_QUALITY.angle,
        ...options,
      }),
    );
    return result.success ? result : null;
  } catch (error) {
    // After a trap its memory cannot be trusted.
    loading = undefined;
    if (isPastLimit(error)) throw error;
    return null;
  }
}

/** A mesh's faces, each with its own vertices, which are multiplied by `factor`. */
export function facesOf({ brep_faces: faces, attributes, index }: OcctMesh, factor = 1): FaceTriangles[] {
  return faces.map(({ first, last }) => {
    const { used, renumbered } = usedVertices(index.array.slice(first * 3, (last + 1) * 3));
    return {
      points: used.map((vertex) => scale(vec3At(attributes.position.array, vertex * 3), factor)),
      normals: attributes.normal ? used.map((vertex) => vec3At(attributes.normal!.array, vertex * 3)) : [],
      triangles: renumbered,
    };
  });
}
