import { BatchedMesh, BufferGeometry, type Mesh, MeshLambertMaterial, MeshStandardMaterial } from 'three';

/** Copies meshes into one `BatchedMesh`: each geometry once, and a coloured instance for each part. */
export function batchParts(parts: readonly Mesh[]): BatchedMesh {
  const sources = [...new Set(parts.map((part) => part.geometry))];
  const geometries = sources.map(inCommonLayout);
  const vertexCount = geometries.reduce((sum, geometry) => sum + geometry.attributes.position.count, 0);
  const indexCount = geometries.reduce((sum, geometry) => sum + (geometry.index?.count ?? 0), 0);
  // Lambert is three.js's cheapest lit material.
  const mesh = new BatchedMesh(parts.length, vertexCount, indexCount, new MeshLambertMaterial());

  const geometryIds = new Map(sources.map((source, index) => [source, mesh.addGeometry(geometries[index])]));
  for (const part of parts) {
    const instance = mesh.addInstance(geometryIds.get(part.geometry)!);
    mesh.setMatrixAt(instance, part.matrixWorld);
    if (part.material instanceof MeshStandardMaterial) mesh.setColorAt(instance, part.material.color);
  }
  return mesh;
}

/** The geometries of a batch must all have the same attributes: here positions, normals and indices. */
function inCommonLayout({ attributes, index }: BufferGeometry): BufferGeometry {
  const geometry = new BufferGeometry().setAttribute('position', attributes.position);
  geometry.setIndex(index ?? Array.from({ length: attributes.position.count }, (_, vertex) => vertex));
  if (attributes.normal) geometry.setAttribute('normal', attributes.normal);
  else geometry.computeVertexNormals();
  return geometry;
}
