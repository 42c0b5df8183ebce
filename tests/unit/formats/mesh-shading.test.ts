import { packedCosine, packNormal } from '../../../src/geometry/mesh/packed-normal';
import { areaNormal } from '../../../src/geometry/triangles';
import { cross, dot, normalize, subtract, vec3At } from '../../../src/geometry/vec3';
import { binaryStl, cylinder, facetsOf, objOf, objVertices, prism, readerOf } from '../../support/meshes';
import { seededRandom } from '../../support/random';

const [readObj, readStl] = ['obj', 'stl'].map(readerOf);
const edgeCount = ({ definitions }) => definitions[0].edges.length / 2;

/** The least cosine between a corner's normal and the true one of a cylinder about z, either way up. */
function worstOnCylinder({ definitions: [{ mesh }] }) {
  const cosines = Array.from(mesh.triangles, (vertex, corner) => {
    const isCap =
      Math.abs(normalize(areaNormal(mesh.positions, mesh.triangles, corner - (corner % 3)))[2]) > 0.5;
    const [x, y] = vec3At(mesh.positions, vertex * 3);
    return Math.abs(packedCosine(mesh.normals[vertex], isCap ? packNormal(0, 0, 1) : packNormal(x, y, 0)));
  });
  return Math.min(...cosines);
}

/** `normalOf` takes a corner's position and its face's flat normal. */
function objWithNormals(shape, normalOf) {
  const faces = shape.faces.map((face) => {
    const [a, b, c] = face.map((at) => shape.vertices[at]);
    const normals = face.map(
      (at) =>
        `vn ${normalOf(shape.vertices[at], normalize(cross(subtract(b, a), subtract(c, a)))).join(' ')}\n`,
    );
    return `${normals.join('')}f ${face.map((at, corner) => `${at + 1}//${corner - face.length}`).join(' ')}\n`;
  });
  return objVertices(shape) + faces.join('');
}

const radial = ([x, y], flat) => (Math.abs(flat[2]) > 0.5 ? flat : [x, y, 0]);
const TUBE = cylinder(16);
const FACETS = facetsOf(TUBE);

test.each([
  ['missing', () => readObj(objOf(TUBE))],
  ['zero', () => readObj(objWithNormals(TUBE, () => [0, 0, 0]))],
  ['flat', () => readObj(objWithNormals(TUBE, (_, flat) => flat))],
  ['all alike', () => readObj(objWithNormals(TUBE, () => [0, 0.3, 1]))],
  ['averaged over its rims', () => readObj(objWithNormals(TUBE, ([x, y, z]) => [x, y, z - 10]))],
  ['one smoothing group', () => readObj(`s 1\n${objOf(TUBE)}`)],
  [
    'wound both ways',
    () => readStl(binaryStl(FACETS.map((facet, at) => (at % 3 ? facet : facet.toReversed())))),
  ],
  [
    'doubled back to back',
    () => readStl(binaryStl([...FACETS, ...FACETS.map((facet) => facet.toReversed())])),
  ],
])('a cylinder is smooth with sharp rims when its normals are %s', async (_, readCylinder) => {
  const model = await readCylinder();
  expect(edgeCount(model)).toBe(32);
  // A flat normal would be 11° out, at 0.98.
  expect(worstOnCylinder(model)).toBeGreaterThan(0.996);
});

test('an octagon is a prism, unless its normals or its smoothing group say that it is round', async () => {
  const octagon = cylinder(8);
  const texts = [
    objOf(octagon),
    objWithNormals(octagon, (_, flat) => flat),
    objWithNormals(octagon, radial),
    `s 1\n${objOf(octagon)}`,
  ];
  expect((await Promise.all(texts.map((text) => readObj(text)))).map(edgeCount)).toEqual([24, 24, 16, 16]);
});

test('twelve facets make a curve, but a chamfer of 30° keeps its edge', async () => {
  // prettier-ignore
  const chamfered = prism([[0, 0], [10, 0], [10, 9], [10 - Math.tan(Math.PI / 6), 10], [0, 10]], 5);
  expect([edgeCount(await readObj(objOf(cylinder(12)))), edgeCount(await readObj(objOf(chamfered)))]).toEqual(
    [24, 15],
  );
});

test('two smoothing groups meet at an edge', async () => {
  const lines = objOf(TUBE).split('\n');
  expect(edgeCount(await readObj(['s 1', ...lines.toSpliced(-5, 0, 's 2')].join('\n')))).toBe(34);
});

test('a file’s sound normals are kept, where a mean would lean toward the larger facet', async () => {
  const { vertices, faces } = cylinder(64);
  const isKept = (at) => at % 4 < 2;
  const sides = faces[1]
    .filter(isKept)
    .map((top, at, all) => [top - 64, all[(at + 1) % 32] - 64, all[(at + 1) % 32], top]);
  const uneven = { vertices, faces: sides };
  expect(worstOnCylinder(await readObj(objWithNormals(uneven, radial)))).toBeGreaterThan(
    worstOnCylinder(await readObj(objOf(uneven))),
  );
});

test('the tip of a cone is shaded by each facet, not along the axis', async () => {
  const rim = TUBE.vertices.slice(0, 16);
  const model = await readStl(binaryStl(rim.map((from, at) => [from, rim[(at + 1) % 16], [0, 0, 30]])));
  const upward = Array.from(model.definitions[0].mesh.normals, (normal) =>
    packedCosine(normal, packNormal(0, 0, 1)),
  );
  expect(Math.max(...upward)).toBeLessThan(0.4);
});

test.each([1, 2, 3])(
  'on rough ground, edges and shared normals are those that a search finds (seed %i)',
  async (seed) => {
    const random = seededRandom(seed);
    const vertices = Array.from({ length: 144 }, (_, at) => [
      at % 12,
      Math.floor(at / 12),
      Math.fround(random.between(0, 0.8)),
    ]);
    const faces = [...vertices.keys()]
      .filter((at) => at % 12 < 11 && at < 132)
      .map((at) => [at, at + 1, at + 13, at + 12]);
    const facets = facetsOf({ vertices, faces });
    const [{ mesh, edges }] = (await readStl(binaryStl(facets))).definitions;
    const { positions, normals, triangles } = mesh;
    const planes = facets.map((_, at) => normalize(areaNormal(positions, triangles, at * 3)));
    const runsOn = (a, b) =>
      facets[a].filter((corner) => facets[b].includes(corner)).length === 2 &&
      dot(planes[a], planes[b]) > Math.cos((35 * Math.PI) / 180);
    const spelled = (...ends) => ends.map(String).sort().join(' ');
    const sharp = facets.flatMap((facet, at) =>
      facet
        .map((from, corner) => [from, facet[(corner + 1) % 3]])
        .filter(
          (ends) =>
            !facets.some((other, next) => ends.every((end) => other.includes(end)) && runsOn(at, next)),
        )
        .map((ends) => spelled(...ends)),
    );
    const found = Array.from({ length: edges.length / 2 }, (_, at) =>
      spelled(vec3At(positions, edges[at * 2] * 3), vec3At(positions, edges[at * 2 + 1] * 3)),
    );
    expect(found.sort()).toEqual([...new Set(sharp)].sort());

    let split = 0;
    for (const vertex of vertices) {
      const around = [...facets.keys()].filter((at) => facets[at].includes(vertex));
      const fan = new Set([around[0]]);
      for (const reached of fan) for (const other of around) if (runsOn(reached, other)) fan.add(other);
      const normalIn = (at) => normals[triangles[at * 3 + facets[at].indexOf(vertex)]];
      expect(around.filter((at) => normalIn(at) === normalIn(around[0]))).toEqual(
        around.filter((at) => fan.has(at)),
      );
      if (fan.size < around.length) split++;
    }
    expect(split).toBeGreaterThan(30);
  },
);
