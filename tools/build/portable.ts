import { posix, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const EMBED = normalizePath(resolve('src/embed'));
const specifierOf = (name: string): string => JSON.stringify(`${EMBED}/${name}`);

/** Our own source speaks of the platform's `Worker` and `customElements`, as vite and the unit tests need it to. */
export const embeddable: Plugin = {
  name: 'embeddable',
  apply: 'build',
  transform: {
    order: 'post',
    filter: {
      id: { include: 'src/**', exclude: 'src/embed/**' },
      code: /new Worker\(|customElements\.define\(/,
    },
    handler: (code) =>
      [
        code.includes('new Worker(')
          ? `import { PortableWorker as Worker } from ${specifierOf('portable-worker')};`
          : '',
        `import { defineOnce } from ${specifierOf('define-once')};`,
        code.replaceAll('customElements.define(', 'defineOnce('),
      ].join(''),
  },
};

/** A worker finds its wasm as it does its imports, so that the linker can redirect both. */
export const assetsAsImports: Plugin = {
  name: 'assets-as-imports',
  resolveFileUrl: {
    order: 'pre',
    handler: ({ relativePath }) => `import.meta.resolve(${JSON.stringify(`./${relativePath}`)})`,
  },
};

/** A bundler copies only the files that it is shown. Its entry shows it those of the workers, and notes where they went. */
export const entryForBundlers: Plugin = {
  name: 'entry-for-bundlers',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const lines = Object.values(bundle)
        .filter(({ type, fileName }) => type === 'asset' && /\.(js|wasm)$/.test(fileName))
        .map(
          ({ fileName }) =>
            `  '${posix.basename(fileName)}': new URL('../${fileName}?no-inline', import.meta.url).href,\n`,
        );
      const sources = {
        'bundler/worker-files.js': `globalThis.partscopeWorkerFiles ??= {\n${lines.join('')}};\n`,
        'bundler/index.js': `import './worker-files.js';\nexport * from '../partscope.js';\n`,
      };
      for (const [fileName, source] of Object.entries(sources))
        this.emitFile({ type: 'asset', fileName, source });
    },
  },
};
