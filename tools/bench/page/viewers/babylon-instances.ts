import { Mesh, PBRMaterial, StandardMaterial, type AbstractMesh, type Material } from '@babylonjs/core';

const FLOATS_PER_MATRIX = 16;

/** For each mesh, the part names by thin instance index. */
export type PartNames = ReadonlyMap<AbstractMesh, readonly string[]>;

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

  const plainMaterials = new Map<Material | null, StandardMaterial>();
  for (const { definition, matrices } of batches) {
    for (const instance of [...definition.instances]) instance.dispose(true);
    definition.position.setAll(0);
    definition.scaling.setAll(1);
    definition.rotationQuaternion = null;
    definition.freezeWorldMatrix();
    definition.thinInstanceSetBuffer('matrix', matrices, FLOATS_PER_MATRIX, true);

    const plain = plainMaterials.get(definition.material) ?? plainCopy(definition.material);
    plainMaterials.set(definition.material, plain);
    definition.material = plain;
  }
  return new Map(batches.map(({ definition, names }) => [definition, names]));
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

/** The loader's PBR shading would cost Babylon far more than the other viewers' simple lighting costs them. */
function plainCopy(material: Material | null): StandardMaterial {
  const plain = new StandardMaterial('plain');
  if (material instanceof PBRMaterial) plain.diffuseColor = material.albedoColor;
  plain.freeze();
  return plain;
}
