import type { Document } from '@gltf-transform/core';
import { BufferAttribute, BufferGeometry } from 'three';
import { rippledRing } from '../../mesh/generate';
import { ALONG_Z, Assembly } from './assembly';

const METRES_PER_UNIT = 0.005;

/** One closed ring, a metre across and lying flat, with a surface as uneven as a scan's. */
export function hugeMesh(triangleCount: number): Document {
  const ring = rippledRing(triangleCount);
  const positions = ring.positions.map((coordinate) => coordinate * METRES_PER_UNIT);
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setIndex(new BufferAttribute(ring.triangles, 1));
  geometry.computeVertexNormals();

  const assembly = new Assembly();
  const normals = geometry.attributes.normal.array;
  assembly.place(
    assembly.define('scan', { positions, normals, indices: ring.triangles }),
    [0, 0, 0],
    ALONG_Z,
  );
  return assembly.document;
}
