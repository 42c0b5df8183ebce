import { determinant, transformPoint } from '../../src/geometry/affine';
import { addScaled, clamp, cross, distance, dot, length, subtract, vec3At } from '../../src/geometry/vec3';
import { definitionOf, placementOf } from '../../src/model/model';

/** A part's vertices in the world, less `origin`, and its triangles facing out. */
export function placedMesh(model, part, origin) {
  const [{ positions, triangles }, placement] = [definitionOf(model, part).mesh, placementOf(model, part)];
  const vertices = Array.from({ length: positions.length / 3 }, (_, at) =>
    subtract(transformPoint(placement, vec3At(positions, at * 3)), origin),
  );
  const indices = determinant(placement) < 0 ? triangles.toReversed() : triangles.slice();
  const facets = Array.from({ length: indices.length / 3 }, (_, at) =>
    vec3At(indices, at * 3).map((vertex) => vertices[vertex]),
  );
  return { vertices, indices, facets };
}

const sidesOf = ([a, b, c]) => [
  [a, b],
  [b, c],
  [c, a],
];

function pointToSegment(point, [from, to]) {
  const along = subtract(to, from);
  const fraction = clamp(dot(subtract(point, from), along) / dot(along, along), 0, 1);
  return distance(point, addScaled(from, along, fraction));
}

function pointToFacet(point, facet) {
  const normal = cross(subtract(facet[1], facet[0]), subtract(facet[2], facet[0]));
  const isOver = ([from, to]) => dot(cross(subtract(to, from), subtract(point, from)), normal) >= 0;
  return sidesOf(facet).every(isOver)
    ? Math.abs(dot(subtract(point, facet[0]), normal)) / length(normal)
    : Math.min(...sidesOf(facet).map((side) => pointToSegment(point, side)));
}

/** Infinity unless the two are nearest between their ends. */
function acrossSegments([p, pEnd], [q, qEnd]) {
  const [u, v, between] = [subtract(pEnd, p), subtract(qEnd, q), subtract(q, p)];
  const normal = cross(u, v);
  const [s, t] = [v, u].map((other) => dot(cross(between, other), normal) / dot(normal, normal));
  return s > 0 && s < 1 && t > 0 && t < 1 ? distance(addScaled(p, u, s), addScaled(q, v, t)) : Infinity;
}

export const distanceToSurface = (point, { facets }) =>
  facets.reduce((least, facet) => Math.min(least, pointToFacet(point, facet)), Infinity);

/** Between surfaces that do not cross, from every pair of triangles. */
export function gapBetween(one, other) {
  let least = Math.min(
    ...one.vertices.map((point) => distanceToSurface(point, other)),
    ...other.vertices.map((point) => distanceToSurface(point, one)),
  );
  const otherSides = other.facets.flatMap(sidesOf);
  for (const side of one.facets.flatMap(sidesOf))
    for (const otherSide of otherSides) least = Math.min(least, acrossSegments(side, otherSide));
  return least;
}

/** The volume and area of what two solids share, and the volumes of the two, by manifold-3d. */
export function overlapOf({ Manifold, Mesh }, ...meshes) {
  const solids = meshes.map(
    ({ vertices, indices }) =>
      new Manifold(
        new Mesh({ numProp: 3, vertProperties: new Float32Array(vertices.flat()), triVerts: indices }),
      ),
  );
  const shared = solids[0].intersect(solids[1]);
  const figures = {
    volume: shared.volume(),
    area: shared.surfaceArea(),
    wholes: solids.map((each) => each.volume()),
  };
  for (const solid of [shared, ...solids]) solid.delete();
  return figures;
}
