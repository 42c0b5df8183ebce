import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** Of gzipped script, for a first view of a glTF file. */
export const BUDGET_BYTES = 1_000_000;

/** Call before the page is visited. Follows the scripts that it and its workers ask for. */
export function watchScripts(page) {
  const paths = new Set();
  page.on(
    'request',
    (request) => /\.(js|wasm)$/.test(request.url()) && paths.add(new URL(request.url()).pathname),
  );
  return {
    /** Without their folders and hashes. */
    names: () => [...paths].map((path) => path.replace(/^.*\/|-[\w-]{8}\.\w+$/g, '')),
    gzippedBytes: () =>
      [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(`dist/app${path}`)).length, 0),
  };
}
