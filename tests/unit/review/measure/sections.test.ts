import { showsInModel } from '../../../../src/review/measure/describe';
import { bench, metres } from '../../../support/measuring';
import { near } from '../../../support/models';
import { boredPlate } from '../../../support/step';

const FRONT = { from: [0, -1, 0], zoom: 20 };

/** The plate of 40 × 20 × 5, with a bore of 10 in its middle, and all before `y` cut away. */
async function cutPlate(y, ...more) {
  const plate = await bench(boredPlate(), 'plate.step');
  const cut = (at) =>
    plate.workspace.section.set({
      planes: [{ point: metres([0, at, 0]), normal: [0, -1, 0] }, ...more],
      box: null,
    });
  cut(y);
  const measure = (kind, ...places) => {
    const picks = places.map((place) => plate.snap(place, { ...FRONT, kind }).pick);
    return plate.measurements.add(kind, picks);
  };
  return { ...plate, cut, measure };
}

const exactly = (millimetres) => ({ value: expect.closeTo(millimetres / 1000, 8), isExact: true });

test('the corners and sides of a cut are snapped to, and give its true sizes', async () => {
  const { snap, measure } = await cutPlate(3);
  expect(snap([0.2, 3, 4.8], FRONT)).toMatchObject({ name: 'Corner of the cut', point: near([0, 3, 5]) });
  expect(measure('distance', [0.2, 3, 4.8], [39.8, 3, 0.1]).reading).toMatchObject(
    exactly(Math.hypot(40, 5)),
  );
  expect(snap([8, 3, 4.8], FRONT)).toMatchObject({ name: 'Outline of the cut', point: near([8, 3, 5]) });
  expect(measure('distance', [8, 3, 4.8], [8, 3, 0.2]).reading).toMatchObject(exactly(5));
  expect(measure('gap', [8, 3, 4.8], [12, 3, 0.2]).reading).toMatchObject(exactly(5));
  expect(snap([8, 3, 2.5], FRONT).name).toBe('Point');
});

test('a corner on a curved edge is tagged as from the mesh, and two cuts make a corner', async () => {
  const { snap } = await cutPlate(7, { point: metres([33, 0, 0]), normal: [1, 0, 0] });
  expect(snap([15.9, 7, 4.9], FRONT).pick.target).toMatchObject({ onCut: 'vertex', isExact: false });
  expect(snap([32.8, 7, 4.8], FRONT)).toMatchObject({ name: 'Corner of the cut', point: near([33, 7, 5]) });
});

test('a click on a cap gives the wall across it', async () => {
  const { measure } = await cutPlate(10);
  expect(measure('thickness', [7, 10, 2]).reading).toMatchObject(exactly(5));
  expect(measure('thickness', [1, 10, 2.5]).reading).toMatchObject(exactly(15));
});

test('a measurement is hidden while what it was taken from is cut away', async () => {
  const { measure, cut, workspace } = await cutPlate(3);
  const measured = measure('distance', [8, 3, 4.8], [8, 3, 0.2]);
  const showsAt = (y) => (cut(y), showsInModel(workspace, measured));
  expect([3, 4, 2].map(showsAt)).toEqual([true, false, true]);
});
