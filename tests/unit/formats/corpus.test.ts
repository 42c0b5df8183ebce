import { join } from 'node:path';
import { modelInfo } from '../../../src/cli/info';
import { readLocalContent } from '../../../src/cli/local-files';
import { enclosedSolid } from '../../../src/geometry/mass/mass-properties';
import { findTopology } from '../../../src/geometry/mesh/topology';
import { distance } from '../../../src/geometry/vec3';
import { featureAt, featureCount } from '../../../src/model/shape/features';
import { rowsOf } from '../../support/bom';
import { CORPUS, hasCorpus, truthFor } from '../../support/corpus';

const relativeError = (value, truth) => Math.abs(value / truth - 1);

function expectBill(model, { occurrences, parts = {} }) {
  const rows = rowsOf(model);
  expect(rows.reduce((sum, { quantity }) => sum + quantity, 0)).toBe(occurrences);
  for (const [name, part] of Object.entries(parts)) {
    const named = rows.filter((row) => row.name === name);
    expect(named).toMatchObject([{ quantity: part.occurrences }]);
    if (part.volume_m3) expect(relativeError(named[0].volume, part.volume_m3)).toBeLessThan(0.002);
  }
}

if (!hasCorpus) test.skip('the corpus is absent', () => {});
for (const [path, truth] of truthFor('gltf')) {
  test(`${path} matches its right answers`, async () => {
    const model = await readLocalContent(join(CORPUS, path));
    const info = modelInfo(model);
    const {
      source_unit: unit,
      occurrences,
      definitions,
      triangles,
      bbox_m: [min, max],
    } = truth;
    expect(info).toMatchObject({ unit, occurrences, definitions, triangles, warnings: [] });
    expectBill(model, truth);
    expect(model.parts.name).toEqual(expect.arrayContaining(truth.part_names));
    expect(Math.max(distance(info.bounds.min, min), distance(info.bounds.max, max))).toBeLessThan(
      0.001 * distance(min, max),
    );
    expect(relativeError(info.area, truth.area_m2)).toBeLessThan(0.002);
    if (truth.volume_m3) expect(relativeError(info.volume, truth.volume_m3)).toBeLessThan(0.002);
  });
}

/**
 * Figures that the corpus has from Open CASCADE and that are themselves wrong, with what to expect instead.
 * The first is what Open CASCADE's own mesh gives at a deflection of 3 µm. In the second it takes the rest of the
 * sphere for face #314 of HEAD_BACK, which mirrors #243; that adds 23,646 mm² and 0.857 litres.
 */
const CORRECTED = {
  'step/finger-shell-onshape.step': () => ({ volume_m3: 3478.2e-9 }),
  'step/s1-c5-214/s1-c5-214.stp': (truth) => ({
    area_m2: truth.area_m2 - 23_646e-6,
    volume_m3: truth.volume_m3 - 0.857e-3,
  }),
};

for (const [path, stated] of truthFor('step', 'iges')) {
  test(`${path} matches its right answers`, async () => {
    const truth = { ...stated, ...CORRECTED[path]?.(stated) };
    const model = await readLocalContent(join(CORPUS, path));
    const info = modelInfo(model);
    const [[min, max], isStep] = [truth.bbox_m, path.startsWith('step')];
    expect(info).toMatchObject({ unit: truth.source_unit, warnings: [] });
    expect(Math.max(distance(info.bounds.min, min), distance(info.bounds.max, max))).toBeLessThan(
      0.002 * distance(min, max),
    );
    expect(relativeError(info.area, truth.area_m2)).toBeLessThan(isStep ? 0.01 : 0.02);
    if (truth.volume_m3)
      expect(relativeError(info.volume, truth.volume_m3)).toBeLessThan(isStep ? 0.01 : 0.02);
    if (!isStep) return;

    expect(info).toMatchObject({ occurrences: truth.occurrences, definitions: truth.definitions });
    expectBill(model, truth);
    expect(model.parts.name).toEqual(expect.arrayContaining(truth.part_names));
    const bodies = model.definitions.filter(({ features }) => features);
    for (const {
      mesh: { positions, triangles },
    } of bodies) {
      expect(findTopology(positions, triangles, 0)).toMatchObject({ openEdges: 0, flippedEdges: 0 });
      expect(enclosedSolid(positions, triangles).signedVolume).toBeGreaterThan(0);
    }
    const types = bodies.flatMap(({ features: { face } }) =>
      Array.from({ length: featureCount(face) }, (_, at) => featureAt(face, at).type),
    );
    expect(types.filter((type) => type === 'meshed').length / types.length).toBeLessThan(0.01);
  }, 120_000);
}
