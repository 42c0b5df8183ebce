import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { dracoOf } from '../support/draco';
import { dxf, line, text } from '../support/dxf';
import { box, glbOf, Gltf } from '../support/gltf';
import { ifcOf, turnedRing } from '../support/ifc';
import { igesSheet } from '../support/iges';
import { ktx2Of } from '../support/ktx2';
import { examplesOf } from '../support/manual';
import { asciiStl, cube, facetsOf, meshXml, modelXml, objOf, threeMf } from '../support/meshes';
import { boredPlate } from '../support/step';
import { BUDGET_BYTES } from './downloads';
import { HostProject, tool } from './host-project';

const [PLAIN_PAGE, VITE_PAGE] = examplesOf('docs/embedding.md', 'html');
const [VITE_SCRIPT] = examplesOf('docs/embedding.md', 'ts');
const PUMP = glbOf({ name: 'Pump', shape: box() });
/** Enough for a further worker to be started for them. */
const RINGS = 300;

function textured() {
  const gltf = new Gltf();
  const shape = box();
  const uvs = shape.positions.filter((_, at) => at % 3 < 2);
  gltf.node({ shape: { ...shape, uvs, material: gltf.material({ texture: ktx2Of([255, 0, 0]) }) } });
  return gltf.glb();
}

/** Each with its number of parts. */
const MODELS = {
  'draco.glb': [await dracoOf(PUMP), 1],
  'ktx2.glb': [textured(), 1],
  'plate.step': [boredPlate(), 1],
  'sheet.igs': [igesSheet(), 1],
  'rings.ifc': [
    ifcOf((ifc) => {
      for (let at = 0; at < RINGS; at++)
        ifc.product('IFCTANK', 'Ring', { items: [turnedRing(ifc)], at: [0, at * 2, 0] });
    }),
    RINGS,
  ],
  'cube.stl': [asciiStl(facetsOf(cube())), 1],
  'cube.obj': [objOf(cube()), 1],
  'cube.3mf': [threeMf(modelXml(`<object id="1">${meshXml(cube())}</object>`)), 1],
  'corner.ply': [
    'ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n' +
      'element face 1\nproperty list uchar int vertex_indices\nend_header\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n',
    1,
  ],
};
const FILES = {
  ...Object.fromEntries(Object.entries(MODELS).map(([name, [content]]) => [name, content])),
  'pump.glb': PUMP,
  'clash.glb': glbOf({ name: 'Pump', shape: box() }, { name: 'Pipe', shape: box([2, 0.1, 0.1]) }),
  'plan.dxf': dxf({ entities: [line([0, 0], [40, 0]), text('Plan', [0, 5], 5)] }),
};

/** Each gives what `npm install` is told. */
const WAYS = {
  // Its script would build again, under the other tests.
  async tarball({ host }) {
    await host.run('npm', ['pack', '--ignore-scripts', '--pack-destination', host.folder], { cwd: '.' });
    return `./${readdirSync(host.folder).find((name) => name.endsWith('.tgz'))}`;
  },
  // A repository of the files as they are now, committed or not.
  async git({ host }) {
    const files = await host.run('git', ['ls-files', '-zco', '--exclude-standard'], { cwd: '.' });
    for (const file of files.split('\0').filter(existsSync)) cpSync(file, host.path('origin', file));
    const author = [
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.com',
      '-c',
      'commit.gpgsign=false',
    ];
    for (const args of [['init'], ['add', '.'], [...author, 'commit', '-qm', 'Snapshot']])
      await host.run('git', args, { cwd: host.path('origin') });
    return `git+${pathToFileURL(host.path('origin'))}`;
  },
};

/** Opens a page, and checks that its element shows the pump, in its own font and within the budget. */
async function expectPump(page, url, { budget = BUDGET_BYTES } = {}) {
  const [faults, responses] = [[], []];
  page.on('console', (message) => {
    const isFault = ['error', 'warning'].includes(message.type());
    if (isFault && !message.location().url.endsWith('favicon.ico')) faults.push(message.text());
  });
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('response', (response) => responses.push(response));
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 }));
  await page.goto(url);
  await page.waitForFunction(
    () => (window.inspector = document.querySelector('part-scope').inspector)?.partCount,
  );
  await page.evaluate(() => inspector.rendered());
  await page.getByRole('application', { name: '3D view' }).click();
  await expect
    .poll(() => page.evaluate(() => inspector.selection.ids.map((id) => inspector.part(id).name)))
    .toEqual(['Pump']);
  await expect.poll(() => loadedFonts(page)).toEqual(['Partscope UI']);

  const scripts = new Set(
    responses.map((response) => response.url()).filter((url) => /^http.*\.(js|wasm)\b/.test(url)),
  );
  expect([...scripts].join().match(/\w+-reader|\.wasm/g)).toEqual(['gltf-reader']);
  let bytes = 0;
  for (const script of scripts) bytes += gzipSync(await (await page.request.get(script)).body()).length;
  test.info().annotations.push({ type: 'gzipped script', description: `${bytes} bytes` });
  expect(bytes).toBeLessThan(budget);
  expect(faults).toEqual([]);
  return faults;
}

const loadedFonts = (page) =>
  page.evaluate(() => [
    ...new Set(
      [...document.fonts]
        .filter(({ status }) => status === 'loaded')
        .map(({ family }) => family.replaceAll('"', '')),
    ),
  ]);

/** Goes on to other formats, and to the tools that have workers. */
async function expectFormats(
  page,
  faults,
  names = ['draco.glb', 'ktx2.glb', 'plate.step', 'sheet.igs', 'rings.ifc'],
) {
  for (const name of names) {
    const found = await page.evaluate(async (name) => {
      await inspector.open(name);
      const { occurrences, triangles } = inspector.totals();
      return [occurrences, triangles > 0, inspector.warnings];
    }, name);
    expect(found, name).toEqual([MODELS[name][1], true, []]);
  }
  const found = await page.evaluate(async () => {
    await inspector.open(['clash.glb', 'plan.dxf']);
    const clashes = await inspector.clashes.check();
    await inspector.sheet.create();
    return [clashes.length, inspector.sheet.drawings.toSorted()];
  });
  expect(found).toEqual([1, ['clash.glb', 'plan.dxf']]);
  expect(await loadedFonts(page)).toContain('Partscope Sheet');
  expect(faults).toEqual([]);
}

// The two ways share nothing, and so may run side by side.
test.describe.configure({ mode: 'parallel' });
test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const [way, prepare] of Object.entries(WAYS)) {
  test.describe(`installed from ${way}`, () => {
    test.describe.configure({ mode: 'default' });
    // Both hold the same build, so the longer checks are made on one.
    const isThorough = way === 'tarball';
    let host;
    const command = () => host.path('node_modules/.bin/partscope');

    test.beforeAll(async () => {
      test.setTimeout(400_000);
      host = new HostProject();
      const inPublic = Object.fromEntries(
        Object.entries(FILES).map(([name, bytes]) => [`public/${name}`, bytes]),
      );
      host.write({
        ...FILES,
        ...inPublic,
        'package.json': '{ "type": "module" }',
        'plain.html': PLAIN_PAGE,
        'index.html': VITE_PAGE,
        'main.ts': VITE_SCRIPT,
      });
      await host.run('npm', ['install', await prepare({ host })]);
    });
    test.afterAll(() => host.dispose());

    test('the command reads every format with no other package, and serves a file', async () => {
      expect(readdirSync(host.path('node_modules')).filter((name) => name[0] !== '.')).toEqual(['partscope']);
      const ask = async (args, status) =>
        JSON.parse(await host.run(command(), [...args, '--json'], { status }));
      for (const [name, [, parts]] of Object.entries(MODELS)) {
        const { occurrences, triangles } = await ask(['info', name]);
        expect([occurrences, triangles >= parts], name).toEqual([parts, true]);
      }
      expect(await ask(['info', 'plan.dxf'])).toMatchObject({ entities: 2 });
      expect(await ask(['bom', 'pump.glb'])).toMatchObject([{ name: 'Pump', quantity: 1 }]);
      expect(await ask(['clash', 'clash.glb'], 1)).toMatchObject([{ kind: 'clash' }]);
      expect((await ask(['compare', 'pump.glb', 'clash.glb'], 1)).added).toHaveLength(1);

      const url = new URL(await host.start(command(), ['pump.glb', '--no-open', '--port', '0']));
      const get = async (path) => Buffer.from(await (await fetch(new URL(path, url))).arrayBuffer());
      expect(await get('/')).toEqual(readFileSync(host.path('node_modules/partscope/dist/app/index.html')));
      expect(await get(url.searchParams.get('src'))).toEqual(PUMP);
    });

    test('a plain page shows the element', async ({ page }) => {
      const faults = await expectPump(page, `${await host.serve()}plain.html`);
      if (isThorough) await expectFormats(page, faults);
    });

    test('a vite app shows the element once it is built', async ({ page }) => {
      await host.run(tool('vite'), ['build']);
      const faults = await expectPump(page, await host.start(tool('vite'), ['preview', '--port', '0']));
      await expect(page.locator('body > output')).toHaveText('Pump');
      if (isThorough) await expectFormats(page, faults);
      await page.locator('part-scope').evaluate((element) => (element.src = 'data:,nothing'));
      await expect(page.locator('body > output')).toHaveText(/^unknown-format: Cannot open/);
    });

    test('strict TypeScript accepts the example and refuses mistakes, and Node can import it', async () => {
      host.write({
        'mistakes.ts': `import { Inspector, PartScope } from 'partscope';
          const element = document.createElement('part-scope');
          element.addEventListener('click', ({ clientX }) => clientX && element instanceof PartScope);
          // @ts-expect-error
          element.addEventListener('selectionchange', ({ detail }) => detail.error);
          // @ts-expect-error
          element.inspector.display.set({ grid: 'yes' });
          // @ts-expect-error
          element.inspector.review.notes.list[0].title = 1;
          // @ts-expect-error
          new Inspector(document.createElement('canvas')).internals;`,
      });
      const module = isThorough
        ? ['--module', 'preserve', '--moduleResolution', 'bundler']
        : ['--module', 'nodenext'];
      await host.run(tool('tsc'), [
        '--strict',
        '--noEmit',
        '--target',
        'es2022',
        '--skipDefaultLibCheck',
        ...module,
        'main.ts',
        'mistakes.ts',
      ]);
      const names = await host.run('node', [
        '-e',
        "import('partscope').then((all) => console.log(...Object.keys(all)))",
      ]);
      expect(names).toBe('ImportError Inspector PartScope\n');
    });

    if (!isThorough) return;

    test('a vite app shows the element in development', async ({ page }) => {
      // There, scripts come with their source maps.
      const faults = await expectPump(page, await host.start(tool('vite'), ['--port', '0']), {
        budget: Infinity,
      });
      await expectFormats(page, faults);
    });

    test('a page shows the element from another origin, even if it has a second copy', async ({ page }) => {
      const elsewhere = await host.serve({ 'access-control-allow-origin': '*' });
      host.write({ 'remote.html': PLAIN_PAGE.replace('./', elsewhere) });
      const faults = await expectPump(page, `${await host.serve()}remote.html`);
      await page.evaluate(() => import('./node_modules/partscope/dist/app/partscope.js').then(() => {}));
      await expectFormats(page, faults, ['ktx2.glb', 'rings.ifc']);
    });

    test('the site works from a sub-path, and lists the licences of its scripts, wasm and fonts', async ({
      page,
    }) => {
      const root = await host.serve();
      await expectPump(page, `${root}node_modules/partscope/dist/app/?src=${root}pump.glb`);
      const listed = (folder) =>
        readFileSync(host.path('node_modules/partscope/dist', folder, 'licences.txt'), 'utf8').match(
          /(?<=^== )\S+/gm,
        );
      const inBoth = ['@babylonjs/loaders', 'draco3dgltf', 'occt-import-js', 'web-ifc'];
      expect(listed('app')).toEqual(
        expect.arrayContaining([...inBoth, 'lit', '@fontsource/arimo', '@fontsource-variable/inter']),
      );
      expect(listed('cli')).toEqual(expect.arrayContaining([...inBoth, 'commander']));
    });
  });
}
