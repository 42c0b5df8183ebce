import { Conic, SplineCurve } from '../../../../src/geometry/brep/curves';
import { Edge } from '../../../../src/geometry/brep/edge';
import { cylinder, Plane, sphere } from '../../../../src/geometry/brep/elementary-surfaces';
import { frameAlong } from '../../../../src/geometry/frame';
import { revolution } from '../../../../src/geometry/brep/revolution';
import { meshShell } from '../../../../src/geometry/brep/shell-mesh';
import { SplineBasis } from '../../../../src/geometry/brep/spline-basis';
import { splineSurface } from '../../../../src/geometry/brep/spline-surface';
import { pointAt } from '../../../../src/geometry/brep/surface';
import { areaOfTriangles } from '../../../../src/geometry/brep/triangle-integrals';
import { clipEars, delaunay } from '../../../../src/geometry/brep/triangulate';
import { addScaled, distance, normalize, scale } from '../../../../src/geometry/vec3';
import { seededRandom } from '../../../support/random';

const { PI, cos, sin } = Math;
const level = (z) => frameAlong([0, 0, z], [0, 0, 1]);
const forward = (edge) => ({ edge, forward: true });
const backward = (edge) => ({ edge, forward: false });
const faceOn = (surface, ...loops) => ({ loops, sameSense: true, surface });
const meshOf = (surface, ...loops) => meshShell([faceOn(surface, ...loops)]).faces[0];

function circle(frame, radius) {
  const vertex = addScaled(frame.origin, frame.x, radius);
  return new Edge(vertex, vertex, new Conic('circle', frame, radius, radius));
}

test.each([0, 1, 2, 3, 4, 5])('a tube keeps all its windows, even across its seam (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const windows = Array.from({ length: 12 }, (_, row) => {
    const [from, width] = [random.between(-PI, PI), random.between(0.2, 5)];
    const at = (angle, z) => [5 * cos(angle), 5 * sin(angle), z];
    const [low, high] = [row * 3 + 1, row * 3 + 3];
    const [a, b, c, d] = [at(from, low), at(from, high), at(from + width, high), at(from + width, low)];
    const arc = (start, end) => new Edge(start, end, new Conic('circle', level(start[2]), 5, 5));
    const loop = [
      forward(new Edge(a, b, null)),
      forward(arc(b, c)),
      forward(new Edge(c, d, null)),
      backward(arc(a, d)),
    ];
    return { loop, area: 10 * width };
  });
  const rims = [[forward(circle(level(0), 5))], [backward(circle(level(40), 5))]];
  const { mesh } = meshOf(() => cylinder(level(0), 5), ...rims, ...windows.map(({ loop }) => loop));
  const area = windows.reduce((left, each) => left - each.area, 400 * PI);
  expect(mesh.area).toBeCloseTo(area, 8);
  expect(areaOfTriangles(mesh.points, mesh.triangles) / area).toBeCloseTo(1, 1);
});

describe.each([0, 1, 2, 3, 4, 5])('a cap of a ball, at any tilt (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const axis = normalize(random.vector(1));
  const meridian = new Conic('circle', frameAlong([0, 0, 0], [0, -1, 0]), 10, 10);
  const surfaces = {
    sphere: ({ boundary }) => sphere(level(0), 10, boundary),
    revolution: (extent) => revolution(meridian, [0, 0, 0], [0, 0, 1], extent, 0),
  };

  test.each(Object.keys(surfaces))(
    'has its true area on a %s, even if its rim passes through a pole',
    (name) => {
      for (const height of [random.between(-9, 9), 10 * axis[2]]) {
        const rim = circle(frameAlong(scale(axis, height), axis), Math.sqrt(100 - height ** 2));
        const { mesh } = meshOf(surfaces[name], [forward(rim)]);
        expect(mesh.area / (20 * PI * (10 - height))).toBeCloseTo(1, 3);
      }
    },
  );
});

test('a band is mended when one arc of its rim goes the wrong way round', () => {
  const [a, b] = [0, 3].map((angle) => [5 * cos(angle), 5 * sin(angle), 10]);
  const top = new Conic('circle', level(10), 5, 5);
  const notch = [
    [5 * cos(0), 5 * sin(0), 8],
    [5 * cos(3), 5 * sin(3), 8],
  ];
  const rim = [
    backward(new Edge(notch[0], notch[1], new Conic('circle', level(8), 5, 5))),
    forward(new Edge(notch[0], a, null)),
    forward(new Edge(a, b, top)),
    forward(new Edge(b, notch[1], null)),
  ];
  const { mesh } = meshOf(() => cylinder(level(0), 5), [forward(circle(level(0), 5))], rim);
  expect(mesh.area).toBeCloseTo(100 * PI - 30, 8);
});

test('a face whose edges are not on its surface is refused, not shown', () => {
  expect(meshOf(() => new Plane(level(3)), [forward(circle(level(0), 5))]).message).toMatch(
    /off its surface/,
  );
});

test('two rims closer than the deflection are both kept', () => {
  const inner = circle(frameAlong([0.004, 0.003, 0], [0, 0, 1], [1, 1, 0]), 9.98);
  const { mesh } = meshOf(() => new Plane(level(0)), [forward(circle(level(0), 10))], [backward(inner)]);
  expect(mesh.area).toBeCloseTo(PI * (100 - 9.98 ** 2), 6);
});

test('a closed spline with unclamped knots bounds its true area', () => {
  const square = [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  const curve = new SplineCurve(
    new SplineBasis(2, [0, 1, 2, 3, 4, 5, 6, 7, 8]),
    square.flatMap(([x, y]) => [x, y, 0, 1]),
  );
  const vertex = [-1, 0, 0];
  const { mesh } = meshOf(() => new Plane(level(0)), [forward(new Edge(vertex, vertex, curve))]);
  // A diamond, and four parabolic segments.
  expect(mesh.area).toBeCloseTo(2 + 4 / 3, 8);
});

test('a straight spline whose speed is very uneven bounds its true area', () => {
  const [a, b, c] = [
    [0, 0, 0],
    [10, 0, 0],
    [0, 10, 0],
  ];
  const control = [10, 0, 0, 1, 150, 150, 0, 30, 0, 10, 0, 1];
  const slope = new Edge(b, c, new SplineCurve(new SplineBasis(2, [0, 0, 0, 1, 1, 1]), control));
  const loop = [new Edge(a, b, null), slope, new Edge(c, a, null)].map(forward);
  expect(meshOf(() => new Plane(level(0)), loop).mesh.area / 50).toBeCloseTo(1, 3);
});

test('outlines that run over themselves are meshed or refused, and never hang (seed 0)', () => {
  const random = seededRandom(0);
  for (let trial = 0; trial < 500; trial++) {
    const coordinates = Array.from({ length: 16 }, () => Math.floor(random.between(0, 5)));
    expect((delaunay({ coordinates, ends: [8] }) ?? []).length % 3).toBe(0);
  }
});

test('a point on a tight thread is found on its own turn (seed 0)', () => {
  const count = 200;
  const control = Array.from({ length: count }, (_, at) =>
    [7, 8].flatMap((radius) => [radius * cos(at * 0.7), radius * sin(at * 0.7), at * 0.02, 1]),
  ).flat();
  const knots = Array.from({ length: count + 4 }, (_, at) => at);
  const random = seededRandom(0);
  for (let trial = 0; trial < 30; trial++) {
    const thread = splineSurface(
      new SplineBasis(3, knots),
      new SplineBasis(1, [0, 0, 1, 1]),
      control,
      2,
      1e-3,
    );
    const point = pointAt(thread, random.between(3, count), random.next());
    expect(distance(pointAt(thread, ...thread.locate(point)), point)).toBeLessThan(1e-3);
  }
});

test('a corner that lies in line with its neighbours leaves no crack', () => {
  const coordinates = [0, 0, 1, 0, 2, 0, 3, 0, 3, 3, 0, 3, 1, 1, 1, 2, 2, 2, 2, 1];
  expect(clipEars({ coordinates, ends: [6, 10] }, 0.05, true)).toBeNull();
  const triangles = clipEars({ coordinates, ends: [6, 10] }, 0.05, false);
  const sides = triangles.map((from, at) => `${from} ${triangles[at % 3 === 2 ? at - 2 : at + 1]}`);
  const unpaired = sides.filter((side) => !sides.includes(side.split(' ').reverse().join(' ')));
  expect(unpaired.sort()).toEqual(['0 1', '1 2', '2 3', '3 4', '4 5', '5 0', '6 7', '7 8', '8 9', '9 6']);
});
