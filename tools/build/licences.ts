import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const ALLOWED = [
  'Apache-2.0',
  'BSD-2-Clause',
  'BSD-3-Clause',
  'BlueOak-1.0.0',
  'ISC',
  'MIT',
  'MPL-2.0',
  'OFL-1.1',
  'Unlicense',
];
/** The one library under the LGPL, which has files of its own. */
const OCCT = 'occt-import-js';
const OCCT_TEXTS = ['license.occt.txt', 'license.occt-import-js.txt'];
/** Texts that a package does not keep at its top, from node_modules. Draco has none, and Babylon's is the plain Apache licence. */
const OTHER_TEXTS: Partial<Record<string, string[]>> = {
  [OCCT]: OCCT_TEXTS.map((name) => `${OCCT}/dist/${name}`),
  draco3dgltf: ['@babylonjs/core/license.md'],
};

function noticeOf(folder: string): string {
  const { name, version, license, repository, homepage } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  if (name !== OCCT && !ALLOWED.includes(license))
    throw new Error(`${name} is under "${license}", which is not among the licences that may be shipped.`);
  const files =
    OTHER_TEXTS[name]?.map((path) => join('node_modules', path)) ??
    readdirSync(folder)
      .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
      .map((file) => join(folder, file));
  const source = repository?.url ?? repository ?? homepage ?? `the npm package ${name}`;
  const texts = files.map((file) => readFileSync(file, 'utf8').trim());
  return [`== ${name} ${version} (${license})\nSource: ${source}`, ...texts].join('\n\n');
}

/** `collect` goes in every bundle of a build, and `write` lists their packages. vite's own list leaves out workers. */
export function licences(): Record<'collect' | 'write', Plugin> {
  const folders = new Set<string>();
  const collect: Plugin = {
    name: 'collect-licences',
    renderChunk(_, { moduleIds }) {
      for (const id of moduleIds) {
        const [folder] = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id) ?? [];
        if (folder) folders.add(folder);
      }
    },
  };
  const write: Plugin = {
    name: 'write-licences',
    generateBundle() {
      const emit = (fileName: string, source: string | Buffer): string =>
        this.emitFile({ type: 'asset', fileName, source });
      const own = `Partscope\n\n${readFileSync('LICENSE', 'utf8')}\nIt includes these packages.`;
      emit('licences.txt', `${[own, ...[...folders].map(noticeOf).sort()].join('\n\n\n')}\n`);
      for (const name of OCCT_TEXTS) emit(`occt/${name}`, readFileSync(`node_modules/${OCCT}/dist/${name}`));
    },
  };
  return { collect, write };
}
