import { boxWith, centre, diagonal, isEmpty, type Box } from '../box';
import { ORIGIN, type Vec3 } from '../vec3';
import { aroundWhole } from './domain';
import { isAtOdds, type Neighbour } from './doubt';
import type { Edge } from './edge';
import { ExtentOfLoops, type FaceExtent } from './extent';
import { meshFace, type FaceMesh } from './face-mesh';
import { EndlessFace, FaceError, OutsizeFace, withoutSeams, type Loop } from './loops';
import { MESH_QUALITY, type Quality } from './quality';
import { stitch, type Patch } from './stitch';
import type { Surface } from './surface';

export interface Face {
  readonly loops: readonly Loop[];
  readonly sameSense: boolean;
  /** Some surfaces are chosen or cut to suit the face, so they are made once its edges are sampled. */
  readonly surface: (extent: FaceExtent) => Surface;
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

/** Edges that are too coarse, as when their chords cross, are sampled twice as finely, up to this many times. */
const MOST_RETRIES = 4;
const MOST_ARCS_TO_TRY = 8;
/** A face may be this many times the size that its body was taken to be. */
const SIZE_SLACK = 1.5;

/** Meshes the faces of one body, so that neighbours meet at the same points. A face that fails gives its error. */
export function meshShell(faces: readonly Face[]): ShellMesh {
  const facesOn = new Map<Edge, number[]>();
  faces.forEach(({ loops }, face) => {
    for (const loop of loops)
      for (const { edge } of loop) if (!facesOn.get(edge)?.push(face)) facesOn.set(edge, [face]);
  });
  const points: Vec3[] = [];
  for (const edge of facesOn.keys()) points.push(...edge.outline());
  const box = boxWith(points);
  let shell = new Shell(faces, facesOn, box, SIZE_SLACK * diagonal(box));
  const beyond = shell.faces.flatMap((face) => (face instanceof OutsizeFace ? face.points : []));
  if (beyond.length > 0) shell = new Shell(faces, facesOn, boxWith(beyond, box), Infinity);
  shell.mendArcs();
  shell.refineEdges();
  shell.settleDoubts();
  return shell;
}

/** Meshes every face once. Its methods then mend what has gone wrong. */
class Shell implements ShellMesh {
  readonly faces: (MeshedFace | Error)[];
  readonly apex: Vec3;
  readonly quality: Quality;

  constructor(
    private readonly given: readonly Face[],
    private readonly facesOn: ReadonlyMap<Edge, readonly number[]>,
    box: Box,
    largest: number,
  ) {
    this.quality = { ...MESH_QUALITY, deflection: MESH_QUALITY.deflection * diagonal(box) };
    this.apex = isEmpty(box) ? ORIGIN : centre(box);
    for (const edge of facesOn.keys()) edge.sample(this.quality);
    this.faces = given.map((face) => this.#attempt(face, false, largest));
  }

  /** Some files send an arc the wrong way around its circle, which turns the rim of a band into a hole. */
  mendArcs(): void {
    this.faces.forEach((face) => {
      if (!(face instanceof EndlessFace)) return;
      for (const arc of face.arcs.toSorted((a, b) => b.length - a.length).slice(0, MOST_ARCS_TO_TRY)) {
        const turn = (): boolean => {
          arc.goOtherWay();
          arc.sample(this.quality);
          return this.#redo([arc]);
        };
        if (turn()) return;
        turn();
      }
    });
  }

  refineEdges(): void {
    const { faces, quality } = this;
    const fineness = new Map<Edge, number>();
    for (let retry = 0; retry < MOST_RETRIES; retry++) {
      const coarse = new Set(faces.flatMap((face) => (face instanceof FaceError ? face.coarse : [])));
      for (const edge of coarse) {
        const times = 2 * (fineness.get(edge) ?? 1);
        fineness.set(edge, times);
        edge.sample({ deflection: quality.deflection / times ** 2, angle: quality.angle / times });
      }
      this.#redo([...coarse]);
    }
    faces.forEach((face, at) => {
      if (face instanceof FaceError) faces[at] = this.#attempt(this.given[at], true);
    });
  }

  /** Where the file cannot be trusted on which of two faces it means, it is the smaller: blends are small. */
  settleDoubts(): void {
    const { faces, given } = this;
    faces.forEach((face, at) => {
      if (face instanceof Error || !this.#isInDoubt(at, face)) return;
      const other = this.#attempt({ ...given[at], sameSense: !given[at].sameSense }, true);
      if (!(other instanceof Error) && other.mesh.area < 0.99 * face.mesh.area) faces[at] = other;
    });
  }

  #isInDoubt(at: number, face: MeshedFace): boolean {
    const { faces, given } = this;
    if (!face.surface || aroundWhole(face.surface) === null) return false;
    const isForward = (user: number, edge: Edge): boolean =>
      given[user].loops.some((loop) => loop.some((use) => use.edge === edge && use.forward));
    const neighbourOn = (edge: Edge): Neighbour | null => {
      const sharing = this.facesOn.get(edge)!;
      const next = sharing[0] === at ? sharing[1] : sharing[0];
      const other = faces[next];
      if (sharing.length !== 2 || other instanceof Error) return null;
      return { mesh: other.mesh, loopsClash: isForward(at, edge) === isForward(next, edge) };
    };
    return isAtOdds(face.mesh, neighbourOn);
  }

  /** Meshes the faces on some edges again, and tells whether they all came out. */
  #redo(edges: readonly Edge[]): boolean {
    const changed = [...new Set(edges.flatMap((edge) => this.facesOn.get(edge)!))];
    for (const at of changed) this.faces[at] = this.#attempt(this.given[at], false);
    return changed.every((at) => !(this.faces[at] instanceof Error));
  }

  #attempt(face: Face, isLastTry: boolean, largest = Infinity): MeshedFace | Error {
    const { quality, apex } = this;
    try {
      const loops = withoutSeams(face.loops);
      if (face.patch) return { mesh: stitch(face.patch, loops, quality, apex), surface: null };
      const surface = face.surface(new ExtentOfLoops(loops, quality));
      const { sameSense } = face;
      return { surface, mesh: meshFace({ surface, loops, sameSense, quality, apex, largest, isLastTry }) };
    } catch (error) {
      return error as Error;
    }
  }
}
