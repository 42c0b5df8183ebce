import { crowd } from '../support/crowd';
import { box, Gltf, sphere } from '../support/gltf';
import { BACKGROUND, isSame, setDisplay } from './front-view';
import { spyOnGpu } from './gpu-spy';
import { expect, test } from './harness';

const from = (angle, distance = 8) => ({
  eye: [Math.sin(angle) * distance, distance * 0.4, Math.cos(angle) * distance],
  target: [0, 0, 0],
});

/** The pixels that differ, by more than `allowed` of 255, from the same view with all drawn. Culling is then on again. */
async function againstUnculled(app, page, allowed = 0) {
  const culled = await app.picture();
  await setDisplay(page, { culling: false });
  const whole = await app.picture();
  await setDisplay(page, { culling: true });
  await app.rendered();
  expect(whole.where((color) => !isSame(color, BACKGROUND)).length).toBeGreaterThan(10_000);
  return culled.where((color, x, y) =>
    color.some((value, at) => Math.abs(value - whole.at(x, y)[at]) > allowed),
  );
}

async function showReady(app, page, glb, camera) {
  await app.show(glb, camera);
  await page.evaluate(() => inspector.idle());
}

test('a culled frame at rest is the unculled one, whatever is hidden, cut, moved or selected', async ({
  app,
  page,
}) => {
  const gpu = await spyOnGpu(page);
  await showReady(app, page, crowd(900, 1), from(0.5));
  const steps = {
    'a small turn': () => app.setCamera(from(0.6)),
    'a jump': () => app.setCamera(from(3)),
    'close and orthographic': () => app.setCamera({ ...from(0.2, 4), projection: 'orthographic' }),
    'a large selection': () => app.select('Left'),
    'x-ray': () => page.evaluate(() => void (inspector.xray.isOn = true)),
    'a hidden side': () =>
      page.evaluate(() => {
        inspector.xray.isOn = false;
        inspector.visibility.hide(inspector.selection.ids);
        inspector.camera.setProjection('perspective');
      }),
    'an explosion': () => page.evaluate(() => inspector.explode.set({ amount: 0.1 })),
  };
  for (const [name, step] of Object.entries(steps)) {
    await gpu.culledVertices();
    await step();
    await app.rendered();
    expect(await gpu.culledVertices(), name).toBeGreaterThan(0);
    // See-through layers round differently in another order.
    expect(await againstUnculled(app, page, name === 'x-ray' ? 6 : 0), name).toEqual([]);
  }
});

test('so it is with samples, edges and a section, and when the lists pass the buffer limit', async ({
  app,
  page,
}) => {
  await spyOnGpu(page, { bufferLimit: 65_536 });
  await showReady(app, page, crowd(500, 2), from(0.5, 6));
  await app.setCamera(from(0.6, 6));
  expect(await againstUnculled(app, page)).toEqual([]);
  await setDisplay(page, { antialias: true, edges: true });
  await app.setCamera(from(0.7, 6));
  expect(await againstUnculled(app, page)).toEqual([]);
  await setDisplay(page, { antialias: false, edges: false });
  await page.evaluate(() =>
    inspector.internals.workspace.section.set({
      planes: [{ point: [0, 0, 0.9], normal: [0.2, 0.3, 1] }],
      box: null,
    }),
  );
  // Unculled, a section draws the backs of uncut solids too, and at a silhouette one can win a tie with the front.
  expect((await againstUnculled(app, page)).length).toBeLessThan(60);
});

test('what a casing hides is not drawn, and from within it the casing is', async ({ app, page }) => {
  const gpu = await spyOnGpu(page);
  const gltf = new Gltf();
  const mesh = gltf.mesh(sphere(0.1, 12));
  for (let part = 0; part < 512; part++)
    gltf.node({ mesh, translation: [0, 3, 6].map((shift) => ((part >> shift) & 7) / 4 - 0.9) });
  gltf.node({ name: 'Casing', shape: box([4, 4, 4]) });
  await showReady(app, page, gltf.glb(), from(0.5, 12));
  await app.setCamera(from(0.55, 12));
  await app.setCamera(from(0.6, 12));
  await gpu.culledVertices();
  await app.setCamera(from(0.65, 12));
  expect(await gpu.culledVertices()).toBe(6 * 3);

  await app.setCamera(from(0, 1.8));
  expect((await app.picture()).where((color) => isSame(color, BACKGROUND))).toEqual([]);
});

test('a moving view is simplified by under a pixel, and comes to rest in full detail by itself', async ({
  app,
  page,
}) => {
  const gpu = await spyOnGpu(page);
  const gltf = new Gltf();
  const mesh = gltf.mesh({ ...sphere(0.3, 48), color: [0.1, 0.3, 0.1] });
  for (let part = 0; part < 16; part++)
    gltf.node({ mesh, translation: [(part & 3) - 1.5, (part >> 2) - 1.5, 0] });
  await showReady(app, page, gltf.glb(), from(0.1));
  await app.setCamera(from(0));
  await gpu.culledVertices();
  await app.setCamera(from(0.01));
  const [atRest, full] = [await gpu.culledVertices(), await app.picture()];

  await app.setCamera(from(0));
  await gpu.culledVertices();
  const { covered, vertices } = await page.evaluate(async (camera) => {
    inspector.camera.set(camera);
    // A canvas can be read only in the frame that drew it.
    await new Promise(requestAnimationFrame);
    const copy = new OffscreenCanvas(400, 300).getContext('2d');
    copy.drawImage(inspector.canvas, 0, 0);
    const drawn = spy.indirect.splice(0);
    await Promise.all(drawn.map((each) => each.mapAsync(GPUMapMode.READ)));
    return {
      covered: [...copy.getImageData(0, 0, 400, 300).data.filter((_, at) => at % 4 === 0)],
      vertices: drawn.reduce((sum, each) => sum + new Uint32Array(each.getMappedRange())[0], 0),
    };
  }, from(0.01));
  expect(vertices).toBeGreaterThan(0);
  expect(vertices).toBeLessThan(atRest / 4);
  const isEmpty = (x, y) => isSame(full.at(x, y), BACKGROUND);
  const isOnRim = (x, y) =>
    [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => isEmpty(x + dx, y + dy) !== isEmpty(x, y)));
  expect(
    full.where((_, x, y) => isEmpty(x, y) !== (covered[y * 400 + x] === BACKGROUND[0]) && !isOnRim(x, y)),
  ).toEqual([]);

  await expect.poll(() => gpu.culledVertices()).toBeGreaterThan(atRest * 0.9);
  const rested = await app.picture();
  expect(rested.where((color, x, y) => !isSame(color, full.at(x, y)))).toEqual([]);
});
