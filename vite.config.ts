import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin, type Rolldown } from 'vite';

/** The sample's name is shown to the user, and Open CASCADE is a file that users may replace, so neither is hashed. */
const output: Rolldown.OutputOptions = {
  assetFileNames: ({ names: [name] }) => {
    if (name.startsWith('occt')) return 'occt/[name][extname]';
    return name.endsWith('.glb') ? '[name][extname]' : 'assets/[name]-[hash][extname]';
  },
  chunkFileNames: ({ name }) =>
    name.startsWith('occt-import') ? 'occt/[name].js' : 'assets/[name]-[hash].js',
};

/** The licences that must go with their libraries, by where they are put. */
const LICENCES = {
  'occt/license.occt.txt': 'occt-import-js/dist/license.occt.txt',
  'occt/license.occt-import-js.txt': 'occt-import-js/dist/license.occt-import-js.txt',
  'assets/license.web-ifc.txt': 'web-ifc/LICENSE.md',
};

const licences: Plugin = {
  name: 'licences',
  generateBundle() {
    for (const [fileName, path] of Object.entries(LICENCES))
      this.emitFile({ type: 'asset', fileName, source: readFileSync(`node_modules/${path}`) });
  },
};

/** `ArcRotateCamera` imports `Mesh` for `zoomOn` and `focusOn`, which we never call. It brings a fifth of the engine. */
const cameraWithoutMeshes: Plugin = {
  name: 'camera-without-meshes',
  enforce: 'pre',
  resolveId: (source, importer) =>
    source.endsWith('/mesh.pure.js') && importer?.endsWith('/arcRotateCamera.pure.js') ? '\0no-mesh' : null,
  load: (id) => (id === '\0no-mesh' ? 'export const Mesh = null;' : null),
};

/** What the page starts with is two files. The engine seldom changes, so its own stays in browsers' caches. */
const codeSplitting: Rolldown.OutputOptions['codeSplitting'] = {
  groups: [
    { name: 'babylon', test: /@babylonjs/, tags: ['$initial'] },
    { name: 'partscope', tags: ['$initial'] },
  ],
};

const checks = { pluginTimings: false };

// `vite build` makes the site, and `vite build --ssr` the command.
export default defineConfig(({ command, isSsrBuild }) =>
  isSsrBuild
    ? {
        build: {
          outDir: 'dist/cli',
          target: 'node20',
          rolldownOptions: { input: 'src/cli/main.ts', checks },
        },
        // Node takes over a second to load Babylon module by module.
        ssr: { noExternal: [/^@babylonjs\//] },
      }
    : {
        base: './',
        plugins: [licences, cameraWithoutMeshes],
        worker: { format: 'es', rolldownOptions: { output, checks } },
        // The scripts of Draco and Open CASCADE name these for Node, and never use them in a browser.
        resolve: {
          alias:
            command === 'build'
              ? [{ find: /^(node:)?(fs|path|crypto)$/, replacement: 'data:text/javascript,' }]
              : [],
        },
        optimizeDeps: { entries: ['index.html', 'src/**/*.worker.ts'] },
        build: {
          outDir: 'dist/app',
          chunkSizeWarningLimit: 1000,
          reportCompressedSize: false,
          assetsInlineLimit: 0,
          rolldownOptions: { output: { ...output, codeSplitting }, checks },
        },
      },
);
