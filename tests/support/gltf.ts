/** A box as 12 outward triangles with no normals. */
export function box(size = [1, 1, 1], centre = [0, 0, 0]) {
  const positions = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((corner) =>
    [0, 1, 2].map((axis) => centre[axis] + (((corner >> axis) & 1) - 0.5) * size[axis]),
  );
  const quads = [
    [0, 4, 6, 2],
    [1, 3, 7, 5],
    [0, 1, 5, 4],
    [2, 6, 7, 3],
    [0, 2, 3, 1],
    [4, 5, 7, 6],
  ];
  return { positions, indices: quads.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]) };
}

/** A rectangle in the XY plane that faces +Z. Its texture's top left corner is at -X, +Y. */
export function quad(width = 1, height = 1) {
  const positions = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].flatMap(([x, y]) => [(x * width) / 2, (y * height) / 2, 0]);
  return { positions, indices: [0, 1, 2, 0, 2, 3], uvs: [0, 1, 1, 1, 1, 0, 0, 0] };
}

/** A closed sphere with smooth normals. */
export function sphere(radius = 0.5, rings = 16) {
  const [normals, indices, around] = [[], [], rings * 2];
  for (let ring = 0; ring <= rings; ring++) {
    for (let step = 0; step <= around; step++) {
      const [down, turn] = [(Math.PI * ring) / rings, (2 * Math.PI * step) / around];
      normals.push(Math.sin(down) * Math.cos(turn), Math.cos(down), Math.sin(down) * Math.sin(turn));
      const [here, below] = [ring * (around + 1) + step, (ring + 1) * (around + 1) + step];
      if (ring < rings && step < around) indices.push(here, here + 1, below, here + 1, below + 1, below);
    }
  }
  return { positions: normals.map((part) => part * radius), normals, indices };
}

const COMPONENT_TYPES = {
  Int8Array: 5120,
  Uint8Array: 5121,
  Int16Array: 5122,
  Uint16Array: 5123,
  Uint32Array: 5125,
  Float32Array: 5126,
};
const SIZES = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };

/** Builds small glTF files. `json` is open to edits, so a test can make any file, broken ones too. */
export class Gltf {
  json = {
    asset: { version: '2.0' },
    scenes: [{ nodes: [] }],
    nodes: [],
    meshes: [],
    materials: [],
    accessors: [],
    bufferViews: [],
  };
  bin = Buffer.alloc(0);

  view(data) {
    const byteOffset = this.bin.length;
    this.bin = Buffer.concat([
      this.bin,
      Buffer.from(data.buffer, data.byteOffset, data.byteLength),
      Buffer.alloc(-data.byteLength & 3),
    ]);
    return this.json.bufferViews.push({ buffer: 0, byteOffset, byteLength: data.byteLength }) - 1;
  }

  accessor(values, type, more = {}) {
    const data = Array.isArray(values) ? new Float32Array(values) : values;
    const accessor = {
      bufferView: this.view(data),
      componentType: COMPONENT_TYPES[data.constructor.name],
      type,
    };
    return this.json.accessors.push({ ...accessor, count: data.length / SIZES[type], ...more }) - 1;
  }

  /** `color` is linear RGB or RGBA; `texture` is the bytes of an image. */
  material({ color, texture, ...more }) {
    const pbrMetallicRoughness = { baseColorFactor: color && [...color, 1].slice(0, 4), metallicFactor: 0 };
    if (texture) {
      const source =
        (this.json.images ??= []).push({ bufferView: this.view(texture), mimeType: 'image/png' }) - 1;
      pbrMetallicRoughness.baseColorTexture = { index: (this.json.textures ??= []).push({ source }) - 1 };
    }
    return this.json.materials.push({ pbrMetallicRoughness, ...more }) - 1;
  }

  /** Each shape is a primitive: positions, and any of indices, normals, uvs, mode, and a material or a colour. */
  mesh(shapes, more = {}) {
    const primitives = [shapes].flat().map(({ positions, indices, normals, uvs, mode, color, material }) => ({
      attributes: {
        POSITION: this.accessor(positions, 'VEC3'),
        NORMAL: normals && this.accessor(normals, 'VEC3'),
        TEXCOORD_0: uvs && this.accessor(uvs, 'VEC2'),
      },
      indices: indices && this.accessor(new Uint32Array(indices), 'SCALAR'),
      material: color ? this.material({ color }) : material,
      mode,
    }));
    return this.json.meshes.push({ primitives, ...more }) - 1;
  }

  /** Adds a node at the top of the scene, taking its `children` from there. `shape` makes a mesh for it. */
  node({ shape, ...node }) {
    const index = this.json.nodes.push(shape ? { ...node, mesh: this.mesh(shape) } : node) - 1;
    const [scene] = this.json.scenes;
    if (node.children) scene.nodes = scene.nodes.filter((other) => !node.children.includes(other));
    scene.nodes.push(index);
    return index;
  }

  /** As a .gltf whose buffer is at `uri`, or embedded. */
  text(uri = `data:application/octet-stream;base64,${this.bin.toString('base64')}`) {
    return JSON.stringify({ buffers: [{ byteLength: this.bin.length, uri }], ...this.json }, null, 1);
  }

  glb() {
    const text = Buffer.from(JSON.stringify({ buffers: [{ byteLength: this.bin.length }], ...this.json }));
    return glbFrom(text, this.bin);
  }
}

/** A GLB of these chunks. */
export function glbFrom(text, bin) {
  const json = Buffer.concat([text, Buffer.alloc(-text.length & 3, ' ')]);
  const words = (...values) => Buffer.from(new Uint32Array(values).buffer);
  const binChunk = bin.length > 0 ? [words(bin.length), Buffer.from('BIN\0'), bin] : [];
  const chunks = Buffer.concat([words(json.length), Buffer.from('JSON'), json, ...binChunk]);
  return Buffer.concat([Buffer.from('glTF'), words(2, chunks.length + 12), chunks]);
}

/** A GLB of these top-level nodes. */
export function glbOf(...nodes) {
  const gltf = new Gltf();
  for (const node of nodes) gltf.node(node);
  return gltf.glb();
}
