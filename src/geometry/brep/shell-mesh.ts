import { IDENTITY } from '../affine';
import { boxOfPoints, centre, diagonal, isEmpty } from '../box';
import { ORIGIN, type Vec3 } from '../vec3';
import type { Edge } from './edge';
import { meshFace, type FaceMesh } from './face-mesh';
import { FaceError, pointsOf, withoutSeams, type Loop } from './loops';
import { MESH_QUALITY, type Quality } from './quality';
import { stitch, type Patch } from './stitch';
import type { Surface } from './surface';
import type { FaceExtent } from './swept-surfaces';

export interface Face {
  readonly loops: readonly Loop[];
  readonly sameSense: boolean;
  /** Some surfaces are chosen or cut to suit the face, so they are made once its edges are sampled. */
  readonly surface: (extent: FaceExtent) => Surface;
  /** A rough size for a face with no edges, such as a whole sphere. */
  readonly size?: number;
  /** Used in place of our own mesh. */
  readonly patch?: Patch;
}

export interface ShellMesh {
  /** Per face. */
  readonly faces: readonly (MeshedFace | Error)[];
  readonly apex: Vec3;
  readonly quality: Quality;
}

export interface MeshedFace {
  readonly mesh: FaceMesh;
  /** Null for a patch. */
  readonly surface: Surface | null;
}

/** Edges whose chords cross are sampled twice as finely, up to this many times. */
const MOST_RETRIES = 4;

/** Meshes the faces of one body, so that neighbours meet at the same points. A face that fails gives its error. */
export function meshShell(faces: readonly Face[]): ShellMesh {
  const edges = new Set(faces.flatMap(({ loops }) => loops.flat().map(({ edge }) => edge)));
  const box = boxOfPoints(new Float64Array([...edges].flatMap((edge) => edge.outline()).flat()), IDENTITY);
  const size = faces.reduce((most, face) => Math.max(most, face.size ?? 0), diagonal(box));
  const quality = { ...MESH_QUALITY, deflection: MESH_QUALITY.deflection * size };
  const apex = isEmpty(box) ? ORIGIN : centre(box);
  for (const edge of edges) edge.sample(quality);

  const attempt = (
    { loops: given, sameSense, surface: makeSurface, patch }: Face,
    isLastTry: boolean,
  ): MeshedFace | Error => {
    try {
      const loops = withoutSeams(given);
      if (patch) return { mesh: stitch(patch, loops, quality, apex), surface: null };
      const surface = makeSurface({ boundary: loops.flatMap(pointsOf), tolerance: quality.deflection / 10 });
      return { surface, mesh: meshFace({ surface, loops, sameSense, quality, apex, isLastTry }) };
    } catch (error) {
      return error as Error;
    }
  };

  const results = faces.map((face) => attempt(face, false));
  const fineness = new Map<Edge, number>();
  for (let retry = 0; retry < MOST_RETRIES; retry++) {
    const crossing = new Set(
      results.flatMap((result) => (result instanceof FaceError ? result.crossing : [])),
    );
    if (crossing.size === 0) break;
    for (const edge of crossing) {
      const times = 2 * (fineness.get(edge) ?? 1);
      fineness.set(edge, times);
      edge.sample({ deflection: quality.deflection / times ** 2, angle: quality.angle / times });
    }
    faces.forEach((face, at) => {
      if (face.loops.some((loop) => loop.some(({ edge }) => crossing.has(edge))))
        results[at] = attempt(face, false);
    });
  }
  return {
    faces: results.map((result, at) => (result instanceof FaceError ? attempt(faces[at], true) : result)),
    apex,
    quality,
  };
}
