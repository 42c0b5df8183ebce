import { multiply, translation } from '../../../../src/geometry/affine';
import { length, normalize } from '../../../../src/geometry/vec3';
import { findProperty } from '../../../../src/model/properties';
import { SMALLEST_CHANGE } from '../../../../src/review/compare/shape/tolerance';
import { cylinder, prism } from '../../../support/meshes';
import { seededRandom } from '../../../support/random';
import {
  assemblyOf,
  compareFiles,
  NO_CHANGE,
  pose,
  reordered,
  transformed,
} from '../../../support/revisions';

const GROUPS = ['Frame', 'Drive', 'Guard'];
const NUMBERINGS = [
  (n) => `:${n}`,
  (n) => `<${n}>`,
  (n) => `_${n}`,
  (n) => `${n}`.padStart(3, '0'),
  (n) => ` (${n})`,
];
const EDITS = [
  'add',
  'remove',
  'slide',
  'turn',
  'stretch',
  'mirror',
  'stretch and slide',
  'rename',
  'regroup',
  'paint',
  'restate',
];

/** A wedge with no symmetry at all. */
function wedge(random) {
  const size = () => random.between(0.03, 0.08);
  const { vertices, faces } = prism(
    [
      [0, 0],
      [size() + 0.05, 0],
      [size(), size()],
      [0, 0.02],
    ],
    size(),
  );
  return {
    vertices: vertices.map(([x, y, z]) => [x, y, z * (1 + 4 * x + 7 * y)]),
    faces: faces.flatMap((face) => [face.slice(0, 3), [face[0], face[2], face[3]]]),
  };
}

/** A machine, the same after some edits, and which parts those were made to. A part's `mark` says which it is. */
function plant(seed) {
  const random = seededRandom(seed);
  const pick = (list) => list[Math.floor(random.next() * list.length)];
  const poseAt = (cell) =>
    pose([cell % 8, Math.floor(cell / 8), 0], normalize(random.vector(1)), random.between(0, 6));
  const kinds = ['bracket', 'clamp', 'shoe', 'lever'].map((stem) => ({ stem, shape: wedge(random) }));
  const pin = (sides) => cylinder(sides, 0.01, 0.08);
  const old = Array.from({ length: 48 }, (_, at) => ({
    ...(at % 3 === 0 ? { stem: 'pin', shape: pin(16) } : pick(kinds)),
    group: GROUPS[at >> 4],
    pose: poseAt(at),
    mark: at,
    mass: '1.5 kg',
  }));
  const next = old.map((part) => ({
    ...part,
    mass: '1500 g',
    shape: part.stem === 'pin' ? pin(28) : part.shape,
  }));
  const expected = { added: [], removed: [], moved: [], reshaped: [], changed: [] };
  const slides = new Map();
  const free = next.filter(({ stem }) => stem !== 'pin');
  for (const edit of EDITS) {
    const [part] = free.splice(Math.floor(random.next() * free.length), 1);
    const note = (kind) => expected[kind].push(part.mark);
    if (edit === 'add') {
      next.push({ ...part, stem: 'plug', pose: poseAt(60), mark: 60 });
      expected.added.push(60);
    }
    if (edit === 'remove') next.splice(next.indexOf(part), 1);
    if (edit.includes('slide')) {
      slides.set(
        part.mark,
        normalize(random.vector(1)).map((value) => value * random.between(0.0005, 0.02)),
      );
      part.pose = multiply(translation(slides.get(part.mark)), part.pose);
    }
    if (edit === 'turn')
      part.pose = multiply(part.pose, pose([0, 0, 0], [0, 0, 1], random.between(0.01, 0.3)));
    if (edit.includes('stretch'))
      part.shape = {
        ...part.shape,
        vertices: part.shape.vertices.map(([x, y, z], at) => [x, y, at === 6 ? z + 0.001 : z]),
      };
    if (edit === 'mirror') part.shape = transformed(part.shape, [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0.06]);
    if (edit === 'rename') part.stem = 'keeper';
    if (edit === 'regroup') part.group = GROUPS[(GROUPS.indexOf(part.group) + 1) % 3];
    if (edit === 'paint') part.color = [1, 0, 0];
    if (edit === 'restate') part.mass = '1501 g';
    if (edit === 'remove') note('removed');
    if (/slide|turn/.test(edit)) note('moved');
    if (/stretch|mirror/.test(edit)) note('reshaped');
    if (/^re[^m]|paint/.test(edit)) note('changed');
  }
  const shuffled = (parts) =>
    parts
      .map((part) => [random.next(), part])
      .sort(([a], [b]) => a - b)
      .map(([, part]) => part);
  // The mark goes by the name of an exporter's id, which a comparison ignores.
  const written = (parts, number = pick(NUMBERINGS)) =>
    parts.map((part, at) => ({
      ...part,
      name: part.stem + number(at + 1),
      extras: { id: part.mark, mass: part.mass },
    }));
  for (const marks of Object.values(expected)) marks.sort();
  return {
    old: written(old),
    next: written(shuffled(next)),
    again: written(shuffled(old)),
    expected,
    slides,
  };
}

const markOf = (model, row) => Number(findProperty(model.parts.properties[row], (name) => name === 'id'));
const otherOrigin = (part) => ({
  ...part,
  shape: reordered(transformed(part.shape, pose([0.3, 0, 0.1], [0, 1, 0], 1))),
  pose: multiply(part.pose, multiply(pose([0, 0, 0], [0, 1, 0], -1), translation([-0.3, 0, -0.1]))),
});
const EXPORTS = [
  ['in millimetres', (parts) => assemblyOf(parts, { unit: 0.001, root: 'Machine v2' })],
  ['in inches, with other diagonals', (parts) => assemblyOf(parts, { unit: 0.0254, fanStart: 1 })],
  ['with baked placements', (parts) => assemblyOf(parts, { isBaked: true })],
  ['with other origins and orders of vertices', (parts) => assemblyOf(parts.map(otherOrigin))],
];

describe.each(EXPORTS)('shuffled, renumbered and %s', (_, write) => {
  test.each([1, 2, 8, 19])('finds the planted edits and nothing else (seed %i)', async (seed) => {
    const { old, next, again, expected, slides } = plant(seed);
    expect((await compareFiles(assemblyOf(old), write(again))).names).toEqual(NO_CHANGE);
    const marks = new Map();
    const { names, changes } = await compareFiles(assemblyOf(old), write(next), 'glb', (model, row) => {
      marks.set(row, markOf(model, row));
      return marks.get(row);
    });
    expect(names).toEqual(expected);
    for (const { after, motion } of changes.filter(({ after }) => slides.has(marks.get(after)))) {
      expect(Math.abs(motion.distance - length(slides.get(marks.get(after))))).toBeLessThan(SMALLEST_CHANGE);
      expect(motion.turn).toBe(0);
    }
  });
});
