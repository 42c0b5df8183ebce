import { AFFINE_SIZE, transformPoint } from '../geometry/affine';
import { boxAt, centre, diagonal } from '../geometry/box';
import type { Solid } from '../geometry/mass-properties';
import { add, subtract, vec3At } from '../geometry/vec3';
import { solidOfMesh, type Definition } from './definition';
import { PART_KINDS, type PartTable } from './model';

const HELPER = PART_KINDS.indexOf('helper');

/** An exporter that splits a part by material leaves each piece open. This finds the parts whose pieces close up. */
export function findJoinedSolids(parts: PartTable, definitions: readonly Definition[]): Map<number, Solid> {
  const joined = new Map<number, Solid>();
  for (let owner = 0; owner < parts.count - 1; owner++) {
    const first = owner + 1;
    if (parts.kind[first] !== HELPER || parts.parent[first] !== owner) continue;
    const pieces = Array.from(
      parts.definition.subarray(first, parts.subtreeEnd[owner]),
      (each) => definitions[each],
    );
    if (
      pieces.length < 2 ||
      pieces.some((piece) => !piece) ||
      pieces.every(({ solid }) => 'signedVolume' in solid)
    )
      continue;

    const box = boxAt(parts.bounds, owner);
    const middle = centre(box);
    const [positions, triangles]: number[][] = [[], []];
    pieces.forEach(({ mesh }, at) => {
      const placement = parts.placement.subarray((first + at) * AFFINE_SIZE);
      const base = positions.length / 3;
      for (const vertex of mesh.triangles) triangles.push(base + vertex);
      for (let from = 0; from < mesh.positions.length; from += 3) {
        positions.push(...subtract(transformPoint(placement, vec3At(mesh.positions, from)), middle));
      }
    });
    const { solid } = solidOfMesh(new Float32Array(positions), new Uint32Array(triangles), diagonal(box));
    if ('signedVolume' in solid) joined.set(owner, { ...solid, centroid: add(solid.centroid, middle) });
  }
  return joined;
}
