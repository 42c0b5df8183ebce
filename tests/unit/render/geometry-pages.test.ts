import { atOnce } from '../../../src/model/steps';
import { INDICES_PER_ELEMENT } from '../../../src/render/batch';
import { packPages } from '../../../src/render/geometry-pages';
import { indicesOf, verticesOf } from '../../../src/render/page-arrays';
import { box, glbOf, sphere } from '../../support/gltf';
import { read } from '../../support/models';

test.each([2048, 20_000, 1e9])(
  'pages of at most %i bytes hold every corner of every mesh once',
  async (maxBytes) => {
    const wire = { positions: [0, 0, 0, 1, 2, 3], mode: 1 };
    const { definitions, materials } = await read(
      glbOf({ shape: box() }, { shape: [sphere(1, 12), box([3, 3, 3]), wire] }, { shape: box([2, 2, 2]) }),
    );
    const cornersOf = (positions, indices, firstVertex = 0) =>
      [...indices].flatMap((vertex) => [
        ...positions.subarray((firstVertex + vertex) * 3, (firstVertex + vertex + 1) * 3),
      ]);
    const packed = definitions.map(() => ({ triangles: [], lines: [], edges: [] }));

    for (const page of packPages(definitions, 0, materials, maxBytes)) {
      const [{ positions }, indices, { runs }] = [verticesOf(page), atOnce(indicesOf(page)), page];
      expect(Math.max(positions.byteLength, indices.byteLength)).toBeLessThanOrEqual(maxBytes);
      for (const run of runs) {
        const soFar = packed[run.definition][run.kind];
        expect(run.firstElement * INDICES_PER_ELEMENT[run.kind] * 3).toBe(soFar.length);
        soFar.push(
          ...cornersOf(
            positions,
            indices.subarray(run.firstIndex, run.firstIndex + run.indices.length),
            run.firstVertex,
          ),
        );
      }
    }
    expect(packed).toEqual(
      definitions.map(({ mesh: { positions, triangles, lines }, edges }) => ({
        triangles: cornersOf(positions, triangles),
        lines: cornersOf(positions, lines),
        edges: cornersOf(positions, edges),
      })),
    );
  },
);
