import { diagonalOfPoints } from '../box';
import { sideEnd } from '../mesh/topology';
import { distance, dot, lerp, normalize, subtract, type Vec3 } from '../vec3';
import { flatten, type Domain } from './domain';
import type { Edge } from './edge';
import { spreadOverFace } from './extent';
import { gridOver, inCells, innerNodes, isRuled, type Grid } from './grid';
import { integrate, type Integrals } from './integrals';
import { FaceError, OutsizeFace, reversed, type Loop } from './loops';
import { grazingEdges, traceLoop } from './outline';
import { crossingEdges } from './planar';
import { chordsFor, forFeature, type Quality } from './quality';
import { between } from './spacing';
import { normalAt, pointAt, type Surface, type Uv } from './surface';
import { areaOfTriangles } from './triangle-integrals';
import { clipEars, delaunay, lace, type PlanarFace } from './triangulate';

/** Where an edge lies in a face's mesh. */
export interface EdgeRun {
  /** Whether the triangles run along it forward. */
  readonly forward: boolean;
  /** As pairs of the mesh's points. */
  readonly segments: number[];
}

export interface FaceMesh extends Integrals {
  readonly points: readonly Vec3[];
  /** One a point, or one for all. Not of unit length. */
  readonly normals: readonly Vec3[];
  readonly triangles: readonly number[];
  readonly edges: ReadonlyMap<Edge, EdgeRun>;
  /** Whether the face looks the other way than its normals, triangles and volume say. */
  readonly isReversed: boolean;
}

export interface FaceJob {
  readonly surface: Surface;
  readonly loops: readonly Loop[];
  /** Whether the surface's own normal points out of the solid. */
  readonly sameSense: boolean;
  readonly quality: Quality;
  readonly apex: Vec3;
  /** The largest face that `quality` suits. */
  readonly largest: number;
  /** Set when its edges cannot be sampled any finer, so that chords which still cross must be borne. */
  readonly isLastTry: boolean;
}

interface Vertex {
  readonly uv: Uv;
  readonly point: Vec3;
}

/** Ear clipping slows with the square of the holes. */
const MOST_HOLES_TO_CLIP = 16;
/** Beyond this, coordinates would overflow single precision. */
const LARGEST_AREA = 1e40;
const MOST_REFINEMENTS = 6;
const MOST_INNER_VERTICES = 200_000;
/** A cell's diagonal turns further than its sides, so a sharp chord is split only when it needs this many. */
const SPLIT_AT_CHORDS = 1.6;

/** Meshes one face on its edges' own samples, and checks the result. Throws a FaceError if it cannot. */
export function meshFace(job: FaceJob): FaceMesh {
  const { surface, loops, sameSense } = job;
  const outlines = loops.map((loop) => traceLoop(surface, sameSense ? loop : reversed(loop), job.quality));
  const grazing = job.isLastTry ? [] : outlines.flatMap((outline) => grazingEdges(surface, outline));
  if (grazing.length > 0) throw new FaceError('an edge passes close by a pole', grazing);
  const domain = flatten(surface, outlines, job.quality);
  const quality = qualityFor(job, domain);
  const grid = gridOver(surface, domain, quality);
  const vertices: Vertex[] = [];
  for (const corners of domain) for (const corner of corners) vertices.push(corner);
  const found = triangulate({ ...job, quality }, domain, grid, vertices);

  const points = vertices.map(({ point }) => point);
  const triangles: number[] = [];
  for (let at = 0; at < found.length; at += 3) {
    const [a, b, c] = [points[found[at]], points[found[at + 1]], points[found[at + 2]]];
    // Along a pole, two corners of a triangle are one point.
    if (a !== b && b !== c && c !== a) triangles.push(found[at], found[at + 1], found[at + 2]);
  }
  const normals =
    surface.type === 'plane'
      ? [normalAt(surface, 0, 0)]
      : vertices.map(({ uv }) => normalNear(surface, grid, uv));
  const mesh = {
    points,
    normals,
    triangles,
    edges: edgeRuns(domain),
    isReversed: !sameSense,
    ...integrate(surface, domain, grid, job.apex),
  };
  checkArea(mesh, quality);
  return mesh;
}

function qualityFor({ surface, quality, largest }: FaceJob, domain: Domain): Quality {
  if (surface.type === 'plane' || surface.type === 'cylinder') return quality;
  const points = spreadOverFace(surface, domain);
  const size = diagonalOfPoints(points);
  if (size > largest) throw new OutsizeFace(points);
  return forFeature(quality, size);
}

function edgeRuns(domain: Domain): Map<Edge, EdgeRun> {
  const runs = new Map<Edge, EdgeRun>();
  let first = 0;
  for (const corners of domain) {
    corners.forEach(({ edge, forward }, at) => {
      if (edge && !runs.has(edge)) runs.set(edge, { forward, segments: [] });
      if (edge) runs.get(edge)!.segments.push(first + at, first + ((at + 1) % corners.length));
    });
    first += corners.length;
  }
  return runs;
}

/** Appends the inner vertices that it needs to `vertices`. */
function triangulate(
  { surface, quality, isLastTry }: FaceJob,
  domain: Domain,
  grid: Grid,
  vertices: Vertex[],
): number[] {
  const { low, cell } = grid;
  const coordinates: number[] = [];
  for (const { uv } of vertices) coordinates.push((uv[0] - low[0]) / cell[0], (uv[1] - low[1]) / cell[1]);
  if (!coordinates.every(Number.isFinite)) throw new FaceError('it has no extent');
  let cornerCount = 0;
  const face: PlanarFace = { coordinates, ends: domain.map(({ length }) => (cornerCount += length)) };
  const clipped =
    surface.type === 'plane' && domain.length <= MOST_HOLES_TO_CLIP && clipEars(face, 1e-9, true);
  if (clipped) return clipped;
  const laced = isRuled(surface) && domain.length === 1 && lace(face);
  if (laced && strayingChords(surface, quality, vertices, coordinates, laced).length === 0) return laced;

  let triangles: number[] | null = null;
  let added = innerNodes(grid, domain);
  for (let round = 0; round <= MOST_REFINEMENTS && (round === 0 || added.length > 0); round++) {
    if (round > 0 && vertices.length + added.length > cornerCount + MOST_INNER_VERTICES) break;
    for (const uv of added) {
      vertices.push({ uv, point: pointAt(surface, ...uv) });
      coordinates.push(...inCells(grid, uv));
    }
    const finer = delaunay(face);
    if (!finer) break;
    triangles = finer;
    added =
      surface.type === 'plane' ? [] : strayingChords(surface, quality, vertices, coordinates, triangles);
  }
  triangles ??= isLastTry ? clipEars(face, 0.05, false) : null;
  if (!triangles) throw new FaceError('its outline crosses itself', crossingEdges(domain));
  return triangles;
}

/** The middles of the inner chords that stray too far from the surface. */
function strayingChords(
  surface: Surface,
  quality: Quality,
  vertices: readonly Vertex[],
  cells: readonly number[],
  triangles: readonly number[],
): Uv[] {
  const ruled = isRuled(surface);
  const once = new Set<number>();
  const middles: Uv[] = [];
  for (let side = 0; side < triangles.length; side++) {
    const a = triangles[side];
    const b = triangles[sideEnd(side)];
    const across = Math.abs(cells[a * 2] - cells[b * 2]);
    const reach = ruled ? across : Math.max(across, Math.abs(cells[a * 2 + 1] - cells[b * 2 + 1]));
    // Only a free-form surface can bend much more within a cell than the grid allowed for.
    if (reach < (surface.breaks ? 0.1 : 1.1)) continue;
    // An inner chord is met twice, once from each side.
    if (!once.has(b * vertices.length + a)) {
      once.add(a * vertices.length + b);
      continue;
    }
    const [from, to] = [vertices[a], vertices[b]];
    const uv = between(from.uv, to.uv, 0.5);
    const offset = subtract(pointAt(surface, ...uv), lerp(from.point, to.point, 0.5));
    const sag = Math.abs(dot(offset, normalize(normalAt(surface, ...uv))));
    const isSharp =
      sag > quality.deflection / 10 &&
      chordsFor(sag, distance(from.point, to.point), quality) > SPLIT_AT_CHORDS;
    if (isSharp || sag > quality.deflection * 1.1) middles.push(uv);
  }
  return middles;
}

/** Taken a hair inside the face, since a pole has no normal of its own. */
function normalNear(surface: Surface, { low, cell, counts }: Grid, uv: Uv): Vec3 {
  const u = uv[0] + 1e-5 * (low[0] + (cell[0] * counts[0]) / 2 - uv[0]);
  return normalAt(surface, u, uv[1] + 1e-5 * (low[1] + (cell[1] * counts[1]) / 2 - uv[1]));
}

/** The mesh and the integral are found in different ways, so a face that is laid out wrongly shows here. */
function checkArea({ points, triangles, area, edges }: FaceMesh, { deflection }: Quality): void {
  const meshed = areaOfTriangles(points, triangles);
  if (!(meshed + area < LARGEST_AREA)) throw new FaceError('it is too large to be real');
  if (Math.abs(meshed - area) <= 0.05 * area) return;
  const rim = [...edges.keys()].reduce((sum, edge) => sum + edge.length, 0);
  if (!(Math.abs(meshed - area) <= 0.05 * area + rim * deflection))
    throw new FaceError('its mesh does not cover its area');
}
