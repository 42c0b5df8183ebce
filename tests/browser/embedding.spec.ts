import { box, glbOf } from '../support/gltf';
import { expect, test } from './harness';

test.use({ viewport: { width: 1000, height: 340 }, contextOptions: { reducedMotion: 'reduce' } });

const HOST = `<!doctype html><link rel="icon" href="data:," />
  <style>
    body { margin: 0; text-transform: uppercase; letter-spacing: 9px; text-align: right; }
    p { clear: both; }
    part-scope { float: left; width: 500px; height: 300px; }
  </style>
  <script type="module" src="/partscope.js"></script>
  <part-scope id="left" src="pump.glb"></part-scope><part-scope id="right" src="valve.glb"></part-scope>
  <p>The host's text</p><input />`;

/** Runs in the page. Each element gets a device of its own, as it would outside the tests. */
function watchDevices() {
  Object.assign(window, { needsOwnDevice: true, devices: [] });
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = async function (descriptor) {
    const device = await requestDevice.call(this, descriptor);
    const at = devices.push('alive') - 1;
    void device.lost.then(({ reason }) => (devices[at] = reason));
    return device;
  };
}

test('two elements keep apart from each other and from their page, and one that is removed frees what it had', async ({
  app,
  page,
}) => {
  await app.serve('pump.glb', glbOf({ name: 'Pump', shape: box() }));
  await app.serve('valve.glb', glbOf({ name: 'Valve', shape: box([2, 1, 1]) }));
  await page.addInitScript(watchDevices);
  await page.goto(app.origin + (await app.serve('host.html', HOST)));
  const stateOf = (id) =>
    page.evaluate(async (id) => {
      const { inspector } = window[id];
      await inspector.loads.settled();
      await inspector.rendered();
      return {
        selected: inspector.selection.ids.map((part) => inspector.part(part).name),
        eye: inspector.camera.get().eye,
        style: inspector.display.get().style,
        notes: inspector.review.notes.list.map(({ title }) => title),
      };
    }, id);
  const clickIn = (id) => page.locator(id).getByRole('application', { name: '3D view' }).click();
  const [leftAtFirst, rightAtFirst] = [await stateOf('left'), await stateOf('right')];
  await expect(page.locator('#left .theme')).toHaveCSS('letter-spacing', 'normal');
  await expect(page.locator('#left .theme')).toHaveCSS('text-transform', 'none');

  await clickIn('#left');
  for (const key of ['3', 'm']) await page.keyboard.press(key);
  await page.evaluate(() => left.inspector.review.notes.add({ title: 'Leak' }));
  const leftChanged = await stateOf('left');
  expect(leftChanged).toMatchObject({ selected: ['Pump'], style: 'materials', notes: ['Leak'] });
  expect(leftChanged.eye).not.toEqual(leftAtFirst.eye);
  expect(await stateOf('right')).toEqual(rightAtFirst);

  // Even in flight, it leaves the host's keys alone.
  await page.evaluate(() => left.inspector.views.fly.start());
  const flying = await stateOf('left');
  await page.getByText("The host's text").click();
  await page.keyboard.press('w', { delay: 100 });
  await page.keyboard.press('Escape');
  await page.locator('body > input').pressSequentially('wash 3');
  await expect(page.locator('body > input')).toHaveValue('wash 3');
  expect([await stateOf('left'), await stateOf('right')]).toEqual([flying, rightAtFirst]);

  expect([page.workers().length, await page.evaluate(() => devices)]).toEqual([2, ['alive', 'alive']]);
  await page.evaluate(() => (window.removed = left).remove());
  await expect.poll(() => page.evaluate(() => devices.toSorted())).toEqual(['alive', 'destroyed']);
  await page.evaluate(() => void (removed.ui = 'all'));
  await expect.poll(() => page.workers().length).toBe(1);
  await clickIn('#right');
  expect(await stateOf('right')).toMatchObject({ selected: ['Valve'], notes: [] });
  expect(await page.evaluate(() => devices.length)).toBe(2);

  await page.evaluate(() => document.body.prepend(removed));
  await expect
    .poll(() => stateOf('left'))
    .toMatchObject({ selected: [], style: 'materials', notes: ['Leak'] });
});

test('an element in a closed dialog fits its model once shown, opens its last src, and refuses clearly', async ({
  app,
  page,
}) => {
  await app.serve('pump.glb', glbOf({ name: 'Pump', shape: box() }));
  await app.serve('valve.glb', glbOf({ name: 'Valve', shape: box([2, 1, 1]) }));
  await app.answer(/never/, () => {});
  const host = `<!doctype html><link rel="icon" href="data:," /><script type="module" src="/partscope.js"></script>
    <dialog><part-scope id="scope" ui="none" src="never.glb" style="width: 100px; height: 250px"></part-scope></dialog>`;
  await page.goto(app.origin + (await app.serve('host.html', host)));

  const { shown, usual } = await page.evaluate(async () => {
    const { inspector } = scope;
    for (const src of ['never.dxf', 'valve.glb']) {
      await new Promise((resolve) => setTimeout(resolve));
      scope.src = src;
    }
    await new Promise((resolve) => scope.addEventListener('modelchange', resolve));
    await inspector.loads.settled();
    scope.parentElement.showModal();
    await new Promise((resolve) => new ResizeObserver(resolve).observe(scope));
    await inspector.rendered();
    const shown = inspector.camera.get().eye;
    await inspector.open('valve.glb');
    return { shown, usual: inspector.camera.get().eye };
  });
  expect(shown).toEqual(usual.map((value) => expect.closeTo(value, 6)));

  // It is drawn again, sharp, when it has zoomed in.
  await page.evaluate(async () => {
    scope.style.cssText += 'scale: 0.5; width: 120px';
    await new Promise((resolve) => new ResizeObserver(resolve).observe(scope));
    await scope.inspector.rendered();
    scope.style.cssText += 'transition: scale 1ms; scale: 1';
  });
  await expect.poll(() => page.evaluate(() => scope.inspector.canvas.width)).toBe(120);

  const refusals = await page.evaluate(async () => {
    const { inspector } = scope;
    const refusalOf = (source) => inspector.open(source).catch(({ name, message }) => `${name}: ${message}`);
    const ofBytes = [await refusalOf(new Blob(['solid'])), await refusalOf(new Uint8Array(9))];
    scope.remove();
    return [...ofBytes, await refusalOf('never.glb'), await refusalOf('pump.glb')];
  });
  const [remedy, ended] = [/^ImportError: .*new File/, /^AbortError: .*leaves the page/];
  expect(refusals).toEqual([remedy, remedy, ended, ended].map((text) => expect.stringMatching(text)));
});
