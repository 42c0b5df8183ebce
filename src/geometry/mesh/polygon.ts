import earcut from 'earcut';

/**
 * Cuts a face into triangles that are wound as it is, and gives `add` the places of their corners in `vertices`,
 * where the face runs from `start` to `end`. Every corner is used, so that the faces beside it still meet it.
 */
export function triangulatePolygon(
  coordinates: Float64Array,
  vertices: Uint32Array,
  start: number,
  end: number,
  add: (a: number, b: number, c: number) => void,
): void {
  if (end - start === 3) return add(start, start + 1, start + 2);
  if (end - start === 4) {
    const first = splitsWell(coordinates, vertices, start) ? start : start + 1;
    add(first, first + 1, first + 2);
    return add(first, first + 2, first === start ? start + 3 : start);
  }
  const flat = flattened(coordinates, vertices.subarray(start, end));
  const ears = earcut(flat);
  let turn = 0;
  for (let at = 0; at < ears.length; at += 3) turn += twiceArea(flat, ears[at], ears[at + 1], ears[at + 2]);
  const [second, third] = turn < 0 ? [2, 1] : [1, 2];
  for (let at = 0; at < ears.length; at += 3)
    add(start + ears[at], start + ears[at + second], start + ears[at + third]);

  // Earcut passes over corners that lie in line with their neighbours. Each of those gets a sliver.
  const count = end - start;
  if (ears.length === (count - 2) * 3) return;
  const used = new Set(ears.length > 0 ? ears : [0, count - 1]);
  let anchor = ears[0] ?? 0;
  for (let step = 1, from = anchor; step < count; step++) {
    const corner = (from + step) % count;
    if (used.has(corner)) anchor = corner;
    else add(start + anchor, start + corner, start + ((corner + 1) % count));
  }
}

/** Whether the diagonal from a quadrilateral's first corner leaves two halves that face the same way. */
function splitsWell(p: Float64Array, vertices: Uint32Array, start: number): boolean {
  const a = vertices[start] * 3;
  const b = vertices[start + 1] * 3;
  const c = vertices[start + 2] * 3;
  const d = vertices[start + 3] * 3;
  // prettier-ignore
  const bx = p[b] - p[a], by = p[b + 1] - p[a + 1], bz = p[b + 2] - p[a + 2],
    cx = p[c] - p[a], cy = p[c + 1] - p[a + 1], cz = p[c + 2] - p[a + 2],
    dx = p[d] - p[a], dy = p[d + 1] - p[a + 1], dz = p[d + 2] - p[a + 2];
  // (b × c) · (c × d), by Lagrange's identity.
  return (
    (bx * cx + by * cy + bz * cz) * (cx * dx + cy * dy + cz * dz) >
    (bx * dx + by * dy + bz * dz) * (cx * cx + cy * cy + cz * cz)
  );
}

/** The face as pairs of coordinates, seen along the axis nearest its normal, and running anticlockwise. */
function flattened(p: Float64Array, ring: Uint32Array): number[] {
  const along = (corner: number, axis: number): number =>
    p[ring[corner] * 3 + (axis % 3)] - p[ring[0] * 3 + (axis % 3)];
  const normal = [0, 0, 0];
  for (let corner = 1; corner < ring.length - 1; corner++) {
    for (let axis = 0; axis < 3; axis++)
      normal[axis] +=
        along(corner, axis + 1) * along(corner + 1, axis + 2) -
        along(corner, axis + 2) * along(corner + 1, axis + 1);
  }
  const sizes = normal.map(Math.abs);
  const axis = Math.max(0, sizes.indexOf(Math.max(...sizes)));
  const sense = normal[axis] < 0 ? -1 : 1;
  const flat: number[] = [];
  for (let corner = 0; corner < ring.length; corner++)
    flat.push(along(corner, axis + 1), sense * along(corner, axis + 2));
  return flat;
}

function twiceArea(flat: readonly number[], a: number, b: number, c: number): number {
  return (
    (flat[b * 2] - flat[a * 2]) * (flat[c * 2 + 1] - flat[a * 2 + 1]) -
    (flat[b * 2 + 1] - flat[a * 2 + 1]) * (flat[c * 2] - flat[a * 2])
  );
}
