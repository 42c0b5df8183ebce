import { footOn } from '../analytic/surface';
import type { Topology } from '../mesh/topology';
import { triangleAt } from '../triangles';
import { dot, lerp, subtract, vec3At } from '../vec3';
import { guessSag } from './guess-sag';
import { topologyOf, type SkinMesh } from './skin-mesh';

/** How far each triangle may be from the curved surface that it stands for. */
export interface Slack {
  /** Outside it, as a chord across a bore is. That much of an overlap may be the mesh's doing. */
  readonly proud: Float32Array;
  /** Inside it, as a chord across a shaft is. Only where the true surface is known. */
  readonly shy: Float32Array;
  /** Along its own plane: the most `proud` of those that share a corner with it. */
  readonly rim: Float32Array;
  /** As `shy`, but guessed from the mesh. It is seldom needed, so it is worked out when it is first asked for. */
  readonly bulge: () => Float32Array;
  readonly mostProud: number;
  readonly mostShy: number;
}

/** Sag is sampled or estimated, so it may be a little more. */
const MARGIN = 1.15;

/** A sheet has no inside, so its slack counts on both sides. */
export function slackOf(mesh: SkinMesh, normals: Float64Array, topology: Topology, isSolid: boolean): Slack {
  const { triangles, surfaces } = mesh;
  const count = triangles.length / 3;
  const isAllKnown = surfaces.length > 0 && !surfaces.includes(undefined);
  const proud = isAllKnown
    ? new Float32Array(count)
    : guessSag(mesh, normals, topology, isSolid ? 'hollow' : 'either');
  const shy = new Float32Array(count);
  surfaces.forEach((surface, triangle) => {
    if (!surface) return;
    proud[triangle] = 0;
    if (surface.type === 'plane') return;
    const [a, b, c] = triangleAt(mesh.positions, triangles, triangle);
    const middle = lerp(a, b, 0.5);
    for (const point of [middle, lerp(b, c, 0.5), lerp(c, a, 0.5), lerp(middle, c, 1 / 3)]) {
      const height = dot(subtract(point, footOn(surface, point).point), vec3At(normals, triangle * 3)) || 0;
      proud[triangle] = Math.max(proud[triangle], isSolid ? height : Math.abs(height));
      shy[triangle] = Math.max(shy[triangle], isSolid ? -height : Math.abs(height));
    }
  });

  const [rim, atVertex] = [new Float32Array(count), new Float32Array(topology.welded.length)];
  let [mostProud, mostShy] = [0, 0];
  for (let triangle = 0; triangle < count; triangle++) {
    proud[triangle] *= MARGIN;
    shy[triangle] *= MARGIN;
    mostProud = Math.max(mostProud, proud[triangle]);
    mostShy = Math.max(mostShy, shy[triangle]);
    for (let at = triangle * 3; at < triangle * 3 + 3; at++) {
      const vertex = topology.welded[triangles[at]];
      atVertex[vertex] = Math.max(atVertex[vertex], proud[triangle]);
    }
  }
  for (let at = 0; at < triangles.length; at++) {
    const triangle = Math.floor(at / 3);
    rim[triangle] = Math.max(rim[triangle], atVertex[topology.welded[triangles[at]]]);
  }
  let guessed: Float32Array | undefined;
  const bulge = (): Float32Array =>
    (guessed ??= guessSag(mesh, normals, topologyOf(mesh), isSolid ? 'round' : 'either').map(
      (sag) => sag * MARGIN,
    ));
  return { proud, shy, rim, bulge, mostProud, mostShy };
}
