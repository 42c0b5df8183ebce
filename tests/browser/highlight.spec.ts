import { glbOf, Gltf, quad, sphere } from '../support/gltf';
import { BACKGROUND, block, FLAT, FRONT, hide, isSame, RED, setDisplay, stripes } from './front-view';
import { spyOnGpu } from './gpu-spy';
import { expect, test } from './harness';

const BLUE = [0x0d, 0x26, 0xa6];
const isInSlab = (x, y) => Math.abs(x - 200) < 95 && Math.abs(y - 150) < 45;
const SLAB = block('Slab', [0, 0, -0.1], [2, 1, 0.2], RED);

test('a red slab seen head-on turns exactly #0D26A6 when clicked, whatever the display', async ({
  app,
  page,
}) => {
  await app.show(glbOf(SLAB), FRONT);
  const before = await app.picture();
  await page.mouse.click(200, 150);
  for (const display of [{}, { edges: true }, { antialias: true }, { theme: 'dark', grid: true }]) {
    await setDisplay(page, display);
    // The pivot's cube is shown over the middle for a moment after a glide.
    await expect
      .poll(
        async () =>
          (await app.picture()).where((color, x, y) => isInSlab(x, y) && !isSame(color, BLUE)).length,
      )
      .toBe(0);
  }
  await setDisplay(page, { edges: false, antialias: false, theme: 'light', grid: false });
  await page.keyboard.press('Escape');
  expect((await app.picture()).where((color, x, y) => !isSame(color, before.at(x, y)))).toEqual([]);
});

test('the highlight darkens a little toward the silhouette', async ({ app }) => {
  await app.show(glbOf({ name: 'Ball', shape: sphere(1, 32) }), FLAT);
  await app.select('Ball');
  const { at } = await app.picture();
  expect([at(200, 150), at(240, 150)]).toEqual([BLUE, BLUE]);
  const [outer, rim] = [at(290, 150)[2], at(298, 150)[2]];
  expect(outer).toBeLessThan(BLUE[2]);
  expect(rim).toBeLessThan(outer);
  expect(rim).toBeGreaterThan(BLUE[2] * 0.6);
});

test('light edges and the cage make the selection plain on a part that is itself blue', async ({
  app,
  page,
}) => {
  const own = BLUE.map((byte) => (byte / 255) ** 2.2);
  await app.show(glbOf(block('Cube', [0, 0, 0], [1, 1, 1], own)), { ...FLAT, eye: [7, 0, 7] });
  const isLightBlue = ([r, g, b]) => b > 240 && r > 100 && r < 160 && g > r;
  const isCage = (color, x) => isSame(color, BLUE) && Math.abs(x - 200) > 73;
  for (const edges of [true, false]) {
    await setDisplay(page, { edges });
    await app.select();
    expect((await app.picture()).where((color, x) => isLightBlue(color) || isCage(color, x))).toEqual([]);
    await app.select('Cube');
    const { where } = await app.picture();
    // The nearest edge runs down the middle, and must have no gaps.
    const onEdge = where(
      (color, x, y) => isLightBlue(color) && Math.abs(x - 200) < 2 && Math.abs(y - 149.5) < 20,
    );
    expect(new Set(onEdge.map(([, y]) => y)).size).toBe(40);
    expect(where(isCage).length).toBeGreaterThan(40);
  }
});

test('a faint blue ghost shows the selection where another part hides it', async ({ app, page }) => {
  await app.show(glbOf(SLAB, block('Cover', [1, 0, 1], [2, 2, 0.2], [0.5, 0.5, 0.5])), FLAT);
  const before = await app.picture();
  await app.select('Slab');
  const { at } = await app.picture();
  expect(at(150, 150)).toEqual(BLUE);
  expect(at(250, 70)).toEqual(before.at(250, 70));
  const [cover, [r, , b]] = [before.at(250, 150), at(250, 150)];
  expect(b - r).toBeGreaterThan(25);
  expect(r).toBeGreaterThan(cover[0] * 0.7);

  await hide(page, 'Slab');
  expect((await app.picture()).at(150, 150)).toEqual(BACKGROUND);
});

test('an assembly highlights all within it, glass too, but not its cut-outs', async ({ app }) => {
  const gltf = new Gltf();
  const sheet = (name, y, material) =>
    gltf.node({
      name,
      translation: [0, y, 0],
      shape: { ...quad(2, 0.5), material: gltf.material(material) },
    });
  const children = [
    sheet('Grille', 0.5, { alphaMode: 'MASK', texture: stripes(0, 255) }),
    sheet('Glass', -0.5, { alphaMode: 'BLEND', color: [1, 0, 0, 0.3] }),
  ];
  gltf.node({ name: 'Door', children });
  await app.show(gltf.glb(), FLAT);
  await app.select('Door');
  const { at } = await app.picture();
  expect([at(150, 100), at(250, 100), at(200, 200)]).toEqual([BACKGROUND, BLUE, BLUE]);
});

test('the Materials style shows the cage alone', async ({ app, page }) => {
  await app.show(glbOf(SLAB), FRONT);
  await setDisplay(page, { style: 'materials' });
  const before = await app.picture();
  await app.select('Slab');
  const { at, where } = await app.picture();
  expect(where((color, x, y) => isInSlab(x, y) && !isSame(color, before.at(x, y)))).toEqual([]);
  expect(at(200, 150)[0]).toBeGreaterThan(150);
  expect(at(110, 95)).toEqual(BLUE);
});

test('selecting draws over the scene, passing on equal depth and writing none', async ({ app, page }) => {
  const gpu = await spyOnGpu(page);
  await app.show(glbOf(SLAB), FRONT);
  const draws = (await gpu.during(() => app.select('Slab')))('draw');
  expect(draws.filter(({ depthWrite }) => depthWrite)).toEqual([]);
  const tested = draws.filter(({ depthCompare }) => depthCompare !== 'always' && depthCompare);
  expect(new Set(tested.map(({ depthCompare }) => depthCompare))).toEqual(new Set(['greater-equal']));
  // The cage is the last that is depth-tested: 24 segments of two triangles.
  expect(tested.at(-1).vertices).toBe(24 * 6);
});
