import { Mesh, PBRMaterial, StandardMaterial, VertexBuffer, type AbstractMesh } from '@babylonjs/core';

const FLOATS_PER_MATRIX = 16;
const FLOATS_PER_COLOUR = 4;
const WHITE = [1, 1, 1, 1];
const HIGHLIGHT = [1, 0.5, 0, 1];

/** For each mesh, the part names by thin instance index. */
export type PartNames = ReadonlyMap<AbstractMesh, readonly string[]>;

type ThinInstance = readonly [definition: Mesh, index: number];

const ownColours = new WeakMap<Mesh, number[]>();

/**
 * Turns what the glTF loader made, an `InstancedMesh` for each part, into thin instances, which Babylon
 * advises for many static copies: the scene then has one node for each definition.
 */
export function toThinInstances(loaded: readonly AbstractMesh[]): PartNames {
  const definitions = loaded.filter((mesh) => mesh instanceof Mesh).filter((mesh) => mesh.geometry);
  // Read every placement first, since a part may be the child of one that is about to go.
  const batches = definitions.map((definition) => {
    const parts = [definition, ...definition.instances];
    return { definition, names: parts.map(nodeName), matrices: worldMatrices(parts) };
  });
  for (const definition of definitions) definition.parent = null;

  // The loader's PBR shading would cost Babylon far more than the other viewers' simple lighting costs them.
  const plain = new StandardMaterial('plain');
  plain.freeze();
  for (const { definition, names, matrices } of batches) {
    for (const instance of [...definition.instances]) instance.dispose(true);
    definition.position.setAll(0);
    definition.scaling.setAll(1);
    definition.rotationQuaternion = null;
    definition.freezeWorldMatrix();
    definition.thinInstanceSetBuffer('matrix', matrices, FLOATS_PER_MATRIX, true);

    const colour = colourOf(definition);
    ownColours.set(definition, colour);
    definition.thinInstanceSetBuffer(
      'color',
      new Float32Array(names.flatMap(() => colour)),
      FLOATS_PER_COLOUR,
      false,
    );
    definition.material = plain;
  }
  return new Map(batches.map(({ definition, names }) => [definition, names]));
}

export function instancesNamed(partNames: PartNames, name: string): ThinInstance[] {
  return [...partNames].flatMap(([definition, names]) =>
    definition instanceof Mesh && names.includes(name) ? [[definition, names.indexOf(name)] as const] : [],
  );
}

/** Gives thin instances another colour. Returns the function that puts their own back. */
export function highlight(instances: readonly ThinInstance[]): () => void {
  const paint = (colour?: number[]): void => {
    for (const [definition, index] of instances) {
      definition.thinInstanceSetAttributeAt(
        VertexBuffer.ColorInstanceKind,
        index,
        colour ?? ownColours.get(definition)!,
      );
    }
  };
  paint(HIGHLIGHT);
  return () => paint();
}

function worldMatrices(parts: readonly AbstractMesh[]): Float32Array {
  const matrices = new Float32Array(parts.length * FLOATS_PER_MATRIX);
  parts.forEach((part, index) => part.computeWorldMatrix().copyToArray(matrices, index * FLOATS_PER_MATRIX));
  return matrices;
}

/** The loader adds a suffix when a node has several primitives. */
function nodeName(mesh: AbstractMesh): string {
  return mesh.name.replace(/_primitive\d+$/, '');
}

function colourOf({ material }: Mesh): number[] {
  return material instanceof PBRMaterial ? [...material.albedoColor.asArray(), 1] : WHITE;
}
