import { strToU8, zipSync } from 'fflate';
import { totalsOf } from '../../src/model/facts/totals';
import { read } from './models';

/** A shape is `{ vertices, faces }`: lists of [x, y, z], and of indices from 0 that run anticlockwise from outside. */
export function prism(outline, height) {
  const count = outline.length;
  const ring = [...outline.keys()];
  return {
    vertices: [0, height].flatMap((z) => outline.map(([x, y]) => [x, y, z])),
    faces: [
      ring.toReversed(),
      ring.map((at) => at + count),
      ...ring.map((at) => [at, (at + 1) % count, ((at + 1) % count) + count, at + count]),
    ],
  };
}

export function cube(size = 1, [x, y, z] = [0, 0, 0]) {
  // prettier-ignore
  const { vertices, faces } = prism([[0, 0], [size, 0], [size, size], [0, size]], size);
  return { vertices: vertices.map((at) => [at[0] + x, at[1] + y, at[2] + z]), faces };
}

/** About the z axis. */
export function cylinder(sides, radius = 10, height = 20) {
  const angles = Array.from({ length: sides }, (_, at) => (2 * Math.PI * at) / sides);
  return prism(
    angles.map((angle) => [radius * Math.cos(angle), radius * Math.sin(angle)]),
    height,
  );
}

/** Of a shape whose faces are convex. */
export const trianglesOf = ({ faces }) =>
  faces.flatMap((face) => face.slice(2).map((last, at) => [face[0], face[at + 1], last]));

export const facetsOf = (shape) =>
  trianglesOf(shape).map((triangle) => triangle.map((at) => shape.vertices[at]));

export function asciiStl(facets, name = '') {
  const loops = facets.map((corners) => corners.map((xyz) => `vertex ${xyz.join(' ')}\n`).join(''));
  const body = loops.map((loop) => `facet normal 0 0 0\nouter loop\n${loop}endloop\nendfacet\n`).join('');
  return `solid ${name}\n${body}endsolid ${name}\n`;
}

export function binaryStl(facets, { header = '', spare = () => 0, count = facets.length } = {}) {
  const bytes = Buffer.alloc(84 + facets.length * 50);
  bytes.write(header, 'latin1');
  bytes.writeUInt32LE(count, 80);
  facets.forEach((corners, at) => {
    corners.flat().forEach((value, field) => bytes.writeFloatLE(value, 96 + at * 50 + field * 4));
    bytes.writeUInt16LE(spare(at), 132 + at * 50);
  });
  return bytes;
}

export const objVertices = ({ vertices }) => vertices.map((xyz) => `v ${xyz.join(' ')}\n`).join('');
export const objFaces = (faces, base = 1) =>
  faces.map((face) => `f ${face.map((at) => at + base).join(' ')}\n`).join('');
export const objOf = (shape) => objVertices(shape) + objFaces(shape.faces);

/** `paint` gives a triangle's further attributes by its number. */
export function meshXml(shape, paint = () => '') {
  const vertices = shape.vertices.map(([x, y, z]) => `<vertex x="${x}" y="${y}" z="${z}"/>`);
  const triangles = trianglesOf(shape).map(
    ([a, b, c], at) => `<triangle v1="${a}" v2="${b}" v3="${c}" ${paint(at)}/>`,
  );
  return `<mesh><vertices>${vertices.join('')}</vertices><triangles>${triangles.join('')}</triangles></mesh>`;
}

const SCHEMAS = 'http://schemas.microsoft.com/3dmanufacturing';

export function modelXml(resources, build = '<item objectid="1"/>', attributes = '', metadata = '') {
  return `<?xml version="1.0"?><model ${attributes} xmlns="${SCHEMAS}/core/2015/02" xmlns:m="${SCHEMAS}/material/2015/02"
    xmlns:q="${SCHEMAS}/production/2015/06" xmlns:b="${SCHEMAS}/beamlattice/2017/02">
    ${metadata}<resources>${resources}</resources><build>${build}</build></model>`;
}

export const RELATIONS = `<Relationships><Relationship Target="/3D/Root.model" Type="${SCHEMAS}/2013/01/3dmodel"/></Relationships>`;

export function threeMf(root, others = {}) {
  const parts = Object.entries({ '_rels/.rels': RELATIONS, '3D/root.model': root, ...others });
  return zipSync(
    Object.fromEntries(parts.map(([path, part]) => [path, typeof part === 'string' ? strToU8(part) : part])),
  );
}

/** A reader of one format's files, with the files beside them as text or bytes. */
export const readerOf =
  (extension) =>
  (bytes, files = {}) =>
    read(
      bytes,
      Object.fromEntries(Object.entries(files).map(([path, file]) => [path, Buffer.from(file)])),
      `model.${extension}`,
    );

/** In millimetres, rounded past the noise of float32. */
export function figuresOf(model, ids) {
  const { triangles, area, volume, bounds } = totalsOf(model, ids);
  const tidy = (value) => Math.round(value * 1e4) / 1e4 + 0;
  const [min, max] = [bounds.min, bounds.max].map((corner) => corner.map((value) => tidy(value * 1e3)));
  return { triangles, area: tidy(area * 1e6), volume: volume && tidy(volume * 1e9), min, max };
}

export const UNIT_CUBE = { triangles: 12, area: 6, volume: 1, min: [0, 0, 0], max: [1, 1, 1] };

/** The linear colour that each corner of one kind of element shows, textures aside, as text such as "1,0,0". */
export function cornerColorsOf({ definitions, materials }, kind = 'triangles', definition = 0) {
  const { mesh } = definitions[definition];
  const size = { triangles: 3, lines: 2, points: 1 }[kind];
  return mesh.groups
    .filter((group) => group.kind === kind)
    .flatMap(({ first, count, material }) =>
      [...mesh[kind].subarray(first * size, (first + count) * size)].map((vertex) =>
        [0, 1, 2]
          .map((at) => +(materials[material].color[at] * (mesh.paint?.[vertex * 8 + 4 + at] ?? 1)).toFixed(1))
          .join(),
      ),
    );
}

/** The distinct [x, y, u, v] of a mesh's vertices. */
export function uvsOf({ definitions: [{ mesh }] }) {
  return Array.from(mesh.normals, (_, at) => [
    ...mesh.positions.subarray(at * 3, at * 3 + 2),
    ...mesh.paint.subarray(at * 8, at * 8 + 2),
  ]).sort();
}

export const refusal = (code, message) => ({
  name: 'ImportError',
  code,
  message: expect.stringMatching(message),
});
