import { endsOf } from '../../../../src/geometry/analytic/curve';
import { distance } from '../../../../src/geometry/vec3';
import { wholeCircle } from '../../../../src/review/measure/shapes/whole-circle';

function arc(segment, from, sweep, axis = [0, 0, 1]) {
  const curve = { type: 'arc', centre: [0, 0, 0], axis, radius: 1, from, sweep };
  return { curve, ends: endsOf(curve), segments: [segment], isExact: true };
}

const joined = (...edges) =>
  wholeCircle(edges[0], (point) =>
    edges.filter(({ ends }) => ends.some((end) => distance(end, point) < 1e-9)),
  );

test('arcs are one circle only if they lie on it and go all the way round', () => {
  const [half, third] = [arc(0, [1, 0, 0], Math.PI), arc(1, [-1, 0, 0], Math.PI / 2)];
  expect(joined(third, half, arc(2, [0, -1, 0], Math.PI / 2))).toMatchObject({
    curve: { sweep: 2 * Math.PI, from: [1, 0, 0] },
    ends: [],
    segments: [0, 1, 2],
  });
  expect(joined(half, third)).toBe(half);
  expect(joined(half, arc(1, [-1, 0, 0], Math.PI, [0, 1, 0]))).toBe(half);
});
