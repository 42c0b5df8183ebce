import { box, glbOf, Gltf, quad } from '../support/gltf';
import {
  BACKGROUND,
  block,
  expectNear,
  FLAT,
  FRONT,
  hide,
  isSame,
  namesAt,
  setDisplay,
  setPixelRatio,
  stopGliding,
  stripes,
  turn,
} from './front-view';
import { expect, test } from './harness';

const TOUCHING = glbOf(block('Left', [-0.5, 0, -0.5]), block('Right', [0.5, 0, -0.5]));
const WALL = block('Wall', [0, 0, -1.5], [3.6, 2.6, 1]);

async function clicked(app, x, y) {
  await app.page.mouse.click(x, y);
  return app.selected();
}

test('the centre pixel wins, and on background the nearest part within two pixels', async ({ app }) => {
  // Columns 100 to 199 and 200 to 249, then after a gap of three, 253 to 302.
  const parts = [
    block('Near', [-0.5, 0, 2]),
    block('Far', [0.25, 0, -2], [0.5, 1, 1]),
    block('Apart', [0.78, 0, -2], [0.5, 1, 1]),
  ];
  await app.show(glbOf(...parts), FLAT);
  const inRow = (...columns) => namesAt(app, ...columns.map((x) => [x + 0.5, 150]));
  expect(await inRow(199, 200)).toEqual(['Near', 'Far']);
  expect(await inRow(250, 252)).toEqual(['Far', 'Apart']);
  expect(await inRow(97, 98, 304, 305)).toEqual([null, 'Near', 'Apart', null]);
  const inColumn = (...rows) => namesAt(app, ...rows.map((y) => [150, y + 0.5]));
  expect(await inColumn(97, 98, 201, 202)).toEqual([null, 'Near', 'Near', null]);
  expectNear((await app.pick(98.5, 150.5)).point, [-0.995, -0.005, 2.5]);
});

test('a pick reaches the corners of the canvas, and nothing outside it', async ({ app }) => {
  await app.show(glbOf(block('Wall', [0, 0, 0], [9, 9, 1])), FLAT);
  const corners = await namesAt(app, [0, 0], [399.9, 0], [0, 299.9], [399.9, 299.9]);
  expect(corners).toEqual(['Wall', 'Wall', 'Wall', 'Wall']);
  expect(await namesAt(app, [-1, 9], [400, 9], [9, 300], [NaN, 9])).toEqual([null, null, null, null]);
});

test('a file’s lines and points win anywhere in the box when in front; drawn edges never do', async ({
  app,
  page,
}) => {
  const line = (name, x, z) => ({ name, shape: { positions: [x, -1, z, x, 1, z], mode: 1 } });
  const parts = [
    WALL,
    line('Wire', -1, 0),
    line('Scribe', -0.5, -1),
    line('Buried', 0, -1.5),
    { name: 'Dot', shape: { positions: [0.5, 0, 0], mode: 0 } },
    block('Block', [1.25, 0, 0], [0.5, 0.5, 0.5]),
  ];
  await app.show(glbOf(...parts), FLAT);
  await setDisplay(page, { edges: true });
  const inRow = (...columns) => namesAt(app, ...columns.map((x) => [x + 0.5, 150.5]));
  expect(await inRow(96, 97, 102, 103)).toEqual(['Wall', 'Wire', 'Wire', 'Wall']);
  expect(await inRow(152, 200, 253, 254, 298)).toEqual(['Scribe', 'Wall', 'Dot', 'Wall', 'Wall']);
  expectNear((await app.pick(102, 100)).point, [-1, 0.5, 0]);
  expectNear((await app.pick(252, 151)).point, [0.5, 0, 0]);
});

test('the point is exact to float64, and comes with its normal and face', async ({ app }) => {
  await app.show(glbOf({ name: 'Plate', translation: [0, 0, 1 / 3], shape: quad(2, 2) }), FRONT);
  const [lower, upper] = [await app.pick(250.25, 180.75), await app.pick(150, 120)];
  const pixel = (10 - 1 / 3) / 1000;
  expectNear(lower.point, [50.25 * pixel, -30.75 * pixel, 1 / 3], 1e-12);
  expectNear(lower.normal, [0, 0, 1]);
  expect([lower.face, upper.face]).toEqual([0, 1]);
});

test('beside a step in a part, the point is on the lip and not on the face hidden beneath it', async ({
  app,
}) => {
  // The lip ends a quarter of the way into column 200, so that pixel shows the base.
  const shape = [box([2, 1, 1], [0, 0, -0.5]), box([0.5, 1, 0.25], [-0.2475, 0, 0.25])];
  await app.show(glbOf({ name: 'Step', shape }), FLAT);
  expectNear((await app.pick(200.1, 150)).point, [0.001, 0, 0.375], 1e-7);
  expectNear((await app.pick(200.9, 150)).point, [0.009, 0, 0], 1e-7);
});

test('mirrored, rotated and stretched instances give outward normals, along an axis too', async ({
  app,
  page,
}) => {
  const gltf = new Gltf();
  const mesh = gltf.mesh(box([0.5, 0.5, 0.5]));
  gltf.node({ name: 'Plain', mesh });
  gltf.node({ name: 'Mirrored', mesh, translation: [-1, 0, 0], scale: [1, 1, -1] });
  gltf.node({ name: 'Rotated', mesh, translation: [1, 0, 0], rotation: turn('y', 30) });
  const sheared = gltf.node({ name: 'Stretched', mesh, rotation: turn('y', 45) });
  gltf.node({ name: 'Frame', translation: [0, 1, 0], scale: [2, 1, 1], children: [sheared] });
  await app.show(gltf.glb(), FLAT);
  for (const [name, x, y, normal] of [
    ['Plain', 200, 150, [0, 0, 1]],
    ['Mirrored', 100, 150, [0, 0, 1]],
    ['Rotated', 310, 150, [0.5, 0, Math.sqrt(0.75)]],
    ['Stretched', 230, 50, [1 / Math.sqrt(5), 0, 2 / Math.sqrt(5)]],
  ]) {
    const hit = await app.pick(x, y);
    expect(hit.name).toBe(name);
    expectNear(hit.normal, normal, 1e-7);
    const [byRay] = await page.evaluate(([x, y]) => inspector.pickAll(x, y), [x, y]);
    expect(byRay.part).toBe(hit.part);
    expectNear(byRay.normal, normal, 1e-7);
  }
});

test('skins and morphs are picked where they are drawn', async ({ app }) => {
  const gltf = new Gltf();
  const morphed = gltf.mesh(quad(0.5, 0.5), { weights: [1] });
  const shift = gltf.accessor(
    [0, 1, 2, 3].flatMap(() => [-1, 0, 0]),
    'VEC3',
  );
  gltf.json.meshes[morphed].primitives[0].targets = [{ POSITION: shift }];
  gltf.node({ name: 'Morphed', mesh: morphed });
  const skinned = gltf.mesh(quad(0.5, 0.5));
  Object.assign(gltf.json.meshes[skinned].primitives[0].attributes, {
    JOINTS_0: gltf.accessor(new Uint8Array(16), 'VEC4'),
    WEIGHTS_0: gltf.accessor(
      [0, 1, 2, 3].flatMap(() => [1, 0, 0, 0]),
      'VEC4',
    ),
  });
  gltf.json.skins = [{ joints: [gltf.node({ name: 'Bone', translation: [1, 0, 0] })] }];
  gltf.node({ name: 'Skinned', mesh: skinned, skin: 0 });
  await app.show(gltf.glb(), FLAT);
  expect(await namesAt(app, [115, 135], [215, 135], [315, 135])).toEqual(['Morphed', null, 'Skinned']);
  const { at } = await app.picture();
  expect([115, 215, 315].map((x) => isSame(at(x, 135), BACKGROUND))).toEqual([false, true, false]);
});

test('clicks go through cut-outs, texels under 5% alpha and hidden parts', async ({ app, page }) => {
  const gltf = new Gltf();
  const sheet = (name, y, alphaMode, texture) =>
    gltf.node({
      name,
      translation: [0, y, 0],
      shape: { ...quad(2, 0.5), material: gltf.material({ alphaMode, texture }) },
    });
  sheet('Grille', 0.5, 'MASK', stripes(120, 135));
  sheet('Glass', -0.5, 'BLEND', stripes(12, 14));
  gltf.node(WALL);
  await app.show(gltf.glb(), FLAT);
  const points = [
    [150, 100],
    [250, 100],
    [150, 200],
    [250, 200],
  ];
  expect(await namesAt(app, ...points)).toEqual(['Wall', 'Grille', 'Wall', 'Glass']);
  const counts = await page.evaluate(
    (points) => Promise.all(points.map(async ([x, y]) => (await inspector.pickAll(x, y)).length)),
    points,
  );
  expect(counts).toEqual([1, 2, 1, 2]);
  const { at } = await app.picture();
  expect(points.map(([x, y]) => isSame(at(x, y), at(200, 150)))).toEqual([true, false, true, false]);

  await hide(page, 'Grille');
  expect(await clicked(app, 250, 100)).toEqual(['Wall']);
});

test('touching boxes are told apart at any pixel ratio, changed after loading', async ({ app, page }) => {
  await app.show(TOUCHING, FRONT);
  await stopGliding(page);
  for (const ratio of [0.8, 1.5, 2]) {
    await setPixelRatio(page, ratio);
    await app.rendered();
    expect(await page.evaluate(() => inspector.canvas.width)).toBe(400 * ratio);
    expect(await clicked(app, 199.75, 120)).toEqual(['Left']);
    expect(await clicked(app, 200.25, 180)).toEqual(['Right']);
    expectNear((await app.pick(250, 125)).point, [0.5, 0.25, 0]);
  }
});

test('there is no offset in a scrolled page, nor after the element is resized', async ({ app, page }) => {
  await app.show(TOUCHING, FRONT);
  await stopGliding(page);
  await page.addStyleTag({
    content: `html, body { height: 2000px !important; overflow: visible !important }
      part-scope { position: absolute !important; inset: 700px auto auto 30px !important; width: 300px; height: 200px !important }`,
  });
  await page.evaluate(() => scrollTo(0, 650));
  for (const width of [300, 221]) {
    await page.locator('part-scope').evaluate((element, to) => (element.style.width = `${to}px`), width);
    expect(await page.locator('canvas').boundingBox()).toEqual({ x: 30, y: 50, width, height: 200 });
    expect(await clicked(app, 30 + width / 2 - 1, 119)).toEqual(['Left']);
    expect(await clicked(app, 30 + width / 2 + 1, 181)).toEqual(['Right']);
  }
});

test('a 0.1 mm shim on a 100 m floor is picked, from near and from far', async ({ app }) => {
  await app.show(
    glbOf(block('Floor', [0, -0.5, 0], [100, 1, 100]), block('Shim', [20, 5e-5, 20], [4, 1e-4, 4])),
  );
  for (const projection of ['perspective', 'orthographic']) {
    for (const range of [0.2, 0.5, 0.8, 10, 80]) {
      await app.setCamera({
        eye: [20 + range / 3, range, 20 + range],
        target: [20, 0, 20],
        fov: 0.8,
        projection,
      });
      const points = [
        [200, 150],
        [197, 149],
        [202, 151],
        [201, 148],
      ];
      expect(await namesAt(app, ...points)).toEqual(['Shim', 'Shim', 'Shim', 'Shim']);
      expect((await app.pick(200, 150)).point[1]).toBeCloseTo(1e-4, 9);
    }
  }
});

test('coincident faces give one answer everywhere, and the other is next in the cycle', async ({
  app,
  page,
}) => {
  await app.show(glbOf(block('Plate', [0, 0, -0.5], [2, 2, 1]), block('Inlay', [0, 0, -0.1], [1, 1, 0.2])));
  const points = Array.from({ length: 16 }, (_, at) => [185 + (at % 4) * 9, 135 + (at >> 2) * 9]);
  for (const eye of [
    [0, 0, 10],
    [3, 2, 9],
    [-5, 1, 7],
  ]) {
    await app.setCamera({ ...FRONT, eye });
    expect(new Set(await namesAt(app, ...points))).toEqual(new Set(['Inlay']));
  }
  await stopGliding(page);
  expect(await clicked(app, 200, 150)).toEqual(['Inlay']);
  expect(await clicked(app, 200, 150)).toEqual(['Plate']);
});
