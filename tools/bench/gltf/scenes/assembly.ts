import { Document, type Material, type Mesh, type Scene, type vec3, type vec4 } from '@gltf-transform/core';

const COLOURS: readonly vec3[] = [
  [0.6, 0.62, 0.65],
  [0.2, 0.22, 0.25],
  [0.7, 0.5, 0.15],
  [0.6, 0.12, 0.1],
  [0.12, 0.4, 0.25],
  [0.15, 0.35, 0.55],
  [0.85, 0.8, 0.7],
];
/** Rotations that lay a definition's y axis along the others. */
export const ALONG_X: vec4 = [0, 0, Math.SQRT1_2, Math.SQRT1_2];
export const ALONG_Z: vec4 = [Math.SQRT1_2, 0, 0, Math.SQRT1_2];
const UNTURNED: vec4 = [0, 0, 0, 1];
/** glTF keeps the largest index of each type for restarting a strip. */
const MOST_SHORT_INDEXED_VERTICES = 0xffff;

interface MeshArrays {
  readonly positions: ArrayLike<number>;
  readonly normals: ArrayLike<number>;
  readonly indices: ArrayLike<number>;
}

/** A glTF document in the making: a flat list of parts, each the placement of a definition. */
export class Assembly {
  readonly document = new Document();
  readonly #scene: Scene;
  readonly #materials: readonly Material[];
  #definitionCount = 0;
  #partCount = 0;

  constructor() {
    const { document } = this;
    document.createBuffer();
    this.#scene = document.createScene();
    document.getRoot().setDefaultScene(this.#scene);
    this.#materials = COLOURS.map((colour) =>
      document
        .createMaterial()
        .setBaseColorFactor([...colour, 1])
        .setMetallicFactor(0),
    );
  }

  /** Definitions take the colours in turn. */
  define(name: string, { positions, normals, indices }: MeshArrays): Mesh {
    const { document } = this;
    const vectors = (values: ArrayLike<number>) =>
      document.createAccessor().setType('VEC3').setArray(new Float32Array(values));
    const Indices = positions.length / 3 > MOST_SHORT_INDEXED_VERTICES ? Uint32Array : Uint16Array;
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', vectors(positions))
      .setAttribute('NORMAL', vectors(normals))
      .setIndices(document.createAccessor().setArray(new Indices(indices)))
      .setMaterial(this.#materials[this.#definitionCount++ % COLOURS.length]);
    return document.createMesh(name).addPrimitive(primitive);
  }

  place(definition: Mesh, position: vec3, rotation = UNTURNED): void {
    const node = this.document.createNode(`${definition.getName()}-${this.#partCount++}`);
    this.#scene.addChild(node.setMesh(definition).setTranslation(position).setRotation(rotation));
  }
}
