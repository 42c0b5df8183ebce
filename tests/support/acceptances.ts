import { atOnce } from '../../src/model/steps';
import { accepting, reopening } from '../../src/review/clash/accepting';
import { Verdicts } from '../../src/review/clash/verdicts';
import { box, Gltf } from './gltf';

/** In metres. Studs of 0.2 stand at some x, sunk by `depth` into a plate whose top is at y = 0. A cap lies on the plate, and a bar is 0.05 above it. */
export function studdedPlate({ studs = [0, 1, 2], depth = 0.02, nameOf = (at) => `Stud ${at + 1}` } = {}) {
  const gltf = new Gltf();
  const mesh = gltf.mesh(box([0.2, 0.2, 0.2]), { name: 'Stud' });
  const children = studs.map((x, at) =>
    gltf.node({ name: nameOf(at), mesh, translation: [x, 0.1 - depth, 0] }),
  );
  gltf.node({ name: 'Studs', children });
  gltf.node({ name: 'Plate', shape: box([6, 0.5, 2]), translation: [1, -0.25, 0] });
  gltf.node({ name: '=Cap', shape: box([0.5, 0.5, 0.5]), translation: [-1, 0.25, 0] });
  gltf.node({ name: 'Bar', shape: box([0.25, 0.25, 1]), translation: [3, 0.175, 0] });
  return gltf.glb();
}

/** What a check gives for the stud at some x. */
export function studClash({ scope: { model } }, x, changes = {}) {
  const { name, position } = model.parts;
  const a = name.findIndex((each, row) => /^Stud\b/.test(each) && position[row * 3] === x);
  const [min, max] = [
    [x - 0.1, -0.02, -0.1],
    [x + 0.1, 0, 0.1],
  ];
  const points = [
    [x, -0.02, 0],
    [x, 0, 0],
  ];
  return {
    a,
    b: name.indexOf('Plate'),
    kind: 'clash',
    cause: 'overlap',
    distance: -0.02,
    points,
    box: { min, max },
    ...changes,
  };
}

function apply(review, steps) {
  review.record('judging', atOnce(steps));
  review.publish();
}

export const accept = (review, ...clashes) => apply(review, accepting(review, clashes, 'Design office'));
export const unaccept = (review, ...clashes) => apply(review, reopening(review, clashes));
export const verdictOn = (review, clash) => atOnce(Verdicts.reading(review)).of(clash);
