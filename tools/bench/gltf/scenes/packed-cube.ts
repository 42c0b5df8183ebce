import type { Document, Mesh, vec3, vec4 } from '@gltf-transform/core';
import { between, seededRandom, type Random } from '../../random';
import { Assembly } from './assembly';
import { lathe } from './lathe';
import { SHAPE_KINDS } from './shapes';

const SEED = 1;
const CELL_SIZE = 0.05; // metres

/** A cubic grid with one randomly turned part in each cell, about 100 triangles each. Most are hidden. */
export function packedCube(partCount: number, partsPerDefinition = 10): Document {
  const random = seededRandom(SEED);
  const assembly = new Assembly();
  const definitions = Array.from({ length: Math.ceil(partCount / partsPerDefinition) }, (_, index) =>
    defineShape(assembly, index, random),
  );
  const cellsPerSide = Math.ceil(Math.cbrt(partCount));
  for (let part = 0; part < partCount; part++) {
    assembly.place(
      definitions[part % definitions.length],
      cellCentre(part, cellsPerSide),
      randomRotation(random),
    );
  }
  return assembly.document;
}

function defineShape(assembly: Assembly, index: number, random: Random): Mesh {
  const kind = SHAPE_KINDS[index % SHAPE_KINDS.length];
  const radius = CELL_SIZE * between(random, 0.25, 0.45);
  const bore = radius * between(random, 0.4, 0.75);
  const halfLength = CELL_SIZE * between(random, 0.2, 0.5);
  return assembly.define(`${kind.name}${index}`, lathe(kind.shape({ radius, bore, halfLength })));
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
