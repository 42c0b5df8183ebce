import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'vite';

/** The installed command has no node_modules. Its wasm lies beside it, but for Open CASCADE's, which it shares with the site. */
export const commandWasm: Plugin = {
  name: 'command-wasm',
  transform: {
    filter: { id: 'src/cli/**', code: '.wasm' },
    handler(code) {
      return code.replace(/(?<=["'])[\w/-]+\.wasm(?=["'])/g, (path) => {
        const fileName = basename(path);
        if (fileName.startsWith('occt')) return `../app/occt/${fileName}`;
        this.emitFile({ type: 'asset', fileName, source: readFileSync(`node_modules/${path}`) });
        return `./${fileName}`;
      });
    },
  },
};
