import { Document, type Material, type Mesh, type vec3, type vec4 } from '@gltf-transform/core';
import { between, seededRandom, type Random } from '../../random';
import { lathe } from './lathe';
import { SHAPE_KINDS } from './shapes';

const SEED = 1;
const PARTS_PER_DEFINITION = 10;
const CELL_SIZE = 0.05; // metres
const COLOURS: readonly vec3[] = [
  [0.6, 0.62, 0.65],
  [0.2, 0.22, 0.25],
  [0.7, 0.5, 0.15],
  [0.6, 0.12, 0.1],
  [0.12, 0.4, 0.25],
  [0.15, 0.35, 0.55],
  [0.85, 0.8, 0.7],
];

/** A cubic grid with one randomly turned part in each cell, about 100 triangles each. Most are hidden. */
export function packedCube(partCount: number): Document {
  const random = seededRandom(SEED);
  const document = new Document();
  document.createBuffer();
  const scene = document.createScene();
  document.getRoot().setDefaultScene(scene);

  const materials = COLOURS.map((colour) =>
    document
      .createMaterial()
      .setBaseColorFactor([...colour, 1])
      .setMetallicFactor(0),
  );
  const definitions = Array.from({ length: Math.ceil(partCount / PARTS_PER_DEFINITION) }, (_, index) =>
    createDefinition(document, index, materials[index % materials.length], random),
  );

  const cellsPerSide = Math.ceil(Math.cbrt(partCount));
  for (let part = 0; part < partCount; part++) {
    const definition = definitions[part % definitions.length];
    const node = document
      .createNode(`${definition.getName()}-${part}`)
      .setMesh(definition)
      .setTranslation(cellCentre(part, cellsPerSide))
      .setRotation(randomRotation(random));
    scene.addChild(node);
  }
  return document;
}

function createDefinition(document: Document, index: number, material: Material, random: Random): Mesh {
  const kind = SHAPE_KINDS[index % SHAPE_KINDS.length];
  const radius = CELL_SIZE * between(random, 0.25, 0.45);
  const bore = radius * between(random, 0.4, 0.75);
  const halfLength = CELL_SIZE * between(random, 0.2, 0.5);
  const { positions, normals, indices } = lathe(kind.shape({ radius, bore, halfLength }));

  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', document.createAccessor().setType('VEC3').setArray(new Float32Array(positions)))
    .setAttribute('NORMAL', document.createAccessor().setType('VEC3').setArray(new Float32Array(normals)))
    .setIndices(document.createAccessor().setArray(new Uint16Array(indices)))
    .setMaterial(material);
  return document.createMesh(`${kind.name}${index}`).addPrimitive(primitive);
}

function cellCentre(cell: number, cellsPerSide: number): vec3 {
  const along = (stride: number): number =>
    ((Math.floor(cell / stride) % cellsPerSide) - (cellsPerSide - 1) / 2) * CELL_SIZE;
  return [along(1), along(cellsPerSide ** 2), along(cellsPerSide)];
}

/** A unit quaternion, uniform over all rotations (Shoemake's method). */
function randomRotation(random: Random): vec4 {
  const split = random();
  const [a, b] = [Math.sqrt(1 - split), Math.sqrt(split)];
  const [alpha, beta] = [2 * Math.PI * random(), 2 * Math.PI * random()];
  return [a * Math.sin(alpha), a * Math.cos(alpha), b * Math.sin(beta), b * Math.cos(beta)];
}
