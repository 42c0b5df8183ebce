import { defineConfig } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';

// One file, with only what the entry reaches and no imports, suits every way of resolving modules.
export default defineConfig({
  input: './src/embed/index.ts',
  // The types of these two are part of ours, and are copied in. Nothing of the others is left.
  external: /^(?!flatbush|valibot)[@a-z][^:]*$/,
  plugins: [
    dts({ emitDtsOnly: true, compilerOptions: { noCheck: true, noEmitOnError: false, stripInternal: true } }),
  ],
  output: { dir: 'dist/types', cleanDir: true },
  checks: { pluginTimings: false },
});
