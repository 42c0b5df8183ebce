import { join } from 'node:path';
import { build } from 'vite';

export interface PageScripts {
  readonly harnessUrl: string;
  /** Files for `addInitScript`, which runs them before any script of the page. */
  readonly frameClockPath: string;
  readonly drawCounterPath: string;
}

const PAGE_SOURCES = join(import.meta.dirname, 'page');

/** Builds everything under `page/` into a folder, for production, as the peers' own users would. */
export async function bundlePageScripts(folder: string): Promise<PageScripts> {
  await bundle('harness.ts', 'es', folder);
  await bundle('probes/frame-clock.ts', 'iife', folder);
  await bundle('probes/draw-counter.ts', 'iife', folder);
  return {
    harnessUrl: '/harness.js',
    frameClockPath: join(folder, 'frame-clock.js'),
    drawCounterPath: join(folder, 'draw-counter.js'),
  };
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
