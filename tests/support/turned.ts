import { lathe } from '../../tools/bench/gltf/scenes/lathe';

/** A solid turned about the y axis. `shading` is 'smooth', 'flat', or 'none' for a mesh with no normals. */
export function turned(profile, segments, shading = 'smooth') {
  const shape = lathe({ profile, segments, faceted: shading === 'flat' });
  return shading === 'none' ? { ...shape, normals: undefined } : shape;
}

// prettier-ignore
export const shaft = (radius, from, to, ...mesh) =>
  turned([[0, from], [radius, from], [radius, to], [0, to]], ...mesh);

// prettier-ignore
export const bush = (bore, radius, from, to, ...mesh) =>
  turned([[bore, from], [radius, from], [radius, to], [bore, to], [bore, from]], ...mesh);

/** How far the middle of a facet lies within its circle. */
export const sagOf = (radius, segments) => radius * (1 - Math.cos(Math.PI / segments));

/** From the bottom of a circle about the origin, in steps of a whole turn's `segments`. */
const arc = (radius, segments, steps) =>
  Array.from({ length: steps + 1 }, (_, at) => {
    const angle = (2 * Math.PI * at) / segments;
    return [2 * at === segments ? 0 : radius * Math.sin(angle), -radius * Math.cos(angle)];
  });

/** Gives a shape the normals of a sphere about the origin. */
function rounded(shape, sign) {
  const radius = Math.hypot(...shape.positions.slice(0, 3));
  const normals = shape.positions.map((part) => (sign * part) / radius);
  return { ...shape, normals };
}

export function ball(radius, segments, shading = 'smooth') {
  const shape = turned(arc(radius, segments, segments / 2), segments, shading);
  return shading === 'smooth' ? rounded(shape, 1) : shape;
}

/** A round block below the origin, with half a ball taken out of its top. */
export function socket(radius, segments, shading = 'smooth') {
  const hollow = arc(radius, segments, segments / 4).toReversed();
  const outside = 2 * radius;
  // prettier-ignore
  const parts = [hollow, [[0, -outside], [outside, -outside], [outside, hollow[0][1]], hollow[0]]];
  const [inner, outer] = parts.map((profile) => turned(profile, segments, shading));
  const first = shading === 'smooth' ? rounded(inner, -1) : inner;
  return {
    positions: [...first.positions, ...outer.positions],
    normals: first.normals && [...first.normals, ...outer.normals],
    indices: [...first.indices, ...outer.indices.map((index) => index + first.positions.length / 3)],
  };
}
