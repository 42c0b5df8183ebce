import { join } from 'node:path';
import { build } from 'vite';

export interface PageScripts {
  readonly harnessUrl: string;
  /** A file for `addInitScript`, which runs it before any script of the page. */
  readonly probesPath: string;
}

const PAGE_SOURCES = join(import.meta.dirname, 'page');

/** Builds everything under `page/` into a folder, for production, as the peers' own users would. */
export async function bundlePageScripts(folder: string): Promise<PageScripts> {
  await bundle('harness.ts', 'es', folder);
  await bundle('probes/probes.ts', 'iife', folder);
  return { harnessUrl: '/harness.js', probesPath: join(folder, 'probes.js') };
}

async function bundle(entry: string, format: 'es' | 'iife', outDir: string): Promise<void> {
  await build({
    root: PAGE_SOURCES,
    configFile: false,
    logLevel: 'error',
    worker: { format: 'es' },
    build: {
      outDir,
      emptyOutDir: false,
      assetsDir: 'peers',
      reportCompressedSize: false,
      rolldownOptions: { input: join(PAGE_SOURCES, entry), output: { format, entryFileNames: '[name].js' } },
    },
  });
}
