declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  export interface DracoAttribute {
    readonly ptr: number;
    num_components(): number;
    data_type(): number;
    /** Whether Draco itself turns its integers into fractions. */
    normalized(): boolean;
  }

  export interface DracoMesh {
    num_points(): number;
    num_faces(): number;
  }

  export interface Decoder {
    SkipAttributeTransform(type: number): void;
    DecodeArrayToMesh(
      bytes: Uint8Array,
      length: number,
      mesh: DracoMesh,
    ): { ok(): boolean; error_msg(): string };
    GetAttributeByUniqueId(mesh: DracoMesh, id: number): DracoAttribute;
    GetAttributeDataArrayForAllPoints(
      mesh: DracoMesh,
      attribute: DracoAttribute,
      type: number,
      bytes: number,
      address: number,
    ): boolean;
    GetTrianglesUInt32Array(mesh: DracoMesh, bytes: number, address: number): boolean;
  }

  export interface Quantization {
    /** False if the attribute is not quantised. */
    InitFromAttribute(attribute: DracoAttribute): boolean;
    quantization_bits(): number;
    min_value(axis: number): number;
    range(): number;
  }

  export interface DracoModule {
    readonly Decoder: new () => Decoder;
    readonly Mesh: new () => DracoMesh;
    readonly AttributeQuantizationTransform: new () => Quantization;
    readonly POSITION: number;
    readonly DT_FLOAT32: number;
    readonly HEAPF32: Float32Array<ArrayBuffer>;
    _malloc(bytes: number): number;
    _free(address: number): void;
    destroy(object: object): void;
  }

  export default function createDecoderModule(options: { wasmBinary: ArrayBuffer }): Promise<DracoModule>;
}
