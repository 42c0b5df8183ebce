import { Densities } from '../../../../src/review/bom/densities';
import { Link } from '../../../../src/review/findings/links/link';
import {
  DENSITIES,
  densitiesOf,
  rowsOf as settingsOf,
} from '../../../../src/review/findings/links/densities';
import { massOf, rowsOf } from '../../../support/bom';
import { box, glbOf } from '../../../support/gltf';
import { read } from '../../../support/models';
import { importInto, reviewOf, wall } from '../../../support/reviews';

const frame = () =>
  read(glbOf({ name: 'Bracket', shape: box() }, { name: 'Rod', shape: box() }), {}, 'frame.glb');
const mount = () =>
  read(glbOf({ name: 'Bracket', shape: box([1, 1, 2]), extras: { density: 4400 } }), {}, 'mount.glb');

function open(files, earlier = null) {
  const review = reviewOf(files, earlier);
  const { model } = review.scope;
  const densities = new Densities(() => model);
  const tool = {
    changed: densities.changed,
    snapshot: () => settingsOf(densities.snapshot()),
    restore: (rows) => densities.restore(densitiesOf(rows)),
  };
  new Link(review, tool, DENSITIES, () => true);
  review.publish();
  const listed = () => rowsOf(model, densities.snapshot()).map(({ density }) => density);
  return { review, densities, listed, mass: () => massOf(model, densities.snapshot()).mass };
}

test('densities stay with their file when others are opened beside it', async () => {
  const alone = open(await frame());
  alone.densities.setItem('Bracket', 2700);
  alone.densities.setRest(7850);
  const all = open([await wall(), await mount(), await frame()], alone.review);
  expect(all.listed()).toEqual([null, 4400, 2700, 7850]);
  expect(all.mass()).toBeCloseTo(2 * 4400 + 2700 + 7850, 6);
});

test('what is set with two files open holds for each alone, and is then changed for that one only', async () => {
  const both = open([await mount(), await frame()]);
  both.densities.setItem('Bracket #2', 2700);
  both.densities.setRest(1000);
  expect(open(await mount(), both.review).listed()).toEqual([4400]);
  const alone = open(await frame(), both.review);
  expect(alone.listed()).toEqual([2700, 1000]);
  alone.densities.setRest(500);
  const { defaults } = open([await mount(), await frame()], alone.review).densities.snapshot();
  expect(Object.fromEntries(defaults.map(({ file, density }) => [file, density]))).toEqual({
    0: 1000,
    1: 500,
  });
});

test('an imported density does not pass from a file that is not open to one that is', async () => {
  const theirs = open([await frame(), await wall()]);
  theirs.densities.setRest(2400, 1);
  const mine = open(await frame());
  await importInto(mine.review, theirs.review.toText());
  expect(mine.listed()).toEqual([null, null]);
});
