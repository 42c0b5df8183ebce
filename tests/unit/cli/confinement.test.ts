import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { readLocalContent } from '../../../src/cli/local-files';
import { serveApp } from '../../../src/cli/server';
import { box, Gltf } from '../../support/gltf';
import { cube, objOf } from '../../support/meshes';
import { boredPlate, referTo, stepOf } from '../../support/step';

const root = mkdtempSync(join(tmpdir(), 'partscope-'));
const [folder, site] = [join(root, 'models'), join(root, 'site')];
const write = (name, content) => (writeFileSync(join(folder, name), content), join(folder, name));
const gltf = new Gltf();
gltf.node({ shape: box() });
const OUTSIDE = { bin: gltf.bin, mtl: 'newmtl paint\nKd 1 0 0\n', step: boredPlate() };

beforeAll(() => {
  for (const path of [join(folder, 'inner'), site]) mkdirSync(path, { recursive: true });
  writeFileSync(join(site, 'index.html'), 'The app');
  write('private.txt', 'Not for the page');
  symlinkSync(root, join(folder, 'up'));
  for (const [extension, content] of Object.entries(OUTSIDE)) {
    writeFileSync(join(root, `outside.${extension}`), content);
    symlinkSync(join(root, `outside.${extension}`), join(folder, `link.${extension}`));
    write(`inner/inside.${extension}`, content);
    symlinkSync(join(folder, `inner/inside.${extension}`), join(folder, `near.${extension}`));
  }
});
afterAll(() => rmSync(root, { recursive: true }));

const modelsNaming = (stem) => [
  write('a.gltf', gltf.text(`${stem}.bin`)),
  write('a.obj', `mtllib ${stem}.mtl\nusemtl paint\n${objOf(cube())}`),
  write(
    'a.step',
    stepOf((step) => {
      const far = referTo(step, step.product('Far'), `${stem.replaceAll('\\', '\\\\')}.step`);
      step.place(step.product('Top'), far, { at: [0, 0, 0] });
    }),
  ),
];
const complaintsOf = (path) =>
  readLocalContent(path).then(
    ({ warnings }) => warnings.join(),
    ({ message }) => message,
  );

/** Sends a path as it is written, which `fetch` would tidy. */
async function serving(files, use) {
  const { url, server } = await serveApp(site, files, 0);
  const ask = async (path, options = {}) => {
    const sent = request({ host: '127.0.0.1', port: server.address().port, path, ...options }).end();
    const [response] = await once(sent, 'response');
    const body = await text(response);
    return response.statusCode === 200 ? body : response.statusCode;
  };
  const folders = new URL(url).searchParams.getAll('src').map((path) => path.replace(/[^/]*$/, ''));
  await use(ask, folders, server).finally(() => server.close().closeAllConnections());
}

test.each([
  '../outside',
  '..\\outside',
  'inner/../../outside',
  '%2e%2e/outside',
  '..%2Foutside',
  '%252e%252e/outside',
  join(root, 'outside'),
  pathToFileURL(join(root, 'outside')).href,
  'link',
  'up/outside',
])('a reference to %s is neither read nor served', async (stem) => {
  const models = modelsNaming(stem);
  for (const model of models) expect(await complaintsOf(model)).toMatch(/, but /);
  await serving(models, async (ask, folders) => {
    for (const [at, extension] of Object.keys(OUTSIDE).entries())
      for (const path of [stem, encodeURIComponent(stem), 'outside'])
        expect(await ask(`${folders[at]}${path}.${extension}`)).toBe(404);
  });
});

test('a link within the folder is followed, until it leads out', async () => {
  const models = modelsNaming('near');
  for (const model of models) expect(await complaintsOf(model)).toBe('');
  await serving(models, async (ask, folders) => {
    expect(await ask(`${folders[1]}near.mtl`)).toBe(OUTSIDE.mtl);
    rmSync(join(folder, 'near.mtl'));
    symlinkSync(join(root, 'outside.mtl'), join(folder, 'near.mtl'));
    expect(await ask(`${folders[1]}near.mtl`)).toBe(404);
  });
});

test('a reference to a pipe or a folder is refused at once', async () => {
  execFileSync('mkfifo', [join(folder, 'pipe.bin')]);
  for (const name of ['pipe.bin', 'inner'])
    expect(await complaintsOf(write('a.gltf', gltf.text(name)))).toMatch(/no such file/);
});

test('the server is on loopback, and gives only the app and the opened files, to its own host names', () =>
  serving([write('a.gltf', gltf.text())], async (ask, [files], server) => {
    expect(server.address().address).toBe('127.0.0.1');
    expect(await ask('/', { headers: { range: 'bytes=5-2' } })).toBe('The app');
    expect(await ask(`${files}a.gltf`, { headers: { host: 'localhost:80' } })).toBe(gltf.text());
    for (const host of ['partscope.example', 'localhost.partscope.example', '127.0.0.1.example:80'])
      for (const path of ['/', `${files}a.gltf`]) expect(await ask(path, { headers: { host } })).toBe(403);
    const others = [
      files,
      `${files}private.txt`,
      '/files/0/a.gltf',
      '/../outside.mtl',
      '/%2e%2e/outside.mtl',
      '/%',
    ];
    for (const path of others) expect(await ask(path)).toBe(404);
    expect(await ask(`${files}a.gltf`, { method: 'POST' })).toBe(405);
  }));
