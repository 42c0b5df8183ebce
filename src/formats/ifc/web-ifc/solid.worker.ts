import { expose } from 'comlink';
import type { Facets } from '../shape/facets';
import { meshProducts } from './engine';
import type { Request } from './request';

let wasm: Uint8Array;

const api = {
  /** The wasm comes with a worker's first request only. */
  mesh(request: Request, givenWasm?: Uint8Array): Promise<(Facets | null)[]> {
    wasm = givenWasm ?? wasm;
    return meshProducts(request, { loadWasm: () => Promise.resolve(wasm) });
  },
};

export type SolidWorker = typeof api;
expose(api);
