import createDecoderModule, {
  type DracoModule,
  type Quantization,
} from 'draco3dgltf/draco_decoder_gltf_nodejs.js';
import type { ReadContext } from '../format';
import { asDamage, damaged, unloadable } from '../import-error';
import type { Attribute } from './data-loader';

export interface DracoMesh {
  readonly attributes: Record<string, Attribute>;
  readonly indices: Uint32Array;
  /** The spacing of the grid that Draco put the positions on; null if it left them as they were. */
  readonly gridStep: number | null;
}

let loading: Promise<DracoModule> | undefined;

/**
 * `ids` maps glTF attribute names to Draco's. `wholeOf` gives the integer that stands for 1 in an attribute of
 * fractions, and is null for any other. Babylon's wrapper would not tell how coarse the positions are.
 */
export async function decodeDraco(
  bytes: Uint8Array,
  ids: Record<string, number>,
  wholeOf: (name: string) => number | null,
  { loadWasm }: ReadContext,
): Promise<DracoMesh> {
  if (!loading) {
    const wasmBinary = await loadWasm('draco').catch((error: unknown) => {
      throw unloadable('the Draco decoder', error);
    });
    loading ??= createDecoderModule({ wasmBinary: new Uint8Array(wasmBinary).buffer });
  }
  const draco = await loading;
  try {
    return decodeWith(draco, bytes, ids, wholeOf);
  } catch (error) {
    // After a trap its memory cannot be trusted, and every later file would fail.
    loading = undefined;
    throw asDamage(error, 'a Draco mesh cannot be decoded');
  }
}

function decodeWith(
  draco: DracoModule,
  bytes: Uint8Array,
  ids: Record<string, number>,
  wholeOf: (name: string) => number | null,
): DracoMesh {
  const [decoder, mesh] = [new draco.Decoder(), new draco.Mesh()];
  const grid = new draco.AttributeQuantizationTransform();
  try {
    decoder.SkipAttributeTransform(draco.POSITION);
    const status = decoder.DecodeArrayToMesh(bytes, bytes.length, mesh);
    if (!status.ok()) throw damaged(`a Draco mesh cannot be decoded (${status.error_msg()})`);

    const attributes: Record<string, Attribute> = {};
    let gridStep: number | null = null;
    for (const [name, id] of Object.entries(ids)) {
      const attribute = decoder.GetAttributeByUniqueId(mesh, id);
      if (attribute.ptr === 0) throw damaged(`a Draco mesh lacks its ${name} values`);
      const size = attribute.num_components();
      const whole = attribute.data_type() !== draco.DT_FLOAT32 && !attribute.normalized() && wholeOf(name);
      const values = new Float32Array(
        copyOut(draco, mesh.num_points() * size, (length, address) =>
          decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, draco.DT_FLOAT32, length, address),
        ),
      );
      if (grid.InitFromAttribute(attribute)) gridStep = dequantise(values, size, grid);
      else if (whole) values.forEach((value, at) => (values[at] = Math.max(value / whole, -1)));
      attributes[name] = { size, values };
    }
    const indices = copyOut(draco, mesh.num_faces() * 3, (length, address) =>
      decoder.GetTrianglesUInt32Array(mesh, length, address),
    );
    return { attributes, indices: new Uint32Array(indices), gridStep };
  } finally {
    for (const object of [grid, mesh, decoder]) draco.destroy(object);
  }
}

/** The four-byte words that `write` puts in the decoder's memory. */
function copyOut(
  draco: DracoModule,
  count: number,
  write: (bytes: number, address: number) => boolean,
): ArrayBuffer {
  const address = draco._malloc(count * 4);
  try {
    if (!write(count * 4, address)) throw damaged('a Draco mesh has values that cannot be read');
    return draco.HEAPF32.buffer.slice(address, address + count * 4);
  } finally {
    draco._free(address);
  }
}

/** Turns places on the grid into coordinates, rounding as Draco does. Returns the grid's spacing. */
function dequantise(values: Float32Array, size: number, grid: Quantization): number {
  const step = Math.fround(grid.range() / (2 ** grid.quantization_bits() - 1));
  for (let axis = 0; axis < size; axis++) {
    const least = grid.min_value(axis);
    for (let at = axis; at < values.length; at += size) values[at] = Math.fround(values[at] * step) + least;
  }
  return step;
}
