import type { Edge } from '../../../geometry/brep/edge';
import { orientShell } from '../../../geometry/brep/orientation';
import { meshShell, type Face, type MeshedFace } from '../../../geometry/brep/shell-mesh';
import type { Patch } from '../../../geometry/brep/stitch';
import { addScaledSymmetric, outerSquare, ZERO_SYMMETRIC } from '../../../geometry/symmetric';
import { add, addScaled, ORIGIN, scale, subtract, type Vec3 } from '../../../geometry/vec3';
import { createDefinition, type Definition } from '../../../model/definition';
import { countedEdges, type NoSolid } from '../../../model/shape/solid';
import { BodyBuilder } from '../../cad/body-builder';
import { meshedBody } from '../../cad/meshed-body';
import { messageOf } from '../../import-error';
import { BrokenEntity } from '../part21/parser';
import type { Entities } from '../part21/step-file';
import type { BodyPlan, BodyResult, FaceFailure } from './body';
import { edgeShape, faceShape } from './feature-shapes';
import { TessellationReader } from './tessellation';
import { TopologyReader } from './topology';

interface PlannedFace {
  readonly id: number;
  readonly shell: number;
  readonly material: number;
}

type OrientedFace = PlannedFace & MeshedFace & { readonly turned: boolean };

/** Meshes and measures one body. `patches` stand in for faces that our own tessellator has failed on. */
export function meshBody(
  file: Entities,
  plan: BodyPlan,
  patches: ReadonlyMap<number, Patch> = new Map(),
): BodyResult {
  const failures: FaceFailure[] = [];
  const fail = (face: number, error: unknown): [] => {
    failures.push({ face, reason: messageOf(error), isBroken: error instanceof BrokenEntity });
    return [];
  };
  const planned = plan.shells.flatMap(({ faces, materials }, shell) =>
    faces.map((id, at): PlannedFace => ({ id, shell, material: materials[at] })),
  );
  const readEach = <T>(read: (id: number) => T): (PlannedFace & T)[] =>
    planned.flatMap((face) => {
      try {
        return { ...face, ...read(face.id) };
      } catch (error) {
        return fail(face.id, error);
      }
    });
  const result = { failures, deflection: 0, borrowedFaces: patches.size };

  if (plan.kind === 'foreign')
    return {
      ...result,
      definition: null,
      failures: [{ face: plan.id, reason: 'its surfaces are of a kind that is not read', isBroken: false }],
    };
  if (plan.kind === 'tessellated') {
    const reader = new TessellationReader(file);
    return {
      ...result,
      definition: meshedBody(
        readEach((id) => reader.triangles(id)),
        plan.metres,
        'mesh',
      ),
    };
  }

  const reader = new TopologyReader(file, plan.radians);
  const faces = readEach((id): Face => ({ ...reader.face(id), patch: patches.get(id) }));
  const { faces: results, apex, quality } = meshShell(faces);
  const meshed = results.flatMap((each, at) => {
    const { id, shell, material } = faces[at];
    return each instanceof Error
      ? fail(id, each)
      : { id, shell, material, surface: each.surface, mesh: each.mesh };
  });

  let openEdges = 0;
  const byShell = plan.shells.map((): typeof meshed => []);
  for (const face of meshed) byShell[face.shell].push(face);
  const oriented = byShell.flatMap((own, shell) => {
    const orientation = orientShell(
      own.map(({ mesh }) => mesh),
      plan.shells[shell].isVoid,
    );
    openEdges += orientation.openEdges;
    return own.map((face, at): OrientedFace => ({ ...face, turned: orientation.turned[at] }));
  });
  const gap = whyOpen(plan, failures.length, openEdges);
  return {
    ...result,
    deflection: quality.deflection,
    definition: definitionOf(oriented, plan, apex, gap, reader.isFaceted),
  };
}

function whyOpen({ isSolid }: BodyPlan, failed: number, openEdges: number): NoSolid | null {
  if (failed > 0) return { whyNot: `${failed.toLocaleString('en')} of its faces could not be meshed.` };
  if (openEdges === 0) return null;
  return isSolid
    ? { whyNot: `The solid is not closed: it is open along ${countedEdges(openEdges)}.` }
    : { whyNot: 'It is a surface, not a solid.', isSheet: true };
}

function definitionOf(
  faces: readonly OrientedFace[],
  { metres }: BodyPlan,
  apex: Vec3,
  gap: NoSolid | null,
  isFaceted: boolean,
): Definition | null {
  const builder = new BodyBuilder(metres);
  const drawn = new Set<Edge>();
  let [area, volume, moment, second] = [0, 0, ORIGIN, ZERO_SYMMETRIC];
  for (const face of faces.toSorted((a, b) => a.material - b.material)) {
    const { mesh, turned, material } = face;
    const base = builder.addFace(mesh, turned, material, faceShape(face, turned));
    area += mesh.area;
    volume += turned ? -mesh.volume : mesh.volume;
    moment = addScaled(moment, mesh.moment, turned ? -1 : 1);
    second = addScaledSymmetric(second, mesh.second, turned ? -1 : 1);
    for (const [edge, { segments }] of isFaceted ? [] : mesh.edges) {
      if (drawn.has(edge) || segments.length === 0) continue;
      drawn.add(edge);
      builder.addEdge(
        segments.map((vertex) => base + vertex),
        edgeShape(edge),
      );
    }
  }
  if (builder.isEmpty) return null;

  const { edges, features, ...placed } = builder.finish();
  // The sides of a faceted solid's polygons are not edges of the design, and its mesh is its true shape.
  if (isFaceted) return createDefinition({ ...placed, name: '' });
  const offset = scale(moment, 1 / (volume || 1));
  const centroid = subtract(scale(add(apex, offset), metres), placed.shift);
  const covariance = addScaledSymmetric(second, outerSquare(offset), -volume).map(
    (value) => (value * metres ** 2) / (volume || 1),
  );
  return createDefinition(
    {
      ...placed,
      features,
      name: '',
      accuracy: faces.every(({ surface }) => surface) ? 'exact' : 'approximate',
    },
    {
      edges,
      area: area * metres ** 2,
      solid: gap ?? { signedVolume: volume * metres ** 3, centroid, covariance },
    },
  );
}
