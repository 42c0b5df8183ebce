import { defineConfig, type Plugin, type Rolldown, type UserConfig } from 'vite';
import { commandWasm } from './tools/build/command-wasm.ts';
import { licences } from './tools/build/licences.ts';
import { assetsAsImports, embeddable, entryForBundlers } from './tools/build/portable.ts';

/** The sample's name is shown to the user, and Open CASCADE is a file that users may replace, so neither is hashed. */
const output: Rolldown.OutputOptions = {
  assetFileNames: ({ names: [name] }) => {
    if (name.startsWith('occt')) return 'occt/[name][extname]';
    return name.endsWith('.glb') ? '[name][extname]' : 'assets/[name]-[hash][extname]';
  },
  chunkFileNames: ({ name }) =>
    name.startsWith('occt-import') ? 'occt/[name].js' : 'assets/[name]-[hash].js',
};

/** `ArcRotateCamera` imports `Mesh` for `zoomOn` and `focusOn`, which we never call. It brings a fifth of the engine. */
const cameraWithoutMeshes: Plugin = {
  name: 'camera-without-meshes',
  enforce: 'pre',
  resolveId: (source, importer) =>
    source.endsWith('/mesh.pure.js') && importer?.endsWith('/arcRotateCamera.pure.js') ? '\0no-mesh' : null,
  load: (id) => (id === '\0no-mesh' ? 'export const Mesh = null;' : null),
};

/** The site and an embedded element start with the same two files. The engine seldom changes, so its own stays in browsers' caches. */
const codeSplitting: Rolldown.OutputOptions['codeSplitting'] = {
  groups: [
    { name: 'babylon', test: /@babylonjs/, tags: ['$initial'] },
    { name: 'partscope', test: (id) => !/index\.html|embed[\\/]app\.ts|\.glb/.test(id), tags: ['$initial'] },
  ],
};

const checks = { pluginTimings: false };

/** The site, whose folder also holds the element for other pages. */
function site(isBuild: boolean): UserConfig {
  const { collect, write } = licences();
  return {
    base: './',
    plugins: [collect, write, cameraWithoutMeshes, embeddable, entryForBundlers],
    worker: {
      format: 'es',
      plugins: () => [collect, embeddable, assetsAsImports],
      rolldownOptions: { output, checks },
    },
    // The scripts of Draco and Open CASCADE name these for Node, and never use them in a browser.
    resolve: {
      alias: isBuild ? [{ find: /^(node:)?(fs|path|crypto)$/, replacement: 'data:text/javascript,' }] : [],
    },
    optimizeDeps: { entries: ['index.html', 'src/**/*.worker.ts'] },
    build: {
      outDir: 'dist/app',
      chunkSizeWarningLimit: 1000,
      reportCompressedSize: false,
      assetsInlineLimit: 0,
      // A script's list of files to preload would be wrong once a host's bundler had renamed them.
      modulePreload: {
        polyfill: false,
        resolveDependencies: (_, files, { hostType }) => (hostType === 'html' ? files : []),
      },
      rolldownOptions: {
        input: { index: 'index.html', partscope: 'src/embed/index.ts' },
        preserveEntrySignatures: 'strict',
        output: {
          ...output,
          codeSplitting,
          entryFileNames: ({ name }) => (name === 'partscope' ? '[name].js' : 'assets/[name]-[hash].js'),
        },
        checks,
      },
    },
  };
}

/** The command, with all that it needs, so that the package has no dependencies. */
function command(): UserConfig {
  const { collect, write } = licences();
  return {
    plugins: [collect, write, commandWasm],
    ssr: { noExternal: true },
    // Emscripten's scripts are CommonJS.
    define: { __dirname: 'import.meta.dirname', __filename: 'import.meta.filename' },
    build: {
      outDir: 'dist/cli',
      target: 'node20',
      minify: true,
      emitAssets: true,
      rolldownOptions: {
        input: ['src/cli/main.ts', 'src/embed/server-side.ts'],
        output: {
          chunkFileNames: ({ name }) =>
            name.startsWith('occt-import') ? 'occt/[name].js' : '[name]-[hash].js',
        },
        checks,
      },
    },
  };
}

// `vite build` makes the site, and `vite build --ssr` the command.
export default defineConfig((env) => (env.isSsrBuild ? command() : site(env.command === 'build')));
