import { PNG } from 'pngjs';
import { binaryStl, cylinder, facetsOf } from '../support/meshes';
import { expectNear, FLAT, setDisplay } from './front-view';
import { expect, test } from './harness';

test.beforeEach(async ({ app, page }) => {
  await app.visit('?ui=none');
  await setDisplay(page, { antialias: false, edges: false, grid: false });
});

test('an OBJ shows the texture of its library the right way up', async ({ app }) => {
  const image = new PNG({ width: 1, height: 8 });
  for (let row = 0; row < 8; row++) image.data.set(row < 4 ? [255, 0, 0, 255] : [0, 0, 255, 255], row * 4);
  await app.serve('maps/red over blue.png', PNG.sync.write(image));
  await app.serve('sign.mtl', 'newmtl Paint\nmap_Kd .\\maps\\red over blue.png');
  const corners =
    'v -1000 -1000 0\nv 1000 -1000 0\nv 1000 1000 0\nv -1000 1000 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1';
  await app.open(`mtllib sign.mtl\no Sign\n${corners}\nusemtl Paint\nf 1/1 2/2 3/3 4/4`, 'sign.obj');
  await app.setCamera(FLAT);

  const { at } = await app.picture();
  const strongest = (colour) => colour.findIndex((value) => value > Math.min(...colour) + 100);
  expect([at(200, 100), at(200, 200)].map(strongest)).toEqual([0, 2]);
  expect((await app.pick(200, 150)).name).toBe('Sign');
});

test('a cylinder of flat facets is smooth, with sharp rims', async ({ app, page }) => {
  await setDisplay(page, { edges: true });
  await app.open(binaryStl(facetsOf(cylinder(16, 1000, 1000))), 'drum.stl');
  await app.setCamera({ ...FLAT, eye: [0, -8, 7], target: [0, 0, 1], up: [0, 0, 1] });

  const { at } = await app.picture();
  const steps = (values) => values.slice(1).map((value, index) => Math.abs(value - values[index]));
  // The near side lies between rows 210 and 290 in the middle, and 186 and 266 at the ends of this row.
  const across = Array.from({ length: 160 }, (_, x) => at(120 + x, 240)[1]);
  expect(Math.max(...steps(across))).toBeLessThanOrEqual(2);
  // It crosses six facets, which would have a shade each.
  expect(new Set(across).size).toBeGreaterThan(6);

  const down = Array.from({ length: 60 }, (_, y) => at(210, 165 + y)[1]);
  const rim = down.indexOf(Math.min(...down));
  expect(down[rim]).toBeLessThan(90);
  expect(Math.max(...steps(down.slice(0, rim - 2)))).toBe(0);
});

test('a point of a cloud has its colour, and picks', async ({ app }) => {
  const properties = ['float x', 'float y', 'float z', 'uchar red', 'uchar green', 'uchar blue'];
  const header = `ply\nformat ascii 1.0\nelement vertex 2\n${properties.map((each) => `property ${each}\n`).join('')}end_header`;
  await app.open(`${header}\n-1000 0 0 255 0 0\n500 500 250 0 255 0`, 'scan.ply');
  await app.setCamera(FLAT);

  expect((await app.picture()).at(250, 100)).toEqual([0, 255, 0]);
  const hit = await app.pick(251, 100);
  expect(hit.name).toBe('scan');
  expectNear(hit.point, [0.5, 0.5, 0.25]);
  expect(await app.pick(200, 150)).toBeNull();
});
