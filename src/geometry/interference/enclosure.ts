import { centre, type Box } from '../box';
import { enclosesNothing } from '../mass/mass-properties';
import { shellsOf, shellsOfVertices } from '../mass/shells';
import type { Topology } from '../mesh/topology';
import { areaNormal } from '../triangles';
import { length, type Vec3 } from '../vec3';
import type { SkinMesh } from './skin-mesh';

export interface Enclosure {
  readonly isSolid: boolean;
  readonly isClosed: boolean;
  readonly shells: readonly number[];
  /** Whether the triangles at a vertex face into the solid. */
  readonly isInward: (vertex: number) => boolean;
}

/** How much of its area a solid may lack, and by how much its volume may depend on the way that it is summed. */
const [MOST_OPEN, MOST_DOUBT] = [0.02, 0.1];

/**
 * The signed volume, or 0 if the triangles enclose none. Over a closed surface the normals cancel, and the integral of
 * position times normal is the volume on each axis. Cracks hardly change either, but a tube without its ends does.
 */
function volumeIfEnclosed({ positions, triangles }: SkinMesh, about: Vec3): number {
  const [moments, opening] = [new Float64Array(9), [0, 0, 0] as [number, number, number]];
  let twiceArea = 0;
  for (let at = 0; at < triangles.length; at += 3) {
    const normal = areaNormal(positions, triangles, at);
    twiceArea += length(normal);
    for (let axis = 0; axis < 3; axis++) {
      let sum = -3 * about[axis];
      for (let corner = at; corner < at + 3; corner++) sum += positions[triangles[corner] * 3 + axis];
      for (let along = 0; along < 3; along++) moments[axis * 3 + along] += (sum * normal[along]) / 6;
      opening[axis] += normal[axis];
    }
  }
  const volume = (moments[0] + moments[4] + moments[8]) / 3;
  const isAgreed = moments.every(
    (moment, at) => Math.abs(moment - (at % 4 === 0 ? volume : 0)) <= MOST_DOUBT * Math.abs(volume),
  );
  const hasBulk = !enclosesNothing(volume, twiceArea / 2);
  return isAgreed && hasBulk && length(opening) <= MOST_OPEN * twiceArea ? volume : 0;
}

/** Whether a mesh has an inside, and on which side of its triangles. Real meshes have cracks, and face either way. */
export function enclosureOf(mesh: SkinMesh, topology: Topology, box: Box): Enclosure {
  const { positions, triangles } = mesh;
  const shellOf = shellsOfVertices(triangles, topology.welded);
  const [shells, isSeen] = [[] as number[], new Uint8Array(shellOf.length)];
  for (let at = 0; at < triangles.length; at += 3) {
    if (isSeen[shellOf[triangles[at]]] || length(areaNormal(positions, triangles, at)) === 0) continue;
    isSeen[shellOf[triangles[at]]] = 1;
    shells.push(at / 3);
  }

  const isClosed = topology.openEdges === 0 && topology.flippedEdges === 0;
  const signed = isClosed && shells.length > 1 ? shellsOf(positions, triangles, topology.welded) : [];
  const reversed = new Set(signed.filter(({ sign }) => sign < 0).map((shell) => shellOf[shell.triangles[0]]));
  const volume =
    reversed.size > 0
      ? signed.reduce((sum, { sign, signedVolume }) => sum + sign * signedVolume, 0)
      : volumeIfEnclosed(mesh, centre(box));
  return {
    isSolid: volume !== 0,
    isClosed,
    shells,
    isInward: (vertex) => volume < 0 !== (reversed.size > 0 && reversed.has(shellOf[vertex])),
  };
}
