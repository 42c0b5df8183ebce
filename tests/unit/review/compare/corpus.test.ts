import { statSync } from 'node:fs';
import { join } from 'node:path';
import { readLocalContent } from '../../../../src/cli/local-files';
import { CORPUS, hasCorpus, truthFor } from '../../../support/corpus';
import { compareModels, NO_CHANGE } from '../../../support/revisions';

/** Larger files take too long to read twice. */
const MOST_BYTES = 5e5;
const open = (path) => readLocalContent(join(CORPUS, path));

(hasCorpus ? describe : describe.skip)('in the corpus', () => {
  test.each([
    ['step/as1-oc-214.stp', 'step/as1-oc-214.stpZ', 18],
    ['step/cube-in.step', 'step/cube-m.step', 1],
    ['step/display-cubes.STEP', 'iges/display-cubes.IGS', 90],
  ])('%s is the same as %s', async (old, next, unchanged) => {
    expect(compareModels(await open(old), await open(next))).toMatchObject({ names: NO_CHANGE, unchanged });
  });

  for (const [path] of truthFor('gltf', 'step', 'ifc', 'mesh')) {
    if (statSync(join(CORPUS, path)).size > MOST_BYTES) continue;
    test(`${path} is the same as itself`, async () => {
      const { changes, unchanged } = compareModels(await open(path), await open(path));
      expect(changes).toEqual([]);
      expect(unchanged).toBeGreaterThan(0);
    });
  }
});
