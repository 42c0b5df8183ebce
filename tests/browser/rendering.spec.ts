import { box, glbOf, Gltf, sphere } from '../support/gltf';
import {
  BACKGROUND,
  block,
  expectNear,
  FLAT,
  FRONT,
  hide,
  isSame,
  RED,
  setDisplay,
  turn,
} from './front-view';
import { spyOnGpu } from './gpu-spy';
import { expect, test } from './harness';

/** Parts of many shapes and colours, in rows of 20. */
function crowd(count) {
  const gltf = new Gltf();
  for (let at = 0; at < count; at++) {
    const place = [(at % 20) * 0.15 - 1.5, Math.floor(at / 20) * 0.15 - 1, 0];
    gltf.node(block(`Part ${at}.`, place, [0.1, 0.1, 0.1 + at / 1000], [at / count, 0.3, 0.3]));
  }
  return gltf.glb();
}

/** The pixels in which two pictures differ by more than rounding. */
const differences = (a, b) =>
  a.where((color, x, y) => b.at(x, y).some((value, at) => Math.abs(value - color[at]) > 2));

test('a still view draws no frames', async ({ app, page }) => {
  const gpu = await spyOnGpu(page);
  await app.show(glbOf(block('Part', [1, 0, 0])), FRONT);
  const submitted = async () => (await gpu.during(() => page.waitForTimeout(300)))('submit').length;
  expect(await submitted()).toBe(0);
  await page.mouse.click(300, 150);
  await page.mouse.wheel(0, -60);
  // The pivot's cube has to fade first.
  await app.rendered();
  await page.waitForTimeout(700);
  await expect.poll(submitted).toBe(0);
  expect(await submitted()).toBe(0);
});

test('a frame of 300 parts takes no more draws than one of 3, selected or not', async ({ app, page }) => {
  const gpu = await spyOnGpu(page);
  await app.show(crowd(3));
  await setDisplay(page, { edges: true, grid: true, bounds: true });
  const drawsAFrame = async () => (await gpu.during(() => app.setCamera(FRONT)))('draw').length;
  const counts = [];
  for (const count of [3, 300]) {
    await app.open(crowd(count));
    const plain = await drawsAFrame();
    await page.evaluate(() => inspector.selection.set(inspector.search('Part')));
    counts.push([plain, await drawsAFrame()]);
  }
  expect(counts[0][0]).toBeGreaterThan(0);
  expect(counts[1]).toEqual(counts[0]);
});

test('a shape is uploaded once however often it is placed, and not again to select or hide', async ({
  app,
  page,
}) => {
  const gpu = await spyOnGpu(page);
  const [gltf, ball] = [new Gltf(), sphere(0.2, 24)];
  const mesh = gltf.mesh(ball);
  for (const at of [0, 1, 2, 3]) gltf.node({ name: `Ball ${at}`, mesh, translation: [at / 2, 0, 0] });
  await app.show(glbOf(block('Before')), FLAT);
  await gpu.take();
  await app.open(gltf.glb());
  const geometry = (calls) => calls.filter(({ label }) => /positions|normals|indices|parts/.test(label));
  const positions = (await gpu.take())('createBuffer').filter(({ label }) => /positions/.test(label));
  expect(positions).toMatchObject([{ size: ball.positions.length * 4 }]);

  for (const change of [() => app.select('Ball 1'), () => hide(page, 'Ball 2')]) {
    const calls = await gpu.during(change);
    expect(geometry([...calls('createBuffer'), ...calls('writeBuffer')])).toEqual([]);
    expect(calls('writeBuffer').reduce((sum, { size }) => sum + size, 0)).toBeLessThan(positions[0].size);
  }
  expect((await app.picture()).at(300, 150)).toEqual(BACKGROUND);
});

test('a cube 8,000 km out looks and picks as it does at the origin', async ({ app, page }) => {
  const far = [8e6, 0, -4e6];
  const from = (origin, [x, y, z]) => [origin[0] + x, origin[1] + y, origin[2] + z];
  const look = async (origin, step) => {
    await app.select('Cube');
    await app.setCamera({
      ...FRONT,
      eye: from(origin, [4 + step, 3, 8]),
      target: from(origin, [step, 0, 0]),
    });
    return { picture: await app.picture(), hit: await app.pick(190, 160) };
  };
  await app.show(glbOf(block('Cube')));
  await setDisplay(page, { edges: true, bounds: true });
  const steps = [0.013, 0.171];
  const near = [await look([0, 0, 0], steps[0]), await look([0, 0, 0], steps[1])];

  const inVertices = { name: 'Cube', shape: box([1, 1, 1], far) };
  const odd = from(far, [0.123, 0, 0.321]);
  // With a part at the origin too, no one nearby origin can serve the whole model.
  for (const [origin, ...nodes] of [
    [far, inVertices],
    [odd, block('Cube', odd)],
    [odd, block('Datum', [0, 0, 50]), block('Cube', odd)],
  ]) {
    await app.open(glbOf(...nodes));
    for (const [at, step] of steps.entries()) {
      const { picture, hit } = await look(origin, step);
      expect(differences(picture, near[at].picture).length).toBeLessThanOrEqual(4);
      expectNear(hit.point, from(origin, near[at].hit.point), 1e-6);
    }
    const { bounds } = await page.evaluate(() => inspector.part(inspector.selection.ids[0]));
    expectNear(bounds.min, from(origin, [-0.5, -0.5, -0.5]), 1e-6);
  }
});

test('a double-sided mesh is lit alike at scale 1 and -1, and from behind', async ({ app, page }) => {
  const gltf = new Gltf();
  const ball = { ...sphere(0.4), material: gltf.material({ color: RED, doubleSided: true }) };
  const insideOut = {
    ...ball,
    indices: ball.indices.toReversed(),
    normals: ball.normals.map((part) => -part),
  };
  gltf.node({ shape: ball, translation: [-1.5, 0, 0] });
  gltf.node({ shape: ball, translation: [-0.5, 0, 0], scale: [-1, -1, -1] });
  gltf.node({ shape: ball, translation: [0.5, 0, 0], scale: [-1, 1, 1] });
  gltf.node({ shape: insideOut, translation: [1.5, 0, 0] });
  await app.show(gltf.glb(), FLAT);
  for (const style of ['engineering', 'materials']) {
    await setDisplay(page, { style });
    const { at } = await app.picture();
    expect(at(30, 130)[0] - at(60, 175)[0]).toBeGreaterThan(20);
    for (const [x, y] of [
      [50, 150],
      [30, 130],
      [60, 175],
      [80, 145],
    ])
      for (const shift of [100, 200, 300]) expectNear(at(x + shift, y), at(x, y), 3);
  }
});

test('an inside-out shell beside a right one keeps its front', async ({ app }) => {
  const [large, small] = [box([1.2, 1.2, 1.2], [-0.8, 0, 0]), box([1, 1, 1], [0.8, 0, 0])];
  const pictureWith = async (indices) => {
    const shape = {
      positions: [...large.positions, ...small.positions],
      indices: [...large.indices, ...indices.map((index) => index + 8)],
    };
    await app.open(glbOf({ shape }));
    await app.setCamera({ ...FRONT, eye: [3, 2, 9] });
    return app.picture();
  };
  await app.show(glbOf(block('First')));
  const right = await pictureWith(small.indices);
  const mixed = await pictureWith(small.indices.toReversed());
  // Where both sides are drawn, a back face can win a pixel of the silhouette. The small cube has over 10,000.
  expect(differences(mixed, right).length).toBeLessThan(100);
});

test('a mesh with no normals keeps its sharp edges', async ({ app, page }) => {
  await app.show(glbOf({ ...block('Cube', [0, 0, 0], [1, 1, 1], RED), rotation: turn('y', 45) }), FLAT);
  for (const style of ['engineering', 'materials']) {
    await setDisplay(page, { style });
    const { at } = await app.picture();
    expectNear(at(135, 110), at(199, 150), 1);
    expectNear(at(265, 190), at(200, 150), 1);
    expect(Math.abs(at(199, 150)[0] - at(200, 150)[0])).toBeGreaterThan(10);
  }
});

test('a mesh over the buffer limit is drawn, picked and highlighted whole', async ({ app, page }) => {
  const ball = sphere(1.2, 64);
  const survey = async () => {
    await app.show(glbOf({ name: 'Ball', shape: ball }), FLAT);
    const hits = await Promise.all([40, 90, 150, 210, 260].map((y) => app.pick(205, y)));
    const plain = await app.picture();
    await app.select('Ball');
    return { hits, plain, selected: await app.picture() };
  };
  const whole = await survey();
  const bufferLimit = 65_536;
  expect(ball.positions.length * 4).toBeGreaterThan(bufferLimit);
  const gpu = await spyOnGpu(page, { bufferLimit });
  const split = await survey();
  const buffers = (await gpu.take())('createBuffer').filter(({ isStorage }) => isStorage);
  expect(Math.max(...buffers.map(({ size }) => size))).toBeLessThanOrEqual(bufferLimit);
  expect(split.hits.map(({ face }) => face)).toEqual(whole.hits.map(({ face }) => face));
  expect(differences(split.plain, whole.plain)).toEqual([]);
  expect(differences(split.selected, whole.selected)).toEqual([]);
});

test('after the device is lost the picture returns, with its view and selection', async ({ app, page }) => {
  await spyOnGpu(page, { ownDevice: true });
  await app.show(glbOf(block('A', [-0.6, 0, 0]), block('B', [0.6, 0, 0])), { ...FRONT, eye: [3, 2, 9] });
  await app.select('A');
  const [picture, camera] = [await app.picture(), await app.camera()];
  const inFlight = await page.evaluate(async () => {
    const picked = inspector.pick(260, 150);
    spy.devices.at(-1).destroy();
    return inspector.part((await picked).part).name;
  });
  expect(inFlight).toBe('B');
  await page.waitForFunction(() => spy.devices.length > 1);
  expect((await app.picture()).where((color, x, y) => !isSame(color, picture.at(x, y)))).toEqual([]);
  expect([await app.camera(), await app.selected()]).toEqual([camera, ['A']]);
  expect((await app.pick(260, 150)).name).toBe('B');
  await app.select();
  expect(differences(await app.picture(), picture).length).toBeGreaterThan(1000);
});
