import { join } from 'node:path';
import { readLocalContent } from '../../../src/cli/local-files';
import { distance } from '../../../src/geometry/vec3';
import { kindOf } from '../../../src/model/model';
import { totalsOf } from '../../../src/model/facts/totals';
import { rowsOfKind } from '../../../src/model/tree';
import { rowsOf } from '../../support/bom';
import { CORPUS, hasCorpus, truthFor } from '../../support/corpus';
import { propertiesOf } from '../../support/ifc';

const METRES = { millimetre: 0.001, metre: 1, foot: 0.3048 };
const WARNINGS = {
  'ifc/timber-windows.ifczip': [expect.stringMatching(/nothing to show of 64 elements: “kozijn”/)],
};

const models = new Map();
function open(path) {
  if (!models.has(path)) models.set(path, readLocalContent(join(CORPUS, path)));
  return models.get(path);
}

function expectMeasures({ bounds, area, volume }, truth) {
  if (truth.bbox_m) {
    const [min, max] = truth.bbox_m;
    expect(Math.max(distance(bounds.min, min), distance(bounds.max, max))).toBeLessThan(
      0.005 * distance(min, max),
    );
  }
  if (truth.area_m2) expect(Math.abs(area / truth.area_m2 - 1)).toBeLessThan(0.05);
  if (truth.volume_m3) expect(Math.abs(volume / truth.volume_m3 - 1)).toBeLessThan(0.05);
}

function expectValue(text, truth) {
  if (typeof truth === 'boolean') expect(text).toBe(truth ? 'True' : 'False');
  else if (typeof truth === 'number')
    expect(Math.abs(parseFloat(text) - truth)).toBeLessThanOrEqual(1e-6 * Math.max(1, Math.abs(truth)));
  else expect(text).toBe([truth].flat().join(', ').trim());
}

if (!hasCorpus) test.skip('the corpus is absent', () => {});
for (const [path, truth] of truthFor('ifc')) {
  test(`${path} matches its right answers`, async () => {
    const model = await open(path);
    const totals = totalsOf(model);
    expect(model).toMatchObject({ sourceUnit: truth.source_unit, warnings: WARNINGS[path] ?? [] });
    expect(propertiesOf(model, 0).Schema).toBe(truth.schema);
    expect(model.parts.name).toEqual(
      expect.arrayContaining([...(truth.part_names ?? []), ...(truth.storeys ?? []).filter(Boolean)]),
    );
    expectMeasures(totals, truth);

    const counts = {};
    for (const row of [...rowsOfKind(model, 'part'), ...rowsOfKind(model, 'void')]) {
      const { Class } = propertiesOf(model, row);
      if (Class !== 'IfcAnnotation') counts[Class] = (counts[Class] ?? 0) + 1;
    }
    if (truth.products_with_body) {
      expect(counts).toEqual(truth.products_with_body);
      expect(totals.occurrences).toBe(truth.occurrences);
      expect(rowsOf(model).reduce((sum, { quantity }) => sum + quantity, 0)).toBe(truth.occurrences);
    } else {
      const inCapitals = Object.entries(counts).map(([name, count]) => [name.toUpperCase(), count]);
      expect(Object.fromEntries(inCapitals)).toEqual(truth.products_with_shape_in_text);
    }

    expect(Boolean(model.mapConversion)).toBe(Boolean(truth.map_conversion));
    if (truth.map_conversion) {
      const { crs, eastings, northings, height } = truth.map_conversion;
      const { system, toMap } = model.mapConversion;
      expect([system, toMap[3], toMap[7], toMap[11]]).toEqual([
        crs,
        ...[eastings, northings, height].map((value) => expect.closeTo(value * METRES[truth.source_unit], 6)),
      ]);
    }

    for (const [globalId, sample] of Object.entries(truth.samples ?? {})) {
      const row = model.parts.properties.findLastIndex((text) => text.includes(globalId));
      const properties = propertiesOf(model, row);
      expect(kindOf(model, row)).toBe('part');
      expect(properties).toMatchObject({ Class: sample.class, GlobalId: globalId });
      expect(model.parts.name[row]).toBe(sample.name || sample.class);
      if (sample.container) expect(properties.Container).toBe(sample.container);
      expectMeasures(totalsOf(model, [row]), sample);
      for (const [name, value] of Object.entries(sample.properties ?? {}))
        expectValue(properties[name], value);
    }
  });
}

if (hasCorpus) {
  test('the duplex’s electrical model, in feet, lies within its architecture, in metres', async () => {
    const [house, wiring] = [await open('ifc/duplex.ifc'), await open('ifc/duplex-electrical.ifc')].map(
      (model) => totalsOf(model).bounds,
    );
    // In plan; a fan stands on the roof.
    for (const axis of [0, 1]) {
      expect(wiring.min[axis]).toBeGreaterThan(house.min[axis]);
      expect(wiring.max[axis]).toBeLessThan(house.max[axis]);
      expect(wiring.max[axis] - wiring.min[axis]).toBeGreaterThan((house.max[axis] - house.min[axis]) / 2);
    }
  });

  test('a solid whose vertices are 6,270 km out keeps its box to a tenth of a millimetre', async () => {
    const [min, max] = Object.fromEntries(truthFor('ifc'))['ifc/far-from-origin.ifc'].bbox_m;
    const { bounds } = totalsOf(await open('ifc/far-from-origin.ifc'));
    expect(Math.max(distance(bounds.min, min), distance(bounds.max, max))).toBeLessThan(1e-4);
  });

  test('a rail that is placed along its alignment passes the signals beside it', async () => {
    const model = await open('ifc/railway-4x3.ifc');
    const { bounds } = totalsOf(model, [model.parts.name.lastIndexOf('RAIL')]);
    const { bounds: last } = totalsOf(
      model,
      rowsOfKind(model, 'part').filter((row) => model.parts.name[row] === 'SIGNAL'),
    );
    // The last signal stands 23 m before the end of the line.
    expect(distance(bounds.max, last.max)).toBeLessThan(30);
  });
}
