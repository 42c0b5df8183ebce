import { studdedPlate } from '../support/acceptances';
import { dracoOf } from '../support/draco';
import { dxf, line, text } from '../support/dxf';
import { box, glbOf, Gltf, sphere } from '../support/gltf';
import { ifcOf, turnedRing } from '../support/ifc';
import { binaryStl, cube, facetsOf } from '../support/meshes';
import { boredPlate, manyPlates } from '../support/step';
import { reviewState } from './findings';
import { spyOnGpu } from './gpu-spy';
import { expect, test } from './harness';
import { button } from './workbench';

test.use({
  viewport: { width: 480, height: 360 },
  expectedMessage:
    /Failed to load resource|module script|WebGPU uncaptured error|Allocation size too large|Failed to decode|OTS parsing/,
});

const script = (body) => (response) => response.setHeader('content-type', 'text/javascript').end(body);
const NOT_FOUND = (response) => response.writeHead(404).end();
const WEB_PAGE = (response) =>
  response.setHeader('content-type', 'text/html').end('<!doctype html>'.padEnd(9999));
const CUT_OFF = (response) =>
  response.writeHead(200, { 'content-length': 9999 }).write(Buffer.alloc(999), () => response.destroy());
const DYING = script('onmessage = () => { throw new Error("It broke"); };');

/** Runs in the page or a worker. The next array of floats uses up the address space, and touches none of it. */
function failNextAllocation() {
  const original = Float32Array;
  globalThis.Float32Array = new Proxy(original, {
    construct() {
      globalThis.Float32Array = original;
      for (const hoard = []; ;) hoard.push(new ArrayBuffer(2 ** 34));
    },
  });
}

const outcomeOf = (page, action, argument) =>
  page.evaluate(
    ([action, argument]) =>
      (0, eval)(action)(argument).then(
        () => 'done',
        ({ message }) => message,
      ),
    [String(action), argument],
  );
const opening = (page, url) => outcomeOf(page, (url) => inspector.open(url), url);
const readerOf = (page) => page.workers().findLast((worker) => /reader/.test(worker.url()));

/** Opens a model and reviews it. Returns the check that all of that is still there, and is drawn. */
async function beginReview(app) {
  const { page } = app;
  await app.visit(`?src=${await app.serve('plate.glb', studdedPlate())}`);
  await page.evaluate(async () => {
    const { display, review, views, measure, clashes, selection } = inspector;
    display.set({ antialias: false, grid: false, edges: false });
    await clashes.accept((await clashes.check())[0]);
    await review.notes.add({ title: 'Too deep', part: 2 });
    await views.add('Overview');
    measure.add('clearance', 2, 3);
    inspector.camera.set({ eye: [1, -0.25, 9], target: [1, -0.25, 0] });
    selection.set([3]);
  });
  const state = async () => ({
    ...(await reviewState(page)),
    selected: await app.selected(),
    ...(await page.evaluate(async () => {
      const { review, files, canvas } = inspector;
      const picture = await inspector.picture();
      const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
      pen.drawImage(picture, -picture.width / 2, -picture.height / 2);
      return {
        files: files.map((id) => inspector.file(id).name),
        items: review.session.review.items.map(({ id }) => id).sort(),
        picked: (await inspector.pick(canvas.clientWidth / 2, canvas.clientHeight / 2))?.part,
        drawn: [...pen.getImageData(0, 0, 1, 1).data],
      };
    })),
  });
  const before = await state();
  expect(before).toMatchObject({ items: { length: 4 }, picked: 5, selected: ['Stud 2'] });
  return async () => expect(await state()).toEqual(before);
}

test('a load that fails says why, leaves the review as it was, and can be tried again', async ({
  app,
  page,
}) => {
  const expectIntact = await beginReview(app);
  const expectRefusal = async (url, cause) => {
    const message = await opening(page, url);
    expect(message).toMatch(new RegExp(`^Cannot open ${url.split('/').pop()}\\. .*${cause}`));
    await expect(page.getByRole('alert')).toHaveText(message);
  };
  const gltf = new Gltf();
  gltf.node({ shape: box() });
  const urls = {
    gltf: await app.serve('cube.gltf', gltf.text('cube.bin')),
    stl: await app.serve('cube.stl', binaryStl(facetsOf(cube()))),
    draco: await app.serve('draco.glb', await dracoOf(gltf.glb())),
    step: await app.serve('plate.step', boredPlate()),
    dxf: await app.serve('plan.dxf', dxf({ entities: [line([0, 0], [1, 1])] })),
  };
  await app.serve('cube.bin', gltf.bin);

  for (const [pattern, respond, url, cause] of [
    [/cube\.stl/, NOT_FOUND, urls.stl, 'answered 404'],
    [/cube\.stl/, CUT_OFF, urls.stl, 'broke off'],
    [/cube\.stl/, WEB_PAGE, urls.stl, 'a web page'],
    [/cube\.bin/, WEB_PAGE, urls.gltf, 'needs cube.bin.*a web page'],
    [/stl-reader/, NOT_FOUND, urls.stl, 'could not be downloaded'],
    [/draco.*wasm/, CUT_OFF, urls.draco, 'needs the Draco decoder.*broke off'],
    [/assets\/sheet-gui-/, NOT_FOUND, urls.dxf, 'could not be downloaded'],
  ]) {
    const mend = await app.answer(pattern, respond);
    await expectRefusal(url, cause);
    mend();
  }
  await expectIntact();

  await readerOf(page).evaluate(failNextAllocation);
  await expectRefusal(urls.gltf, 'not enough memory');
  await page.evaluate(failNextAllocation);
  await expectRefusal(urls.step, 'not enough memory');

  for (const [respond, cause] of [
    [DYING, 'worker stopped.*It broke'],
    [NOT_FOUND, 'worker could not be started'],
  ]) {
    const mend = await app.answer(/reader\.worker/, respond);
    // The worker that is ready gives way to another after this.
    await opening(page, '/absent.stl');
    await expectRefusal(urls.stl, cause);
    mend();
  }
  // The next was started at once, perhaps before the server was mended.
  await opening(page, '/absent.stl');

  const cancelled = await outcomeOf(
    page,
    (url) => {
      const element = document.querySelector('part-scope');
      element.addEventListener('modelchange', () => inspector.cancel(), { once: true });
      return inspector.open(url);
    },
    await app.serve('rack.step', manyPlates(60)),
  );
  expect(cancelled).toBe('The load was cancelled.');
  await expectIntact();

  await page.evaluate((urls) => inspector.add(urls), Object.values(urls));
  expect(await page.evaluate(() => [inspector.files.length, inspector.sheet.drawings.length])).toEqual([
    5, 1,
  ]);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the work of a helping worker that dies is done without it, or can be tried again', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 }));
  await app.visit('?ui=none');
  const started = [];
  const mend = await app.answer(/(body|solid|levels|sheet)\.worker/, (response) => {
    started.push(response.req.url.match(/(\w+)\.worker/)[1]);
    DYING(response);
  });
  const expectWhole = async (occurrences) =>
    expect(await page.evaluate(() => [inspector.totals().occurrences, inspector.warnings])).toEqual([
      occurrences,
      [],
    ]);
  await app.open(manyPlates(60), 'rack.step');
  await expectWhole(60);
  const rings = ifcOf((ifc) => {
    for (let at = 0; at < 250; at++) ifc.product('IFCTANK', 'Ring', { items: [turnedRing(ifc)] });
  });
  await app.open(rings, 'rings.ifc');
  await expectWhole(250);

  await app.open(glbOf({ name: 'Ball', shape: sphere(1, 120) }));
  await page.evaluate(() => inspector.idle());
  expect((await app.pick(240, 180)).name).toBe('Ball');

  await app.open(boredPlate(), 'plate.step');
  const makeSheet = () => outcomeOf(page, () => inspector.sheet.create());
  expect(await makeSheet()).toMatch(/^The sheet could not be made\. Its worker stopped/);
  expect([...new Set(started)]).toEqual(['body', 'solid', 'levels', 'sheet']);
  mend();

  // The system's font stands in for one that is missing, until the next drawing.
  const fonts = () => page.evaluate(() => [...new Set([...document.fonts].map(({ status }) => status))]);
  const mendFonts = await app.answer(/arimo.*woff2/, NOT_FOUND);
  expect(await makeSheet()).toBe('done');
  expect(await fonts()).toContain('error');
  mendFonts();
  await app.open(dxf({ entities: [text('Plan', [0, 0], 1)] }), 'plan.dxf');
  expect(await fonts()).not.toContain('error');
});

test('a GPU that keeps failing or is full stops the 3D view, which says so and can start again', async ({
  app,
  page,
}) => {
  await spyOnGpu(page, { ownDevice: true });
  const expectIntact = await beginReview(app);
  const devices = () => page.evaluate(() => spy.devices.length);
  const loseDeviceDuring = async (action, argument) => {
    const before = await devices();
    await page.evaluate(() => {
      const { submit } = GPUQueue.prototype;
      GPUQueue.prototype.submit = function (work) {
        GPUQueue.prototype.submit = submit;
        this.submit(work);
        spy.devices.at(-1).destroy();
      };
    });
    expect(await outcomeOf(page, action, argument)).toBe('done');
    await expect.poll(devices).toBe(before + 1);
  };
  const revision = await app.serve('revision.glb', studdedPlate({ studs: [0, 1.2] }));
  await loseDeviceDuring((newer) => inspector.compare.start({ newer }), revision);
  expect(await page.evaluate(() => inspector.compare.current !== null)).toBe(true);
  await loseDeviceDuring((url) => inspector.add(url), revision);
  await page.evaluate(() => inspector.remove(inspector.files[1]));
  await loseDeviceDuring(async () => {
    const picture = await inspector.picture();
    const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    pen.drawImage(picture, 0, 0);
    if (pen.getImageData(0, 0, 1, 1).data[0] === 0) throw new Error('The picture is blank.');
  });
  await page.evaluate(() => spy.devices.at(-1).destroy());
  await expect(page.getByRole('alert')).toContainText('The GPU keeps failing');
  await button(page, 'Try again').click();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await page.evaluate(async (url) => {
    const { createBuffer } = GPUDevice.prototype;
    GPUDevice.prototype.createBuffer = function (description) {
      const [size, usage] = [[8192, 8192, 256], GPUTextureUsage.COPY_DST];
      // 256 GB.
      if (inspector.files.length > 1) this.createTexture({ size, usage, format: 'rgba32float' });
      return createBuffer.call(this, description);
    };
    await inspector.add(url);
  }, revision);
  await expect(page.getByRole('alert')).toContainText('not enough memory to draw');
  await expect(page.getByLabel('3D view', { exact: true })).toBeHidden();
  await page.evaluate(() => inspector.remove(inspector.files[1]));
  await expect(page.getByRole('alert')).toHaveCount(0);

  await page.evaluate(() => inspector.camera.set({ eye: [1, -0.25, 9], target: [1, -0.25, 0] }));
  await expectIntact();
});
