import { join } from 'node:path';
import { modelInfo } from '../../../src/cli/info';
import { readLocalContent } from '../../../src/cli/local-files';
import { distance, scale } from '../../../src/geometry/vec3';
import { childrenOf, rowsOfKind } from '../../../src/model/tree';
import { CORPUS, hasCorpus, truthFor } from '../../support/corpus';

const LACK_THEIR_LIBRARY = ['mesh/chair_model.obj', 'mesh/hundred_cubes.obj'];

if (!hasCorpus) test.skip('the corpus is absent', () => {});
for (const [path, truth] of truthFor('mesh')) {
  test(`${path} matches its right answers`, async () => {
    const model = await readLocalContent(join(CORPUS, path));
    const info = modelInfo(model);
    // A file with no unit is read as millimetres.
    const [min, max] = truth.bbox_m ?? truth.bbox_file_units.map((corner) => scale(corner, 1e-3));
    const area = truth.area_m2 ?? truth.area_file_units * 1e-6;
    const volume = truth.volume_m3 ?? truth.volume_file_units * 1e-9;
    const parts = truth.occurrences ?? (truth.groups ?? 1) - rowsOfKind(model, 'empty').length;

    expect(info).toMatchObject({
      unit: truth.source_unit,
      triangles: truth.triangles,
      occurrences: parts,
      definitions: truth.definitions ?? parts,
      warnings: LACK_THEIR_LIBRARY.includes(path) ? [expect.stringMatching(/materials are left out/)] : [],
    });
    expect(model.parts.name).toEqual(expect.arrayContaining(truth.part_names ?? []));
    expect(model.definitions.reduce((sum, { mesh }) => sum + mesh.points.length, 0)).toBe(truth.points ?? 0);
    if (truth.build_items) expect(childrenOf(model, 0)).toHaveLength(truth.build_items);
    expect(Math.max(distance(info.bounds.min, min), distance(info.bounds.max, max))).toBeLessThan(
      0.001 * distance(min, max),
    );
    if (area) expect(Math.abs(info.area / area - 1)).toBeLessThan(0.002);
    if (volume) expect(Math.abs(info.volume / volume - 1)).toBeLessThan(0.002);
    else expect(info.volume).toBeNull();
  });
}
