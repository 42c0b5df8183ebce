import { transformPoint } from '../../../../src/geometry/affine';
import { vec3At } from '../../../../src/geometry/vec3';
import { findClashes } from '../../../../src/review/clash/check';
import { block, linesOf, moved } from '../../../support/clashes';
import { dracoOf } from '../../../support/draco';
import { glbOf } from '../../../support/gltf';
import { asciiStl } from '../../../support/meshes';
import { read } from '../../../support/models';

const TURN = [0.3, -0.5, 0.7, 0.4];
const EXPECTED = ['bed block contact', 'block cap contact', 'cap peg overlap'];
/** A stack, in metres, whose peg is 2 mm too low. */
const STACK = Object.entries({
  bed: block([0, 0, 0], [1, 0.7, 0.13]),
  block: block([0.11, 0.2, 0.13], [0.53, 0.47, 0.31]),
  cap: block([0.2, 0.1, 0.31], [0.9, 0.3, 0.37]),
  peg: block([0.7, 0.15, 0.368], [0.75, 0.2, 0.5]),
});

/** With its vertices written where they lie, so that no face is on a grid. */
function baked({ positions, indices }, placement) {
  const vertices = Array.from({ length: 8 }, (_, at) => transformPoint(placement, vec3At(positions, at * 3)));
  return { vertices, positions: vertices.flat(), indices };
}
const bakedGlb = (offset) =>
  glbOf(...STACK.map(([name, shape]) => ({ name, shape: baked(shape, moved(offset, TURN)) })));

test.each([
  ['float32 vertices', () => [bakedGlb([0, 0, 0])]],
  ['float32 vertices 300 m out', () => [bakedGlb([300, -200, 100])]],
  [
    'Draco with 11 bits',
    async () => [await dracoOf(bakedGlb([0, 0, 0]), { quantizationBits: { POSITION: 11 } })],
  ],
  [
    'float32 translations 100 m out',
    () => {
      const nodes = STACK.map(([name, { positions, indices }]) => {
        const corner = positions.slice(0, 3);
        const shape = { indices, positions: positions.map((value, at) => value - corner[at % 3]) };
        return { name, shape, translation: corner.map((value) => Math.fround(value + 100)) };
      });
      return [glbOf(...nodes)];
    },
  ],
  [
    'text with seven digits',
    () => {
      const solids = STACK.map(([name, shape]) => {
        const { vertices, indices } = baked(shape, moved([1500, 0, 0], TURN, [1000, 1000, 1000]));
        const written = indices.map((vertex) => vertices[vertex].map((value) => value.toExponential(6)));
        return asciiStl(
          Array.from({ length: 12 }, (_, at) => written.slice(at * 3, at * 3 + 3)),
          name,
        );
      });
      return [solids.join(''), {}, 'stack.stl'];
    },
  ],
])('faces that touch are still contacts after rounding to %s', async (_, write) => {
  const model = await read(...(await write()));
  expect(linesOf(model, findClashes(model, { clearance: 0.01 }))).toEqual(EXPECTED);
});
