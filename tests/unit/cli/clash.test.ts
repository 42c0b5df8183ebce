import { block } from '../../support/clashes';
import { folderWith, partscope } from '../../support/command';
import { dxf, line } from '../../support/dxf';
import { glbOf } from '../../support/gltf';
import { binaryStl, cube, facetsOf } from '../../support/meshes';
import { near } from '../../support/models';
import { plate, referTo, stepOf } from '../../support/step';

const run = (...args) => partscope(folder, 'clash', ...args);
async function found(...args) {
  const { status, stdout } = await run(...args, '--json');
  return [status, ...JSON.parse(stdout).map(({ a, b, kind }) => `${a} ${b} ${kind}`)];
}

const folder = folderWith(() => {
  const slab = (name, from, to) => ({ name, shape: block([from, 0, 0], [to, 1, 1]) });
  return {
    'row.glb': glbOf(
      slab('Base', 0, 1),
      slab('Shim', 1, 2),
      slab('Lid\u001b', 1.75, 3),
      slab('Sign', 3.125, 4),
    ),
    // With z up and in millimetres, it lies within the row's base only once it has been scaled and turned.
    'pin.stl': binaryStl(facetsOf(cube(100, [400, -600, 400]))),
    'lacking.step': stepOf((step) => {
      const top = step.product('Rack');
      step.place(top, step.product('Shelf', [plate(step, [40, 20, 5]).solid]));
      step.place(top, referTo(step, step.product('Door'), 'door.step'));
    }),
    'dots.glb': glbOf({ shape: { positions: [0, 0, 0, 1, 1, 1], mode: 0 } }),
    'plan.dxf': dxf({ entities: [line([0, 0], [1, 1])] }),
  };
});

test('prints every result as JSON in metres, worst first', async () => {
  const { status, stdout, stderr } = await run('row.glb', '--clearance', '130', '--json');
  expect([status, stderr]).toEqual([1, '']);
  const results = JSON.parse(stdout);
  expect(results).toMatchObject([
    { a: 'Shim', b: 'Lid\u001b', kind: 'clash', cause: 'overlap', distance: expect.closeTo(-0.25, 2) },
    { a: 'Lid\u001b', b: 'Sign', kind: 'clearance', distance: expect.closeTo(0.125, 6) },
    {
      a: 'Base',
      b: 'Shim',
      kind: 'contact',
      distance: 0,
      pathA: ['row.glb', 'Base'],
      pathB: ['row.glb', 'Shim'],
    },
  ]);
  expect(results.map(({ point }) => point[0])).toEqual(near([1.875, 3.0625, 1], 2));
});

test('prints groups as text, and only counts the contacts', async () => {
  const { stdout } = await run('row.glb', '--clearance', '130');
  expect(stdout).toMatch(/^Shim × Lid : 1 clash\n {2}Shim cuts 250 mm into Lid , at 1875, .* mm\n/);
  expect(stdout).toMatch(/\n\n1 clash, 1 narrow gap \(under 130 mm\), 1 contact\n$/);
  expect(stdout).not.toContain('Base');
});

test('passes when all are contacts, as within a tolerance', async () => {
  expect(await found('row.glb', '--tolerance', '251', '--parts', 'Shim', '--against-parts', 'Lid')).toEqual([
    0,
    'Shim Lid\u001b contact',
  ]);
});

test('places files together as the page does, and checks one against another', async () => {
  expect(await found('pin.stl', '--against', 'row.glb')).toEqual([
    1,
    expect.stringMatching(/^pin.* Base clash$/),
  ]);
});

test('does not pass a model with a part missing, unless told to', async () => {
  const [strict, lenient] = await Promise.all([
    run('lacking.step'),
    run('lacking.step', '--allow-incomplete', '--json'),
  ]);
  const stderr = expect.stringContaining('“Door” is incomplete');
  expect(strict).toMatchObject({ status: 2, stderr });
  expect(lenient).toEqual({ status: 0, stdout: '[]\n', stderr });
});

test('says so when there is only one part, which passes', async () => {
  const stderr = expect.stringContaining('Nothing was checked');
  expect(await run('pin.stl', '--json')).toEqual({ status: 0, stdout: '[]\n', stderr });
});

test.each([
  [['plan.dxf'], 'is a drawing'],
  [['dots.glb'], 'has no surfaces'],
  [['absent.glb'], 'no such file'],
  [['row.glb', '--clearance', '1,5'], 'plain number'],
  [['row.glb', '--parts', 'Bolt'], 'No part matches “Bolt”'],
])('refuses %j with the cause', async (args, cause) => {
  expect(await run(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
