import { buildElementBvh, itemsInRegion } from '../bvh/bvh';
import { isUniform } from '../index-lists';
import { enclosedSolid, type Solid } from '../mass/mass-properties';
import { crossTriangle } from '../ray';
import { rayRegion } from '../region';
import { normalize, vec3At, type Vec3 } from '../vec3';

/** Along no axis or diagonal, so that it is unlikely to graze an edge. */
const PROBE = normalize([0.4713, 0.7359, 0.4861]);

export interface Shell extends Solid {
  readonly triangles: Uint32Array;
  /** -1 where it must be turned the other way out to agree with the rest. */
  readonly sign: 1 | -1;
}

/**
 * The separate shells of a closed mesh. One that faces the other way than the largest is a cavity only if it lies
 * within another. Otherwise it is a body that was mirrored carelessly.
 */
export function shellsOf(positions: Float32Array, triangles: Uint32Array, welded: Uint32Array): Shell[] {
  const shellOf = shellsOfVertices(triangles, welded);
  if (isUniform(shellOf)) return [{ triangles, sign: 1, ...enclosedSolid(positions, triangles) }];
  const shells = trianglesByShell(triangles, shellOf).map((list) => ({
    triangles: list,
    ...enclosedSolid(positions, list),
  }));
  const outward = Math.sign(
    shells.reduce((a, b) => (Math.abs(b.signedVolume) > Math.abs(a.signedVolume) ? b : a)).signedVolume,
  );
  const index = shells.some(({ signedVolume }) => signedVolume * outward < 0)
    ? buildElementBvh(positions, triangles, 3)
    : null;
  const isWithinAnother = (corner: number): boolean => {
    const ray = { origin: vec3At(positions, corner * 3), direction: PROBE };
    const cornerOf = (triangle: number, at: number): Vec3 =>
      vec3At(positions, triangles[triangle * 3 + at] * 3);
    const crossed = itemsInRegion(index!, rayRegion(ray)).filter(
      (each) =>
        shellOf[triangles[each * 3]] !== shellOf[corner] &&
        crossTriangle(ray, cornerOf(each, 0), cornerOf(each, 1), cornerOf(each, 2)),
    );
    return crossed.length % 2 === 1;
  };

  return shells.map((shell) => ({
    ...shell,
    sign: shell.signedVolume * outward < 0 && !isWithinAnother(shell.triangles[0]) ? -1 : 1,
  }));
}

/** Per vertex, one vertex that stands for all that triangles connect it to. */
export function shellsOfVertices(triangles: Uint32Array, welded: Uint32Array): Uint32Array {
  const parent = welded.slice();
  const rootOf = (vertex: number): number => {
    let at = vertex;
    while (parent[at] !== at) at = parent[at] = parent[parent[at]];
    return at;
  };
  for (let at = 0; at < triangles.length; at += 3) {
    const root = rootOf(triangles[at]);
    parent[rootOf(triangles[at + 1])] = root;
    parent[rootOf(triangles[at + 2])] = root;
  }
  for (let vertex = 0; vertex < parent.length; vertex++) parent[vertex] = rootOf(vertex);
  return parent;
}

/** In the order of each shell's first triangle. */
function trianglesByShell(triangles: Uint32Array, shellOf: Uint32Array): Uint32Array[] {
  const shells: number[] = [];
  // Per shell: how many corners it has, and then where its next one goes.
  const next = new Uint32Array(shellOf.length);
  for (let at = 0; at < triangles.length; at++)
    if (next[shellOf[triangles[at]]]++ === 0) shells.push(shellOf[triangles[at]]);
  const sorted = new Uint32Array(triangles.length);
  let end = 0;
  const lists = shells.map((shell) => {
    const start = end;
    end += next[shell];
    next[shell] = start;
    return sorted.subarray(start, end);
  });
  for (let at = 0; at < triangles.length; at++) sorted[next[shellOf[triangles[at]]]++] = triangles[at];
  return lists;
}
