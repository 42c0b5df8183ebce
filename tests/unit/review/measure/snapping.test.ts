import { box, glbOf } from '../../../support/gltf';
import { bench } from '../../../support/measuring';
import { near } from '../../../support/models';
import { boredPlate } from '../../../support/step';

const SLANT = [1, -2, 3];
const block = (name, size, translation) => ({ name, shape: box(size), translation });

test('the pointer takes a vertex, a midpoint, a centre, an edge or a face, whichever is there', async () => {
  const { snap } = await bench(boredPlate(), 'plate.step');
  const found = (place, options) => snap(place, { from: SLANT, beside: [3, 2], ...options });
  expect(found([40, 0, 5])).toMatchObject({ name: 'Vertex', point: near([40, 0, 5], 9) });
  expect(found([20, 0, 5])).toMatchObject({ name: 'Midpoint', point: near([20, 0, 5], 9) });
  expect(found([20, 10, 5])).toMatchObject({ name: 'Centre', point: near([20, 10, 5], 9) });
  expect(found([8, 0, 5])).toMatchObject({
    name: 'Straight edge',
    point: [expect.closeTo(8, 0), ...near([0, 5], 9)],
  });
  expect(found([25, 10, 5]).name).toBe('Circle');
  expect(found([6, 10, 5]).name).toBe('Flat face');
  expect(found([20, 15, 2.5], { kind: 'diameter' }).name).toBe('Bore');
  expect(found([6, 10, 5], { kind: 'diameter' })).toBeNull();
  // Both rims of the bore are in line, and nothing is under the pointer.
  expect(snap([20, 10, 5])).toMatchObject({ name: 'Centre', point: near([20, 10, 5], 9) });
});

test('a corner is taken from just outside the silhouette, but not from far off', async () => {
  const { snap } = await bench(boredPlate(), 'plate.step');
  expect(snap([40, 20, 5], { beside: [5, -5] })).toMatchObject({
    name: 'Vertex',
    point: near([40, 20, 5], 9),
  });
  expect(snap([40, 20, 5], { beside: [15, -15] })).toBeNull();
});

test('the middle of a large face gives a point on that face, not a hidden vertex', async () => {
  const { snap } = await bench(
    glbOf(block('Sheet', [40, 40, 0.05], [0, 0, 0]), block('Behind', [2, 2, 2], [1, 1, -1.025])),
    'model.glb',
    1,
  );
  expect(snap([0, 0, 0])).toMatchObject({ name: 'Flat face', point: near([0, 0, 0.025]) });
  const solid = await bench(glbOf(block('Cube', [20, 20, 20], [0, 0, 0])), 'model.glb', 1);
  expect(solid.snap([-10, 10, -10], { from: SLANT }).name).toBe('Flat face');
});

test('what is hidden, ghosted or cut away is not taken, and a cap gives a plain point', async () => {
  const { snap, workspace, id } = await bench(
    glbOf(block('Base', [40, 40, 2], [0, 0, -1]), block('Top', [10, 10, 10], [0, 0, 5])),
    'model.glb',
    1,
  );
  const corner = () => snap([5, 5, 10], { beside: [-2, 2] });
  expect(corner()).toMatchObject({ name: 'Vertex', point: near([5, 5, 10]) });

  workspace.section.set({ planes: [{ point: [0, 0, 4], normal: [0, 0, 1] }], box: null });
  expect(snap([0, 0, 10])).toMatchObject({ name: 'Point', point: near([0, 0, 4]) });
  expect(corner().point[2]).toBeLessThan(4.001);
  workspace.section.set({ planes: [], box: null });

  workspace.selection.set([id('Base')]);
  workspace.xray.isOn = true;
  expect(corner()).toMatchObject({ name: 'Flat face', point: near([4.8, 4.8, 0]) });
  workspace.xray.isOn = false;
  workspace.visibility.hide([id('Top')]);
  expect(corner().name).toBe('Flat face');
});
