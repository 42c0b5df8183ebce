import { facetedBox, ifcOf, turnedRing } from '../support/ifc';
import { expect, test } from './harness';

const FAR = [305_220.781, 6_269_757.026, 53.099];
const near = (x, y, z) => [FAR[0] + x, FAR[1] + y, FAR[2] + z];

/** A 13 mm plate before a wall, with the coordinates of their corners counted from `at`. */
const plateAndWall = (at) =>
  ifcOf((ifc) => {
    const box = (name, [x, y, z], size) =>
      ifc.product('IFCPLATE', name, { items: [facetedBox(ifc, [at[0] + x, at[1] + y, at[2] + z], size)] });
    box('Plate', [0, 0, 0], [0.05, 0.013, 0.05]);
    ifc.opening(box('Wall', [-1, 0.02, -1], [3, 0.2, 3]), [ifc.box([0.02, 1, 0.02])], {
      at: [at[0] - 0.03, at[1], at[2]],
    });
  });

test('a plate 6,000 km out is picked to a tenth of a millimetre, and orbits as it does at the origin', async ({
  app,
}) => {
  await app.visit('?ui=none');
  await app.page.evaluate(() => inspector.display.set({ antialias: false, grid: false }));
  const pictures = [];
  for (const at of [[0, 0, 0], FAR]) {
    await app.open(plateAndWall(at), `plate-${at[0]}.ifc`);
    for (const angle of [0.3, 0.301, 0.302]) {
      const target = [at[0] + 0.02, at[1], at[2] + 0.03];
      const eye = [target[0] + 0.2 * Math.sin(angle), target[1] - 0.2 * Math.cos(angle), target[2] + 0.05];
      await app.setCamera({ eye, target, up: [0, 0, 1] });
      pictures.push(await app.picture());
    }
  }
  const differences = (a, b) =>
    a.where((pixel, x, y) => b.at(x, y).some((value, at) => Math.abs(value - pixel[at]) > 8)).length;
  for (const step of [0, 1, 2]) expect(differences(pictures[step], pictures[step + 3])).toBeLessThan(3);
  // Two steps move the eye by 0.4 mm, which float32 coordinates could not show.
  expect(differences(pictures[3], pictures[5])).toBeGreaterThan(10);

  const { width, height } = app.page.viewportSize();
  const hit = await app.pick(width / 2, height / 2);
  expect(hit.name).toBe('Plate');
  expect(Math.hypot(...near(0.02, 0, 0.03).map((value, axis) => value - hit.point[axis]))).toBeLessThan(1e-4);
});

test('web-ifc runs in the worker and in further ones, and properties reach the page', async ({
  app,
  page,
}) => {
  const rings = 300;
  const text = ifcOf((ifc) => {
    for (let at = 0; at < rings; at++)
      ifc.product('IFCTANK', 'Ring', { items: [turnedRing(ifc)], at: [0, at * 2, 0] });
    const wall = ifc.product('IFCWALL', 'Gone', { items: [ifc.box([1, 1, 1])] });
    ifc.opening(wall, [ifc.box([1, 1, 1])]);
    ifc.propertySet('Common', { Width: 'IFCLENGTHMEASURE(0.2)' }, wall);
  });
  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 }));
  await app.visit('?ui=none');
  await app.open(text, 'rings.ifc');

  const { totals, properties } = await page.evaluate(() => {
    const { model } = inspector.internals.workspace;
    return {
      totals: inspector.totals(),
      properties: model.propertySource.propertiesOf(model.parts.name.indexOf('Gone')),
    };
  });
  expect(totals.occurrences).toBe(rings + 1);
  expect(Math.abs(totals.volume / (rings * 3 * Math.PI) - 1)).toBeLessThan(0.03);
  expect(properties).toContainEqual(['Common.Width', '0.2 m', 'Common']);
  expect(workers.filter((url) => url.includes('solid.worker'))).toHaveLength(1);
});
