import { join } from 'node:path';
import { modelInfo } from '../../../src/cli/info';
import { readLocalModel } from '../../../src/cli/local-files';
import { distance } from '../../../src/geometry/vec3';
import { CORPUS, hasCorpus, truthFor } from '../../support/corpus';

const relativeError = (value, truth) => Math.abs(value / truth - 1);

if (!hasCorpus) test.skip('the corpus is absent', () => {});
for (const [path, truth] of truthFor('gltf')) {
  test(`${path} matches its right answers`, async () => {
    const model = await readLocalModel(join(CORPUS, path));
    const info = modelInfo(model);
    const {
      source_unit: unit,
      occurrences,
      definitions,
      triangles,
      bbox_m: [min, max],
    } = truth;
    expect(info).toMatchObject({ unit, occurrences, definitions, triangles, warnings: [] });
    expect(model.parts.name).toEqual(expect.arrayContaining(truth.part_names));
    expect(Math.max(distance(info.bounds.min, min), distance(info.bounds.max, max))).toBeLessThan(
      0.001 * distance(min, max),
    );
    expect(relativeError(info.area, truth.area_m2)).toBeLessThan(0.002);
    if (truth.volume_m3) expect(relativeError(info.volume, truth.volume_m3)).toBeLessThan(0.002);
  });
}
