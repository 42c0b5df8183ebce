import { PNG } from 'pngjs';
import { studdedPlate } from '../support/acceptances';
import { dxf, line, text } from '../support/dxf';
import { Gltf, quad, sphere } from '../support/gltf';
import { binaryStl, cube, facetsOf, meshXml, modelXml, objOf, threeMf } from '../support/meshes';
import { wallIfc } from '../support/reviews';
import { boredPlate } from '../support/step';
import { expect, test } from './harness';
import { DESK } from './workbench';

test.use(DESK);

/** Each round opens eight files. The first warms everything up, and the rest must add nothing to it. */
const ROUNDS = Number(process.env.PARTSCOPE_LEAK_ROUNDS ?? 2);
/** A template that is first used in the second round adds a few nodes. The heap itself grows as code is optimised. */
const SLACK = { gpuObjects: 0, gpuBytes: 0, listeners: 0, nodes: 10, arrays: 10_000 };

function paintedSign() {
  const gltf = new Gltf();
  const material = gltf.material({ texture: PNG.sync.write(new PNG({ width: 64, height: 64 })) });
  gltf.node({ name: 'Sign', shape: { ...quad(4, 4), material } });
  // Large enough to be culled and simplified, which takes a few seconds.
  if (ROUNDS > 2) gltf.node({ name: 'Ball', shape: sphere(1, 120) });
  return gltf.glb();
}

/** Runs in the page. Counts what is made on the GPU and not yet destroyed, and the object URLs. */
function keepAccounts() {
  const [gpu, urls] = [new Map(), new Set()];
  const watch = (type, method, note) =>
    opener.wrapMethod(
      type,
      method,
      (original) =>
        function (...args) {
          const result = original.apply(this, args);
          note(result ?? this);
          return result;
        },
    );
  watch('GPUDevice', 'createBuffer', (buffer) => gpu.set(buffer, buffer.size));
  watch('GPUDevice', 'createTexture', (texture) => gpu.set(texture, texture.width * texture.height * 4));
  for (const type of ['GPUBuffer', 'GPUTexture']) watch(type, 'destroy', (resource) => gpu.delete(resource));
  const { createObjectURL, revokeObjectURL } = URL;
  URL.createObjectURL = (blob) => [...urls.add(createObjectURL(blob))].at(-1);
  URL.revokeObjectURL = (url) => urls.delete(url) && revokeObjectURL(url);
  window.accounts = () => ({
    gpuObjects: gpu.size,
    gpuBytes: [...gpu.values()].reduce((sum, bytes) => sum + bytes, 0),
    objectUrls: urls.size,
    kept: closedFiles.flatMap(([name, file]) => (file.deref() ? name : [])),
  });
  window.closedFiles = [];
}

/** Runs in the page. */
async function openUseAndClose([url, revision]) {
  const {
    selection,
    section,
    explode,
    xray,
    clashes,
    compare,
    sheet,
    bom,
    measure,
    review,
    views,
    internals,
  } = inspector;
  const { workspace } = internals;
  const remember = (name, ...objects) =>
    objects.forEach((object, at) => closedFiles.push([`${name} ${at} of ${url}`, new WeakRef(object)]));
  await inspector.open(url);
  if (url.endsWith('.dxf')) {
    sheet.select([0]);
    await inspector.rendered();
    remember('drawing', workspace.drawings.current.drawing);
    sheet.close();
    return inspector.rendered();
  }
  const { model, files } = workspace;
  remember('model', model, files[0].source, model.parts, model.definitions[0], model.definitions[0].mesh);
  const last = inspector.partCount - 1;
  selection.set([last]);
  await inspector.pick(inspector.canvas.clientWidth / 2, inspector.canvas.clientHeight / 2);
  await bom.csv();
  if (revision) {
    await clashes.accept((await clashes.check())[0]);
    clashes.show(clashes.results[1], { glide: false });
    await inspector.rendered();
    clashes.show(null);
    await compare.start({ newer: revision });
    remember('comparison', compare.current, workspace.shown.model);
    compare.end();
    if (review.notes.list.length === 0) {
      measure.add('clearance', 2, 3);
      await review.notes.add({ title: 'Look', part: 2 });
      await views.add('Overview');
    }
  } else if (url.endsWith('.step')) {
    section.addPlane('x');
    explode.set({ amount: 0.5 });
    xray.isOn = true;
    await sheet.create();
    remember('sheet', workspace.drawings.current.drawing);
  }
  await inspector.idle();
  await review.settled();
  await inspector.remove(0);
}

test('opening, using and closing files of every kind leaves nothing behind', async ({ app, page }) => {
  test.setTimeout(45_000 * ROUNDS);
  await page.addInitScript(keepAccounts);
  const files = {
    'plate.glb': studdedPlate(),
    'plan.dxf': dxf({ entities: [line([0, 0], [9, 9]), text('Plan', [0, 0], 1)] }),
    'sign.glb': paintedSign(),
    'wall.ifc': wallIfc(),
    'cube.stl': binaryStl(facetsOf(cube())),
    'cube.obj': objOf(cube()),
    'cube.3mf': threeMf(modelXml(`<object id="1">${meshXml(cube())}</object>`)),
    'plate.step': boredPlate(),
  };
  const urls = await Promise.all(Object.entries(files).map(([name, bytes]) => app.serve(name, bytes)));
  const revision = await app.serve('revision.glb', studdedPlate({ studs: [0, 1.2] }));
  await app.visit(`?src=${urls[0]}`);
  await page.evaluate(() => inspector.display.set({ antialias: false }));
  const session = await page.context().newCDPSession(page);

  const measure = async () => {
    await session.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');
    const { usedSize: heap, backingStorageSize: arrays } = await session.send('Runtime.getHeapUsage');
    return {
      ...(await page.evaluate(() => accounts())),
      workers: page.workers().length,
      listeners,
      nodes,
      arrays,
      heap,
    };
  };

  let first;
  for (let round = 0; round < ROUNDS; round++) {
    for (const url of urls) await page.evaluate(openUseAndClose, [url, url === urls[0] && revision]);
    // A worker ends, and a finalizer runs, a moment later.
    await expect(async () => {
      await measure();
      const now = await measure();
      expect(now).toMatchObject({ kept: [], workers: 1, objectUrls: 0 });
      first ??= now;
      for (const [name, slack] of Object.entries(SLACK))
        expect(now[name], name).toBeLessThanOrEqual(first[name] + slack);
      if (ROUNDS > 2) console.log(JSON.stringify(now));
    }).toPass({ timeout: 10_000 });
  }
});
