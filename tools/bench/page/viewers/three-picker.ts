import { Raycaster, type Camera, type Intersection, type Mesh, type Object3D, type Vector2 } from 'three';
import { acceleratedRaycast, MeshBVH, ObjectBVH } from 'three-mesh-bvh';
import type { Hit } from '../../protocol';

declare module 'three-mesh-bvh' {
  // Missing from the package's own declarations.
  interface ObjectBVH {
    raycast(raycaster: Raycaster): Intersection[];
  }
}

export type RayPicker = (clipPosition: Vector2, camera: Camera) => Hit | null;

/**
 * Builds a tree over the parts and one over each geometry's triangles. It uses the loaded meshes, which are
 * never drawn, because on a `BatchedMesh` three-mesh-bvh uses only one of the two kinds of tree at a time.
 */
export function buildPartTree(parts: readonly Mesh[]): ObjectBVH {
  for (const part of parts) {
    part.geometry.boundsTree ??= new MeshBVH(part.geometry);
    part.raycast = acceleratedRaycast;
  }
  return new ObjectBVH([...parts]);
}

export function buildRayPicker(parts: readonly Mesh[]): RayPicker {
  const partTree = buildPartTree(parts);
  const raycaster = new Raycaster();
  raycaster.firstHitOnly = true;

  return (clipPosition, camera) => {
    raycaster.setFromCamera(clipPosition, camera);
    const hit = partTree.raycast(raycaster).at(0);
    return hit ? { name: nodeName(hit.object), point: hit.point.toArray() } : null;
  };
}

/** The loader keeps a node's exact name in `userData`, and makes a child of each of several primitives. */
export function nodeName(mesh: Object3D): string {
  return String(mesh.userData.name ?? mesh.parent?.userData.name);
}
