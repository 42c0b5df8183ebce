import { spawnSync } from 'node:child_process';
import { COMMAND, folderWith } from '../../support/command';
import { dxf, line } from '../../support/dxf';
import { box, Gltf } from '../../support/gltf';

const run = (...args) =>
  spawnSync(process.execPath, [COMMAND, 'bom', ...args], {
    cwd: folder,
    encoding: 'utf8',
  });

const folder = folderWith(() => {
  const gltf = new Gltf();
  const mesh = gltf.mesh({ ...box([0.5, 0.25, 1]), material: gltf.material({ name: 'Oak' }) });
  const legs = ['Leg:1', 'Leg:2'].map((name) => gltf.node({ name, mesh }));
  gltf.node({
    name: 'Bench',
    children: [...legs, gltf.node({ name: 'Top\u001b', shape: box([2, 1, 0.5]) })],
  });
  return { 'bench.glb': gltf.glb(), 'plan.dxf': dxf({ entities: [line([0, 0], [1, 1])] }) };
});

test('prints JSON of one copy in SI units, with null for an unknown mass', () => {
  const { status, stdout, stderr } = run('bench.glb', '--json', '--density', 'Oak=0,8 g/cm3');
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toMatchObject([
    { name: 'Leg', quantity: 2, volume: 0.125, mass: 100 },
    { name: 'Top\u001b', quantity: 1, volume: 1, mass: null },
  ]);
});

test('prints a table that says what its total leaves out', () => {
  const { stdout } = run('bench.glb', '--indented', '--item-density', 'Leg=800');
  expect(stdout).toMatch(
    /Mass \(kg\).*\n1 +Bench .* ≥ 200 .*\n1\.1 +Leg +2 +2 +Oak +100 +200 .*\n1\.2 +Top .* unknown/,
  );
  expect(stdout).toContain('Mass    ≥ 200 kg\nLeaves out 1 part of unknown density.');
  expect(stdout).not.toContain('\u001b');
});

test('prints CSV, sorted', () => {
  const { stdout } = run('bench.glb', '--csv', '--density', '10', '--sort', 'mass', '--descending');
  expect(stdout).toMatch(
    /^number,level,name,quantity,.*\r\n2,0,"Top ",.*\r\n1,0,Leg,2,,,Oak,false,0.125,1.25,.*\r\n$/,
  );
});

test.each([
  [['bench.glb', '--density', 'Ash=700'], 'no material named “Ash”. It has “Oak”.'],
  [['bench.glb', '--density', '7,850'], 'two ways'],
  [['plan.dxf'], 'is a drawing'],
])('refuses %j with the cause', (args, cause) => {
  expect(run(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
