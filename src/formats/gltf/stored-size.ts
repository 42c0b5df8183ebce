import type { IGLTF, INode } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces';
import { checkLimit } from '../limits';

/** Indices to an element, by a primitive's mode. Strips, loops and fans take one more for each. */
const INDICES_AN_ELEMENT = [1, 2, 1, 1, 3, 1, 1];

/** The same for all nodes that show one mesh in one pose. */
export function poseKey({ mesh, skin, weights }: INode): number | string {
  return skin === undefined && weights === undefined ? mesh! : JSON.stringify([mesh, skin, weights]);
}

/** Adds up the meshes without decoding them: any number of primitives and poses may name the same large accessor. */
export function checkStoredSize({ nodes = [], meshes, accessors }: IGLTF): void {
  const countOf = (accessor = -1): number => Number(accessors?.[accessor]?.count) || 0;
  const poses = new Set<number | string>();
  let [vertices, elements] = [0, 0];
  for (const node of nodes) {
    if (node?.mesh === undefined || poses.has(poseKey(node))) continue;
    poses.add(poseKey(node));
    for (const { attributes, indices, mode = 4 } of meshes?.[node.mesh]?.primitives ?? []) {
      const corners = countOf(indices ?? attributes?.POSITION);
      checkLimit('stored vertices', (vertices += Math.min(corners, countOf(attributes?.POSITION))));
      checkLimit(
        'stored triangles, lines and points',
        (elements += corners / (INDICES_AN_ELEMENT[mode] ?? 3) || 0),
      );
    }
  }
}
