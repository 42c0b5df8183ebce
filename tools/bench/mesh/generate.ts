import { strToU8, zipSync } from 'fflate';
import { facetsOf } from '../../../src/geometry/mesh/facets';

export interface IndexedMesh {
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
}

/** A closed ring 200 across, rippled like a scan, with four sharp ridges along it. Has about that many triangles. */
export function rippledRing(triangleCount: number): IndexedMesh {
  const across = 4 * Math.ceil(Math.sqrt(triangleCount / 96));
  const along = Math.round(triangleCount / (2 * across));
  const positions = new Float32Array(along * across * 3);
  const triangles = new Uint32Array(along * across * 6);
  const vertexAt = (i: number, j: number): number => (i % along) * across + (j % across);
  for (let i = 0; i < along; i++) {
    for (let j = 0; j < across; j++) {
      const [u, v] = [(2 * Math.PI * i) / along, (2 * Math.PI * j) / across];
      const tube =
        (30 + Math.sin(24 * u) * Math.sin(8 * v)) / (Math.abs(Math.cos(v)) + Math.abs(Math.sin(v)));
      const radius = 70 + tube * Math.cos(v);
      const [a, b, c, d] = [vertexAt(i, j), vertexAt(i + 1, j), vertexAt(i + 1, j + 1), vertexAt(i, j + 1)];
      positions.set([radius * Math.cos(u), radius * Math.sin(u), tube * Math.sin(v)], a * 3);
      triangles.set([a, b, c, a, c, d], a * 6);
    }
  }
  return { positions, triangles };
}

/** With true normals, since three.js shades by them. */
export function binaryStl({ positions, triangles }: IndexedMesh): Uint8Array {
  const { normals } = facetsOf(positions, triangles);
  const count = triangles.length / 3;
  const view = new DataView(new ArrayBuffer(84 + count * 50));
  view.setUint32(80, count, true);
  for (let triangle = 0; triangle < count; triangle++) {
    for (let axis = 0, at = 84 + triangle * 50; axis < 3; axis++, at += 4) {
      view.setFloat32(at, normals[triangle * 3 + axis], true);
      for (let corner = 0; corner < 3; corner++)
        view.setFloat32(at + 12 * (corner + 1), positions[triangles[triangle * 3 + corner] * 3 + axis], true);
    }
  }
  return new Uint8Array(view.buffer);
}

export function asciiStl({ positions, triangles }: IndexedMesh): Uint8Array {
  const spelled = (values: Float32Array): string[] =>
    inThrees(values, (...xyz) => xyz.map((each) => each.toExponential(6)).join(' '));
  const [vertices, normals] = [positions, facetsOf(positions, triangles).normals].map(spelled);
  const loops = inThrees(triangles, (...corners) =>
    corners.map((corner) => `      vertex ${vertices[corner]}\n`).join(''),
  );
  const facets = loops.map(
    (loop, at) => `  facet normal ${normals[at]}\n    outer loop\n${loop}    endloop\n  endfacet\n`,
  );
  return strToU8(`solid ring\n${facets.join('')}endsolid ring\n`);
}

export function obj({ positions, triangles }: IndexedMesh): Uint8Array {
  const vertices = inThrees(positions, (x, y, z) => `v ${x.toFixed(6)} ${y.toFixed(6)} ${z.toFixed(6)}\n`);
  const faces = inThrees(triangles, (a, b, c) => `f ${a + 1} ${b + 1} ${c + 1}\n`);
  return strToU8(vertices.join('') + faces.join(''));
}

export function binaryPly({ positions, triangles }: IndexedMesh): Uint8Array {
  const count = triangles.length / 3;
  const header = [
    'ply',
    'format binary_little_endian 1.0',
    `element vertex ${positions.length / 3}`,
    ...['x', 'y', 'z'].map((axis) => `property float ${axis}`),
    `element face ${count}`,
    'property list uchar int vertex_indices',
    'end_header\n',
  ];
  const faces = Buffer.alloc(count * 13, 3);
  triangles.forEach((vertex, corner) => faces.writeInt32LE(vertex, corner * 4 + Math.floor(corner / 3) + 1));
  return Buffer.concat([strToU8(header.join('\n')), new Uint8Array(positions.buffer), faces]);
}

export function threeMf({ positions, triangles }: IndexedMesh): Uint8Array {
  const vertices = inThrees(
    positions,
    (x, y, z) => `<vertex x="${x.toFixed(5)}" y="${y.toFixed(5)}" z="${z.toFixed(5)}"/>\n`,
  );
  const faces = inThrees(triangles, (a, b, c) => `<triangle v1="${a}" v2="${b}" v3="${c}"/>\n`);
  const model = `<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">
    <resources><object id="1" type="model"><mesh>
      <vertices>${vertices.join('')}</vertices><triangles>${faces.join('')}</triangles>
    </mesh></object></resources><build><item objectid="1"/></build></model>`;
  const relations = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
    <Relationship Id="model" Target="/3D/3dmodel.model" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
    </Relationships>`;
  return zipSync({ '_rels/.rels': strToU8(relations), '3D/3dmodel.model': strToU8(model) }, { level: 3 });
}

function inThrees(
  values: Float32Array | Uint32Array,
  spell: (a: number, b: number, c: number) => string,
): string[] {
  return Array.from({ length: values.length / 3 }, (_, at) =>
    spell(values[at * 3], values[at * 3 + 1], values[at * 3 + 2]),
  );
}
