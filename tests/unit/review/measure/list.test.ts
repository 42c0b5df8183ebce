import { asRead } from '../../../../src/model/files/open-files';
import { textOf } from '../../../../src/review/measure/describe';
import { pickFor } from '../../../../src/review/measure/requests';
import { Taking } from '../../../../src/review/measure/taking';
import { box, glbOf } from '../../../support/gltf';
import { bench } from '../../../support/measuring';
import { binaryStl, cube, facetsOf } from '../../../support/meshes';
import { near, read } from '../../../support/models';
import { plate, stepOf } from '../../../support/step';

const textsOf = ({ workspace, measurements }, unit = 'mm') =>
  measurements.all.map((each) => textOf(workspace, each, unit));
const bored = (radius) =>
  bench(
    stepOf((step) => step.product('Plate', [plate(step, [40, 20, 5], [{ x: 20, y: 10, radius }]).solid])),
    'plate.step',
  );

test('an exploded model keeps its numbers, and its labels go with the parts', async () => {
  const open = await bench(
    glbOf({ name: 'A', shape: box() }, { name: 'B', shape: box(), translation: [3, 0, 0] }),
    'model.glb',
    1,
  );
  const { workspace, measurements, snap, id } = open;
  const { count, bounds } = workspace.model.parts;
  const spread = { offsets: new Float32Array(count * 3), bounds: bounds.slice() };
  spread.offsets[id('B') * 3] = 4;
  for (const at of [0, 3]) spread.bounds[id('B') * 6 + at] += 4;
  workspace.explode.set(spread, 1);

  measurements.add('distance', [
    snap([0.5, 0.5, 0.5], { zoom: 100 }).pick,
    snap([6.5, 0.5, 0.5], { zoom: 100 }).pick,
  ]);
  expect(textsOf(open, 'm')).toMatchObject([
    { text: '2.0000 m (mesh)', subject: 'A to B', label: near([3.5, 0.5, 0.5]) },
  ]);
  workspace.explode.set(null, 0);
  expect(textsOf(open, 'm')).toMatchObject([{ text: '2.0000 m (mesh)', label: near([1.5, 0.5, 0.5]) }]);
});

test('a measurement follows a change of its file’s unit and up axis, and goes with its model', async () => {
  const open = await bench(binaryStl(facetsOf(cube(2))), 'cube.stl');
  const { workspace, take, at, measurements } = open;
  take('length', at('edge', [0, 0, 1]));
  const [file] = workspace.files;
  workspace.alterFile(file, { source: file.source, unit: 'in', upAxis: file.upAxis === 'y' ? 'z' : 'y' });
  expect(textsOf(open)).toMatchObject([{ text: '50.800 mm (mesh)', label: near([0, 0, 0.0254]) }]);
  workspace.replace([asRead(await read(binaryStl(facetsOf(cube(3))), {}, 'other.stl'))]);
  expect(measurements.stored).toEqual([]);
});

test('restored on a revision, what is unchanged is measured again, and the rest is kept and marked', async () => {
  const { take, at, measurements } = await bored(5);
  take('length', at('edge', [9, 0, 5]));
  take('diameter', at('edge', [25, 10, 5]));
  take('thickness', at('face', [3, 3, 5]));
  const stored = JSON.parse(JSON.stringify(measurements.stored));
  stored[2].anchors[0].part = -1;

  const revised = await bored(6);
  revised.measurements.restore(stored);
  expect(textsOf(revised)).toMatchObject([
    { text: '40.000 mm', problem: null },
    { text: '⌀10.000 mm', problem: 'What was measured has changed.', label: null },
    { text: '5.000 mm', problem: 'Its part has gone.', label: null },
  ]);
  for (const wrong of [null, [null], [{ ...stored[0], kind: 'weight' }], [stored[0], stored[0]]])
    expect(() => revised.measurements.restore(wrong)).toThrow(TypeError);
  expect(revised.measurements.stored).toHaveLength(3);
});

test('the first pick outlasts a miss, a double-click and a refusal, and Esc takes it back', async () => {
  const { workspace, measurements, at } = await bored(5);
  const taking = new Taking(workspace, measurements);
  const [top, alsoTop, bottom] = [
    [3, 3, 5],
    [35, 3, 5],
    [3, 3, 0],
  ].map((place) => pickFor(workspace.model, at('face', place)));
  taking.restart('gap');
  for (const pick of [top, null, top, alsoTop]) taking.click(pick);
  expect([taking.picks, taking.refusal]).toEqual([[top], 'Both points are on the same face.']);
  taking.click(bottom);
  expect([taking.picks, taking.refusal, measurements.all[0].value]).toEqual([
    [],
    null,
    expect.closeTo(0.005, 12),
  ]);
  taking.click(top);
  expect([taking.stepBack(), taking.stepBack()]).toEqual([true, false]);
});
