import { inverse, transformPoint } from '../../../src/geometry/affine';
import { boxAround } from '../../../src/geometry/box';
import { pointAlong } from '../../../src/geometry/ray';
import { boxRegion } from '../../../src/geometry/region';
import { add, dot, normalize, subtract } from '../../../src/geometry/vec3';
import { crossing } from '../../../src/model/spatial/box-selection';
import { displacementOf, placementOf } from '../../../src/model/model';
import { castRay } from '../../../src/model/spatial/raycast';
import { partsNear } from '../../../src/model/spatial/region-queries';
import { atOnce } from '../../../src/model/steps';
import { ownerOf } from '../../../src/model/tree';
import { spreadOf } from '../../../src/review/section/spread';
import { box, glbOf, Gltf, quad } from '../../support/gltf';
import { idOf, namesOf, near, workspaceOf } from '../../support/models';
import { seededRandom } from '../../support/random';
import { boredCube } from '../../support/solids';

const FRONT_HALF_OFF = { planes: [{ point: [0, 0, 0], normal: [0, 0, 1] }], box: null };
const down = (x, y) => ({ origin: [x, y, 10], direction: [0, 0, -1] });

async function cut(glb, section = FRONT_HALF_OFF) {
  const workspace = await workspaceOf(glb);
  workspace.section.set(section);
  return workspace;
}

/** Each hit as its part's name, its z, and whether it is on a cap. */
const seen = ({ index, model }, ray) =>
  castRay(index, ray).map(({ part, point, face }) => [
    model.parts.name[ownerOf(model, part)],
    +point[2].toFixed(9) + 0,
    face === null ? 'cap' : 'face',
  ]);

test('another model does not open ghosted', async () => {
  const workspace = await workspaceOf(glbOf({ shape: box() }));
  workspace.xray.isOn = true;
  workspace.replace(workspace.files);
  expect(workspace.xray.isOn).toBe(false);
});

describe('a ray into a section', () => {
  test('meets the cap of a bored cube, and goes on through its bore', async () => {
    const workspace = await cut(glbOf({ name: 'Bored', shape: boredCube() }));
    expect(castRay(workspace.index, down(0.75, 0.1))[0]).toMatchObject({
      point: near([0.75, 0.1, 0]),
      normal: near([0, 0, 1]),
      face: null,
    });
    expect(seen(workspace, down(0.1, 0.2))).toEqual([]);
  });

  test('finds the cap where it leaves through an edge that two triangles share', async () => {
    const workspace = await cut(glbOf({ name: 'Cube', shape: box() }));
    for (const ray of [down(0, 0), down(0.25, 0.25), down(0.25, -0.25)])
      expect(seen(workspace, ray)[0]).toEqual(['Cube', 0, 'cap']);
  });

  test('meets the cap of a box within a box first, and no cap of an open mesh or a hidden solid', async () => {
    const workspace = await cut(
      glbOf(
        { name: 'Outer', shape: box([3, 3, 3]) },
        { name: 'Inner', shape: box(), scale: [-1, 1, 1] },
        { name: 'Sheet', shape: quad(2, 2), rotation: [0, 0.2, 0, 1] },
      ),
    );
    const caps = () => seen(workspace, down(0.2, 0.1)).filter((hit) => hit[2] === 'cap');
    expect(caps().map(([name]) => name)).toEqual(['Inner', 'Outer']);
    workspace.visibility.hide([idOf(workspace.model, 'Inner')]);
    expect(caps().map(([name]) => name)).toEqual(['Outer']);
  });

  test('caps a part whose helper meshes are closed only together', async () => {
    const gltf = new Gltf();
    const { positions, indices } = box();
    const pieces = [indices.slice(0, 24), indices.slice(24)].map((some) =>
      gltf.node({ shape: { positions, indices: some } }),
    );
    gltf.node({ name: 'Joined', children: pieces });
    const workspace = await cut(gltf.glb());
    expect(workspace.model.parts.joinedSolids.size).toBe(1);
    expect(seen(workspace, down(0.2, 0.1))).toEqual([
      ['Joined', 0, 'cap'],
      ['Joined', -0.5, 'face'],
    ]);
  });

  test('sees no cap from the side that is kept', async () => {
    const workspace = await cut(glbOf({ name: 'Cube', shape: box() }));
    expect(seen(workspace, { origin: [0.2, 0.1, -10], direction: [0, 0, 1] })).toEqual([
      ['Cube', -0.5, 'face'],
    ]);
  });
});

test.each([1, 2, 3])(
  'rays agree with a scan of cut, exploded, turned and mirrored boxes (seed %i)',
  async (seed) => {
    const random = seededRandom(seed);
    const gltf = new Gltf();
    const mesh = gltf.mesh(box());
    const part = () =>
      gltf.node({
        name: 'Box',
        mesh,
        translation: random.vector(2),
        rotation: [...random.vector(1), 0.5],
        scale: random.vector(3),
      });
    for (let group = 0; group < 4; group++)
      gltf.node({ name: 'Group', children: Array.from({ length: 6 }, part) });
    const planes = [0, 1].map(() => ({ point: random.vector(0.5), normal: normalize(random.vector(1)) }));
    const frame = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, seed === 2 ? -1 : 1, 0];
    const workspace = await cut(gltf.glb(), { planes, box: { box: boxAround([0, 0, 0], 3), frame } });
    const { model } = workspace;
    const spread = spreadOf(model, 2);
    const isKept = (point) =>
      point.every((value) => Math.abs(value) <= 3) &&
      planes.every((plane) => dot(subtract(point, plane.point), plane.normal) <= 0);

    let caps = 0;
    for (const amount of [0, 0.05, 0.2]) {
      workspace.explode.set(spread, amount);
      const toUnitCubes = workspace
        .shownMeshes()
        .map((id) => [id, inverse(placementOf(model, id)), displacementOf(workspace.drawn, id)]);
      /** The parts whose kept material is at a point. */
      const filling = (point) =>
        toUnitCubes
          .filter(
            ([, toUnit, offset]) =>
              isKept(point) &&
              transformPoint(toUnit, subtract(point, offset)).every((value) => Math.abs(value) < 0.5),
          )
          .map(([id]) => id);
      for (let trial = 0; trial < 25; trial++) {
        const origin = add(
          random.vector(4),
          planes[0].normal.map((value) => value * 12),
        );
        const ray = { origin, direction: normalize(subtract(random.vector(2), origin)) };
        const entries = castRay(workspace.index, ray).filter(({ normal }) => dot(normal, ray.direction) < 0);
        for (const { part, distance } of entries) {
          expect(filling(pointAlong(ray, distance - 1e-7))).not.toContain(part);
          expect(filling(pointAlong(ray, distance + 1e-7))).toContain(part);
        }
        const passed = Array.from({ length: 60 }, (_, step) =>
          filling(pointAlong(ray, 6 + step * 0.2)),
        ).flat();
        expect(entries.map(({ part }) => part)).toEqual(expect.arrayContaining([...new Set(passed)]));
        caps += entries.filter(({ face }) => face === null).length;
      }
    }
    expect(caps).toBeGreaterThan(10);
  },
);

test('a box selection and a search by distance find parts where they are drawn, and none that is cut away', async () => {
  const workspace = await workspaceOf(
    glbOf({ name: 'Large', shape: box([2, 3, 4]) }, { name: 'Small', shape: box([0.2, 0.3, 0.4]) }),
  );
  const { model } = workspace;
  const found = (point) =>
    [
      partsNear(workspace.index, point, 0.3),
      atOnce(crossing(workspace.index, boxRegion(boxAround(point, 0.3)))),
    ].map((ids) => namesOf(model, ids));
  workspace.explode.set(spreadOf(model, 1), 1);
  const drawnAt = displacementOf(workspace.drawn, idOf(model, 'Small'));
  expect(found([0, 0, 0])).toEqual([[], []]);
  expect(found(drawnAt)).toEqual([['Small'], ['Small']]);
  workspace.section.set({ planes: [{ point: [0, 0, 0], normal: drawnAt }], box: null });
  expect(found(drawnAt)).toEqual([[], []]);
});

test('ghosts let a ray through to the selection, unless nothing is selected', async () => {
  const gltf = new Gltf();
  gltf.node({ name: 'Lid', shape: box(), translation: [0, 0, 2] });
  gltf.node({ name: 'Works', children: [gltf.node({ name: 'Gear', shape: box() })] });
  const workspace = await workspaceOf(gltf.glb());
  const first = () => seen(workspace, down(0.2, 0.1))[0][0];
  workspace.xray.isOn = true;
  expect(first()).toBe('Lid');
  workspace.selection.set([idOf(workspace.model, 'Works')]);
  expect(first()).toBe('Gear');
  workspace.xray.isOn = false;
  expect(first()).toBe('Lid');
  expect(() => (workspace.xray.isOn = 'yes')).toThrow(TypeError);
});
