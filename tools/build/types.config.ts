import { defineConfig, type Plugin } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';

/** A host is given our objects, and neither makes nor extends them. What that takes would bring in the renderer's types. */
const publicSideOnly: Plugin = {
  name: 'public-side-only',
  transform: {
    filter: {
      id: { include: '**/*.d.ts', exclude: ['**/node_modules/**', '**/{inspector,import-error}.d.ts'] },
    },
    handler: (code) =>
      code
        .replace(/^ +protected .*;$/gm, '')
        .replace(/^ +constructor\([^]*?\);$/gm, 'protected constructor();'),
  },
};

// One file, with only what the entry reaches and no imports, suits every way of resolving modules.
export default defineConfig({
  input: './src/embed/index.ts',
  // The types of these two are part of ours, and are copied in. Nothing of the others is left.
  external: /^(?!flatbush|valibot)[@a-z][^:]*$/,
  plugins: [
    publicSideOnly,
    dts({ emitDtsOnly: true, compilerOptions: { noCheck: true, noEmitOnError: false, stripInternal: true } }),
  ],
  output: { dir: 'dist/types', cleanDir: true },
  checks: { pluginTimings: false },
});
