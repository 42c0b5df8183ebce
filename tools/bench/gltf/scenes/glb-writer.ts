import type { TriangleMesh } from './lathe';

const FLOAT = 5126;
const UNSIGNED_SHORT = 5123;
const NODES_PER_PIECE = 10_000;

/** Writes a GLB as text and bytes, with no object graph: a million nodes take seconds. */
export class GlbWriter {
  readonly #meshes: object[] = [];
  readonly #accessors: object[] = [];
  readonly #bufferViews: object[] = [];
  readonly #binary: Buffer[] = [];
  readonly #nodeText: Buffer[] = [];
  #pendingNodes: object[] = [];
  #nodeCount = 0;
  #binaryLength = 0;

  addMesh(name: string, { positions, normals, indices }: TriangleMesh, material: number): number {
    const points = new Float32Array(positions);
    const extreme = (pick: (...values: number[]) => number): number[] =>
      [0, 1, 2].map((axis) => pick(...points.filter((_, at) => at % 3 === axis)));
    const attributes = {
      POSITION: this.#addAccessor(points, { min: extreme(Math.min), max: extreme(Math.max) }),
      NORMAL: this.#addAccessor(new Float32Array(normals)),
    };
    const primitive = { attributes, indices: this.#addAccessor(new Uint16Array(indices)), material };
    return this.#meshes.push({ name, primitives: [primitive] }) - 1;
  }

  addNode(node: object): number {
    if (this.#pendingNodes.length === NODES_PER_PIECE) this.#flushNodes(',');
    this.#pendingNodes.push(node);
    return this.#nodeCount++;
  }

  finish(roots: readonly number[], materials: readonly object[]): Uint8Array {
    this.#flushNodes(']}');
    const head = JSON.stringify({
      asset: { version: '2.0', generator: 'Partscope benchmark' },
      scene: 0,
      scenes: [{ nodes: roots }],
      materials,
      meshes: this.#meshes,
      accessors: this.#accessors,
      bufferViews: this.#bufferViews,
      buffers: [{ byteLength: this.#binaryLength }],
    });
    const json = chunk('JSON', [Buffer.from(`${head.slice(0, -1)},"nodes":[`), ...this.#nodeText], ' ');
    const body = [...json, ...chunk('BIN\0', this.#binary, '\0')];
    return Buffer.concat([Buffer.from('glTF'), word(2), word(12 + lengthOf(body)), ...body]);
  }

  #flushNodes(ending: string): void {
    this.#nodeText.push(Buffer.from(JSON.stringify(this.#pendingNodes).slice(1, -1) + ending));
    this.#pendingNodes = [];
  }

  #addAccessor(values: Float32Array | Uint16Array, limits = {}): number {
    const { byteLength } = values;
    const bufferView = this.#bufferViews.push({ buffer: 0, byteOffset: this.#binaryLength, byteLength }) - 1;
    const padding = Buffer.alloc(-byteLength & 3);
    this.#binary.push(Buffer.from(values.buffer), padding);
    this.#binaryLength += byteLength + padding.length;
    const layout =
      values instanceof Float32Array
        ? { type: 'VEC3', componentType: FLOAT, count: values.length / 3 }
        : { type: 'SCALAR', componentType: UNSIGNED_SHORT, count: values.length };
    return this.#accessors.push({ bufferView, ...layout, ...limits }) - 1;
  }
}

function chunk(type: string, pieces: readonly Buffer[], filler: string): Buffer[] {
  const padded = [...pieces, Buffer.from(filler.repeat(-lengthOf(pieces) & 3))];
  return [word(lengthOf(padded)), Buffer.from(type), ...padded];
}

const lengthOf = (pieces: readonly Buffer[]): number => pieces.reduce((sum, { length }) => sum + length, 0);
const word = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
