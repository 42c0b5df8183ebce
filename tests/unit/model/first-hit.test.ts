import { normalize, subtract } from '../../../src/geometry/vec3';
import { firstHit } from '../../../src/model/spatial/first-hit';
import { castRay } from '../../../src/model/spatial/raycast';
import { crowd } from '../../support/crowd';
import { box, glbOf } from '../../support/gltf';
import { idOf, workspaceOf } from '../../support/models';
import { seededRandom } from '../../support/random';

test.each([1, 2])('the first hit is the first of all hits, cut, hidden or not (seed %i)', async (seed) => {
  const [workspace, random] = [await workspaceOf(crowd(120, seed)), seededRandom(seed)];
  let hits = 0;
  for (let trial = 0; trial < 600; trial++) {
    if (trial === 200)
      workspace.section.set({ planes: [{ point: [0, 0, 0], normal: random.vector(1) }], box: null });
    if (trial === 400) workspace.visibility.hide([idOf(workspace.model, 'Left')]);
    const origin = random.vector(4);
    const ray = {
      origin,
      direction: trial % 10 === 0 ? [0, 0, -1] : normalize(subtract(random.vector(1), origin)),
    };
    const expected = castRay(workspace.index, ray)[0] ?? null;
    expect(firstHit(workspace.index, ray)).toEqual(expected);
    hits += Number(expected !== null);
  }
  expect(hits).toBeGreaterThan(150);
});

test('of coincident faces the smaller part is first, and a part that is scaled flat is still met', async () => {
  const workspace = await workspaceOf(
    glbOf(
      { name: 'Floor', shape: box([4, 4, 1]) },
      { name: 'Inlay', shape: box([1, 1, 1]) },
      { name: 'Film', shape: box(), translation: [1.2, 0, 2], scale: [1, 1, 0] },
    ),
  );
  const nameAt = (x) =>
    workspace.model.parts.name[
      firstHit(workspace.index, { origin: [x, 0.1, 9], direction: [0, 0, -1] }).part
    ];
  expect([0.2, 1.3, -1].map(nameAt)).toEqual(['Inlay', 'Film', 'Floor']);
});
