import type { Drawing } from '../model/drawing/drawing';
import type { Model } from '../model/model';
import type { PropertyStore } from './ifc/properties/property-store';
import type { WithinSeconds } from './time-limit';

/** The WebAssembly modules that readers load when a file needs them. */
export type WasmName = 'draco' | 'occt' | 'web-ifc';

/** What a reader may ask of the worker or the command that runs it. */
export interface ReadContext {
  readonly fileName: string;
  /** Reads a file that the model names, by its reference as written. Rejects with the reason if it cannot. */
  readonly readReference: (reference: string) => Promise<Uint8Array>;
  readonly loadWasm: (name: WasmName) => Promise<Uint8Array>;
  /** From 0 to 1. */
  readonly progress: (fraction: number) => void;
  /**
   * Takes the model as it stands, where someone is watching. Every preview has the final rows, and the
   * definitions of the one before it with more after them.
   */
  readonly preview?: (model: Model) => void;
  /** Without this, work has no time limit. */
  readonly withinSeconds?: WithinSeconds;
  /** How many further workers the reader may start. */
  readonly spareCores?: number;
}

/** A model with the plain data behind its `propertySource`, from which the page makes that again. */
export interface StoredModel extends Model {
  readonly propertyStore?: PropertyStore;
}

/** What a file holds. */
export type Content = StoredModel | Drawing;

export function isDrawing(content: Content): content is Drawing {
  return 'layouts' in content;
}

/** The one contract of a format. The same code runs in a worker and in Node. */
export interface Reader {
  read(bytes: Uint8Array, context: ReadContext): Promise<Content>;
  /** The other files that this one names. Those that are models may name more. */
  references(bytes: Uint8Array): Promise<string[]>;
}

export interface Format {
  readonly name: string;
  /** In lower case, with the dot. */
  readonly extensions: readonly string[];
  /** Recognises a file with some other name by the text that it starts with. */
  readonly signature: RegExp;
}
