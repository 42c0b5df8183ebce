import { sideEnd } from '../../../geometry/mesh/topology';
import { weldEqual } from '../../../geometry/mesh/weld';
import type { Mesh } from '../../../model/mesh';

const outlines = new WeakMap<readonly number[], number[]>();

/** The sides that bound some triangles of a mesh, named as in `Topology`. A seam is none of them. */
export function outlineOf(mesh: Mesh, triangles: readonly number[]): readonly number[] {
  if (outlines.has(triangles)) return outlines.get(triangles)!;
  const corners = new Float32Array(triangles.length * 9);
  for (let at = 0; at < corners.length; at++) {
    const vertex = mesh.triangles[triangles[Math.floor(at / 9)] * 3 + (Math.floor(at / 3) % 3)];
    corners[at] = mesh.positions[vertex * 3 + (at % 3)];
  }
  const welded = weldEqual(corners);
  const unpaired = new Map<number, number>();
  for (let side = 0; side < welded.length; side++) {
    const [from, to] = [welded[side], welded[sideEnd(side)]];
    const key = Math.min(from, to) * welded.length + Math.max(from, to);
    if (from !== to && !unpaired.delete(key))
      unpaired.set(key, triangles[Math.floor(side / 3)] * 3 + (side % 3));
  }
  outlines.set(triangles, [...unpaired.values()]);
  return outlines.get(triangles)!;
}
