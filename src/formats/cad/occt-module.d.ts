declare module 'occt-import-js' {
  export interface OcctMesh {
    readonly name: string;
    readonly color?: readonly number[];
    /** Runs of triangles; `last` is inclusive. */
    readonly brep_faces: readonly {
      readonly first: number;
      readonly last: number;
      readonly color: readonly number[] | null;
    }[];
    readonly attributes: {
      readonly position: { readonly array: number[] };
      readonly normal?: { readonly array: number[] };
    };
    readonly index: { readonly array: number[] };
  }
  export interface OcctNode {
    readonly name: string;
    readonly meshes: readonly number[];
    readonly children: readonly OcctNode[];
  }
  export type OcctResult =
    | { readonly success: false }
    | { readonly success: true; readonly root: OcctNode; readonly meshes: readonly OcctMesh[] };
  export interface OcctOptions {
    readonly linearUnit: 'millimeter';
    readonly linearDeflectionType: 'bounding_box_ratio' | 'absolute_value';
    readonly linearDeflection: number;
    readonly angularDeflection: number;
  }
  export interface Occt {
    ReadStepFile(bytes: Uint8Array, options: OcctOptions): OcctResult;
    ReadIgesFile(bytes: Uint8Array, options: OcctOptions): OcctResult;
  }
  export default function createOcct(options: {
    wasmBinary: Uint8Array;
    print: () => void;
    printErr: () => void;
  }): Promise<Occt>;
}
