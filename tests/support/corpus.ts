import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Real files with right answers. They are not ours to ship, so their tests are skipped where they are absent. */
export const CORPUS = resolve(process.env.PARTSCOPE_CORPUS ?? '../shared/corpus');
export const hasCorpus = existsSync(join(CORPUS, 'truth-3d.json'));

/** The right answers for the files in some of the corpus's folders, as [path, answers]. */
export function truthFor(...folders) {
  const truth = hasCorpus ? JSON.parse(readFileSync(join(CORPUS, 'truth-3d.json'), 'utf8')) : {};
  return Object.entries(truth).filter(([path]) => folders.includes(path.split('/')[0]));
}
