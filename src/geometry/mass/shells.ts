import { buildElementBvh } from '../bvh/bvh';
import { RayFrame } from '../bvh/nearest-along';
import { SKEW_WAYS, windingAlong } from '../bvh/winding';
import { isUniform, rootOf } from '../index-lists';
import { enclosedSolid, type Solid } from './mass-properties';
import { addScaled, ORIGIN, scale, vec3At } from '../vec3';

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
    const ray = new RayFrame().set({ origin: vec3At(positions, corner * 3), direction: SKEW_WAYS[0] });
    const ofAnother = (triangle: number): number =>
      Number(shellOf[triangles[triangle * 3]] !== shellOf[corner]);
    return windingAlong({ positions, triangles, bvh: index! }, ray, ofAnother) % 2 === 1;
  };

  return shells.map((shell) => ({
    ...shell,
    sign: shell.signedVolume * outward < 0 && !isWithinAnother(shell.triangles[0]) ? -1 : 1,
  }));
}

/** Per vertex, one vertex that stands for all that triangles connect it to. */
export function shellsOfVertices(triangles: Uint32Array, welded: Uint32Array): Uint32Array {
  const parent = welded.slice();
  for (let at = 0; at < triangles.length; at += 3) {
    const root = rootOf(parent, triangles[at]);
    parent[rootOf(parent, triangles[at + 1])] = root;
    parent[rootOf(parent, triangles[at + 2])] = root;
  }
  for (let vertex = 0; vertex < parent.length; vertex++) parent[vertex] = rootOf(parent, vertex);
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

/** What a closed mesh encloses, where it may be several separate shells. */
export function solidOfShells(
  positions: Float32Array,
  triangles: Uint32Array,
  welded: Uint32Array,
): Solid & { readonly hasReversedShells?: true } {
  const shells = shellsOf(positions, triangles, welded);
  if (shells.length === 1) return { signedVolume: shells[0].signedVolume, centroid: shells[0].centroid };
  let [total, moment] = [0, ORIGIN];
  for (const { sign, signedVolume, centroid } of shells) {
    total += sign * signedVolume;
    moment = addScaled(moment, centroid, sign * signedVolume);
  }
  return {
    signedVolume: total,
    centroid: scale(moment, 1 / (total || 1)),
    ...(shells.some(({ sign }) => sign < 0) && { hasReversedShells: true }),
  };
}
