import { defineConfig } from 'vite';

// `vite build` makes the site, and `vite build --ssr` the command.
export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? {
        build: { outDir: 'dist/cli', target: 'node20', rolldownOptions: { input: 'src/cli/main.ts' } },
        // Node takes over a second to load Babylon module by module.
        ssr: { noExternal: [/^@babylonjs\//] },
      }
    : {
        base: './',
        worker: { format: 'es' },
        // Draco's script names this module for Node, and never uses it in a browser.
        resolve: { alias: { 'node:fs': 'data:text/javascript,' } },
        build: {
          outDir: 'dist/app',
          chunkSizeWarningLimit: 1500,
          reportCompressedSize: false,
          assetsInlineLimit: 0,
          // The sample's file name is shown to the user, so it gets no hash.
          rolldownOptions: {
            output: {
              assetFileNames: ({ names }) =>
                names[0].endsWith('.glb') ? '[name][extname]' : 'assets/[name]-[hash][extname]',
            },
          },
        },
      },
);
