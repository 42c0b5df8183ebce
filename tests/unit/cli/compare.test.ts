import { folderWith, partscope } from '../../support/command';
import { dxf, line } from '../../support/dxf';
import { box, glbOf } from '../../support/gltf';
import { binaryStl, cube, facetsOf } from '../../support/meshes';
import { plate, referTo, stepOf } from '../../support/step';
import { NEWER, OLDER } from '../../support/two-revisions';

const run = (...args) => partscope(folder, 'compare', ...args);

const folder = folderWith(() => {
  const nuts = (...places) =>
    glbOf(...places.map((x) => ({ name: 'Nut\u001b', shape: box(), translation: [x, 0, 0] })));
  return {
    'a.glb': OLDER,
    'b.glb': NEWER,
    'three.glb': nuts(0, 2, 4),
    'two.glb': nuts(4, 0),
    'mm.stl': binaryStl(facetsOf(cube(25.4))),
    'inch.stl': binaryStl(facetsOf(cube(1))),
    'lacking.step': stepOf((step) => {
      const top = step.product('Rack');
      step.place(top, step.product('Shelf', [plate(step, [40, 20, 5]).solid]));
      step.place(top, referTo(step, step.product('Door'), 'door.step'));
    }),
    'plan.dxf': dxf({ entities: [line([0, 0], [1, 1])] }),
  };
});

test('lists the paths of each kind as JSON, and exits with 1', async () => {
  const { status, stdout } = await run('a.glb', 'b.glb', '--json');
  expect([status, JSON.parse(stdout)]).toEqual([
    1,
    { added: ['=Fresh'], removed: ['Gone'], moved: ['Slider'], reshaped: ['Block'], changed: ['Tag'] },
  ]);
});

test('says how far and what changed', async () => {
  const { stdout } = await run('a.glb', 'b.glb');
  expect(stdout).toMatch(/Slider: by 2000 mm\n[^]*Block: by up to 500 mm\n[^]*finish: painted → plated\n/);
  expect(stdout).toMatch(/1 added, 1 removed, 1 moved, 1 reshaped, 1 changed; 1 unchanged.\n$/);
});

test('tells parts of one name apart by their places, and prints no control characters', async () => {
  const { stdout } = await run('three.glb', 'two.glb');
  expect(stdout).toMatch(/^Removed\n {2}Nut.* \(at 2000, 0, 0 mm\)\n/);
  expect(stdout).not.toContain('\u001b');
});

test('exits with 0 for no differences, and says what it guessed or could not read', async () => {
  expect(await run('mm.stl', 'inch.stl')).toEqual({
    status: 0,
    stdout: 'No differences; 1 unchanged.\n',
    stderr: 'inch.stl is read with “in” as its unit, which fits the other file.\n',
  });
  expect((await run('lacking.step', 'mm.stl')).stderr).toMatch(/lacking\.step.*door\.step/);
});

test.each([
  ['absent.glb', /absent\.glb.*no such file/],
  ['plan.dxf', /plan\.dxf is a drawing/],
])('exits with 2 for %s', async (name, cause) => {
  expect(await run('a.glb', name, '--json')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});

test('does not pass models that are alike only as far as they could be read', async () => {
  expect(await run('lacking.step', 'lacking.step')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/“Door” is incomplete/),
  });
  expect((await run('lacking.step', 'lacking.step', '--allow-incomplete')).status).toBe(0);
});
