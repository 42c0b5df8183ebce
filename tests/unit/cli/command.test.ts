import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND } from '../../support/command';
import { dxf, line, record } from '../../support/dxf';
import { box, Gltf } from '../../support/gltf';

// These run the built command, as a user would.
const root = mkdtempSync(join(tmpdir(), 'partscope-'));
const folder = join(root, 'models');
const run = (...args) => spawnSync(process.execPath, [COMMAND, ...args], { cwd: folder, encoding: 'utf8' });

const gltf = new Gltf();
gltf.node({ name: 'block', shape: box([0.1, 0.2, 0.3]) });

beforeAll(() => {
  mkdirSync(join(folder, 'Data'), { recursive: true });
  writeFileSync(join(folder, 'a #1.gltf'), gltf.text('data/A%20B.bin'));
  writeFileSync(join(folder, 'Data', 'a b.bin'), gltf.bin);
  writeFileSync(join(folder, 'private.txt'), 'not for the page');
  writeFileSync(join(root, 'outside.bin'), gltf.bin);
});
afterAll(() => rmSync(root, { recursive: true }));

describe('partscope info', () => {
  test('prints JSON and nothing else', () => {
    const { status, stdout, stderr } = run('info', 'a #1.gltf', '--json');
    expect([status, stderr]).toEqual([0, '']);
    expect(JSON.parse(stdout)).toEqual({
      unit: 'metre',
      occurrences: 1,
      definitions: 1,
      triangles: 12,
      bounds: { min: [-0.05, -0.1, -0.15].map(Math.fround), max: [0.05, 0.1, 0.15].map(Math.fround) },
      area: expect.closeTo(0.22, 6),
      volume: expect.closeTo(0.006, 8),
      warnings: [],
    });
  });

  test('exits with 2, not as if it had findings, when its output cannot be written', () => {
    const readOnly = openSync(join(folder, 'private.txt'), 'r');
    const { status, stderr } = spawnSync(process.execPath, [COMMAND, 'info', 'a #1.gltf'], {
      cwd: folder,
      encoding: 'utf8',
      stdio: ['ignore', readOnly, 'pipe'],
    });
    closeSync(readOnly);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^Cannot write the output\. .*\n$/)]);
  });

  test('prints a unit on every figure for people', () => {
    expect(run('info', 'a #1.gltf').stdout).toMatch(
      /Size +100 × 200 × 300 mm\n[^]*Area +220000 mm²\nVolume +6000000 mm³/,
    );
  });

  test('counts and measures a drawing', () => {
    const entities = [line([1, 2], [3_220_000.125, 9], { 8: 'Walls' }), record('3DSOLID')];
    writeFileSync(
      join(folder, 'PLAN.DXF'),
      dxf({ header: { $INSUNITS: { 70: 6 } }, tables: [record('LAYER', { 2: 'Walls' })], entities }),
    );
    expect(JSON.parse(run('info', 'PLAN.DXF', '--json').stdout)).toEqual({
      unit: 'metre',
      entities: 2,
      entityCounts: { LINE: 1, '3DSOLID': 1 },
      layers: ['Walls'],
      layouts: ['Model'],
      extents: { min: [1, 2], max: [3_220_000.125, 9] },
      warnings: [expect.stringContaining('3DSOLID')],
    });
    expect(run('info', 'PLAN.DXF').stdout).toMatch(/To +3220000.125, 9\n/);
  });
});

test('no command follows a reference out of the model’s folder', () => {
  writeFileSync(join(folder, 'escape.gltf'), gltf.text('../outside.bin'));
  for (const args of [['info'], ['bom'], ['clash'], ['compare', 'a #1.gltf']])
    expect(run(...args, 'escape.gltf')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/outside the model’s folder/),
    });
});

test.each([
  [['info', 'absent.glb'], /Cannot open absent\.glb\. There is no such file/],
  [['absent.glb', '--no-open'], /Cannot open absent\.glb/],
  [['info'], /missing required argument/],
  [['--port', 'x'], /whole number/],
])('partscope %j exits with 2 and the cause', (args, cause) => {
  expect(run(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});

describe('partscope FILE', () => {
  let child, page, model;
  beforeAll(async () => {
    child = spawn(process.execPath, [COMMAND, 'a #1.gltf', '--no-open', '--port', '0'], { cwd: folder });
    page = new URL(String(await once(child.stdout, 'data')).trim());
    model = new URL(page.searchParams.get('src'), page);
  });
  afterAll(() => child.kill());

  test('serves the app, the file and what it refers to, on loopback', async () => {
    expect(page.hostname).toBe('127.0.0.1');
    expect(await (await fetch(page)).text()).toContain('<part-scope');
    expect((await (await fetch(model)).json()).nodes[0].name).toBe('block');
    expect(
      Buffer.from(await (await fetch(new URL('data/A%20B.bin', model))).arrayBuffer()).equals(gltf.bin),
    ).toBe(true);
  });

  test('says so when its port is taken', () => {
    expect(run('--no-open', '--port', page.port)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/is in use/),
    });
  });
});
