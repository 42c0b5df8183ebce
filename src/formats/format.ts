import type { Model } from '../model/model';

/** The WebAssembly modules that readers load when a file needs them. */
export type WasmName = 'draco';

/** What a reader may ask of the worker or the command that runs it. */
export interface ReadContext {
  readonly fileName: string;
  /** Reads a file that the model names, by its reference as written. Rejects with the reason if it cannot. */
  readonly readReference: (reference: string) => Promise<Uint8Array>;
  readonly loadWasm: (name: WasmName) => Promise<Uint8Array>;
  /** From 0 to 1. */
  readonly progress: (fraction: number) => void;
}

/** The one contract of a format. The same code runs in a worker and in Node. */
export interface Reader {
  read(bytes: Uint8Array, context: ReadContext): Promise<Model>;
  /** The other files that `read` would ask for. */
  references(bytes: Uint8Array): Promise<string[]>;
}

export interface Format {
  readonly name: string;
  /** In lower case, with the dot. */
  readonly extensions: readonly string[];
  /** Recognises a file with some other name by the text that it starts with. */
  readonly signature: RegExp;
}
