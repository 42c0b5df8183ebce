import { transformPoint } from '../../../src/geometry/affine';
import { closestToPoint } from '../../../src/geometry/closest-point';
import { crossTriangle } from '../../../src/geometry/ray';
import { boxRegion, touchesElement } from '../../../src/geometry/region';
import { add, distance, dot, normalize, subtract, vec3At } from '../../../src/geometry/vec3';
import { definitionOf, placementOf } from '../../../src/model/model';
import { castRay } from '../../../src/model/spatial/raycast';
import { crossing, enclosing } from '../../../src/model/spatial/box-selection';
import { partsNear } from '../../../src/model/spatial/region-queries';
import { atOnce } from '../../../src/model/steps';
import { box, glbOf, Gltf, sphere } from '../../support/gltf';
import { namesOf, near, workspaceOf } from '../../support/models';
import { seededRandom } from '../../support/random';

const sorted = (ids) => [...new Set(ids)].sort((a, b) => a - b);

describe.each([
  [1, [0, 0, 0]],
  [2, [6e6, -2e6, 300]],
])('among turned, stretched and mirrored parts (seed %i, about %j)', (seed, middle) => {
  const random = seededRandom(seed);
  const somewhere = (reach) => add(middle, random.vector(reach));
  let index, parts;

  beforeAll(async () => {
    const gltf = new Gltf();
    const meshes = [gltf.mesh(box()), gltf.mesh(sphere(0.6, 5))];
    for (let part = 0; part < 60; part++) {
      const scale = random.vector(2).with(2, part % 10 === 0 ? 0 : 1);
      gltf.node({
        mesh: meshes[part % 2],
        translation: somewhere(4),
        rotation: [...random.vector(1), 0.5],
        scale,
      });
    }
    const workspace = await workspaceOf(gltf.glb());
    workspace.visibility.hide([3, 4]);
    ({ index } = workspace);
    parts = workspace.shownMeshes().map((id) => {
      const { positions, triangles } = definitionOf(workspace.model, id).mesh;
      const corners = [...triangles].map((vertex) =>
        transformPoint(placementOf(workspace.model, id), vec3At(positions, vertex * 3)),
      );
      return {
        id,
        corners,
        triangles: Array.from({ length: corners.length / 3 }, (_, at) => corners.slice(at * 3, at * 3 + 3)),
      };
    });
  });
  const idsWhere = (passes) => parts.filter(passes).map(({ id }) => id);

  test('a ray meets the triangles that a scan finds', () => {
    let hitCount = 0;
    for (let run = 0; run < 60; run++) {
      const origin = somewhere(8);
      const ray = { origin, direction: normalize(subtract(somewhere(3), origin)) };
      const expected = parts.flatMap(({ id, triangles }) =>
        triangles.flatMap((corners, face) => (crossTriangle(ray, ...corners) ? [`${id}:${face}`] : [])),
      );
      expect(
        castRay(index, ray)
          .map(({ part, face }) => `${part}:${face}`)
          .sort(),
      ).toEqual(expected.sort());
      hitCount += expected.length;
    }
    expect(hitCount).toBeGreaterThan(60);
  });

  test('a box encloses and crosses the parts that a scan finds', () => {
    let enclosedCount = 0;
    for (let run = 0; run < 20; run++) {
      const min = subtract(somewhere(3), [2, 2, 2]);
      const max = add(min, [5, 4, 5]);
      const region = boxRegion({ min, max });
      const enclosed = idsWhere(({ corners }) =>
        corners.every((point) => point.every((at, axis) => at >= min[axis] && at <= max[axis])),
      );
      expect(sorted(atOnce(enclosing(index, region)))).toEqual(enclosed);
      expect(sorted(atOnce(crossing(index, region)))).toEqual(
        idsWhere(({ triangles }) => triangles.some((each) => touchesElement(region, each))),
      );
      enclosedCount += enclosed.length;
    }
    expect(enclosedCount).toBeGreaterThan(10);
  });

  test('the parts near a point are those that a scan finds', () => {
    for (let run = 0; run < 15; run++) {
      const point = somewhere(3);
      const expected = idsWhere(({ triangles }) =>
        triangles.some((each) => distance(closestToPoint(each, point), point) <= 2.5),
      );
      expect(expected.length).toBeGreaterThan(0);
      expect(sorted(partsNear(index, point, 2.5))).toEqual(expected);
    }
  });
});

test('the closest point of a triangle is no further than any other of it (seed 3)', () => {
  const random = seededRandom(3);
  for (let run = 0; run < 100; run++) {
    const [a, b, c, target] = [0, 1, 2, 3].map(() => random.vector(1));
    let least = Infinity;
    for (let u = 0; u <= 40; u++) {
      for (let v = 0; u + v <= 40; v++) {
        least = Math.min(
          least,
          distance(
            target,
            a.map((start, axis) => start + ((b[axis] - start) * u + (c[axis] - start) * v) / 40),
          ),
        );
      }
    }
    const found = distance(closestToPoint([a, b, c], target), target);
    expect(found).toBeLessThanOrEqual(least + 1e-12);
    expect(found).toBeGreaterThan(least - 0.06);
  }
});

test.each([
  ['plain', box(), [1, 1, 1]],
  ['mirrored', box(), [-1, 1, 1]],
  ['inside-out', { ...box(), indices: box().indices.toReversed() }, [1, 1, 1]],
])(
  'a ray along an axis, through the diagonal of a %s cube, hits with an outward normal',
  async (_, shape, scale) => {
    const { index } = await workspaceOf(glbOf({ shape, scale }));
    const hits = castRay(index, { origin: [0, 0, 5], direction: [0, 0, -1] });
    expect(hits[0]).toMatchObject({ point: near([0, 0, 0.5], 12), normal: near([0, 0, 1]) });
    expect(dot(hits.at(-1).normal, [0, 0, -1])).toBeCloseTo(1);
  },
);

test('of two coincident faces the smaller part is first, wherever the ray falls (seed 4)', async () => {
  const rotation = [0.1, 0.2, 0, 0.97];
  const { index, model } = await workspaceOf(
    glbOf(
      { name: 'plate', shape: box([4, 4, 1]), rotation },
      { name: 'insert', shape: box([1, 1, 1]), rotation },
    ),
  );
  const random = seededRandom(4);
  for (let run = 0; run < 50; run++) {
    const hits = castRay(index, { origin: add([0, 0, 5], random.vector(0.1)), direction: [0, 0, -1] });
    expect(namesOf(model, [hits[0].part, hits[1].part])).toEqual(['insert', 'plate']);
  }
});
