/** A cube about the origin with a square bore along z, as one closed mesh. */
export function boredCube(size = 2, bore = 1) {
  // prettier-ignore
  const ring = (side, z) => [[-1, -1], [1, -1], [1, 1], [-1, 1]].flatMap(([x, y]) => [(x * side) / 2, (y * side) / 2, z]);
  const rings = [ring(size, -size / 2), ring(size, size / 2), ring(bore, size / 2), ring(bore, -size / 2)];
  const indices = [0, 1, 2, 3].flatMap((from) =>
    [0, 1, 2, 3].flatMap((corner) => {
      const at = (which, step) => ((from + which) % 4) * 4 + ((corner + step) % 4);
      return [at(0, 0), at(0, 1), at(1, 1), at(0, 0), at(1, 1), at(1, 0)];
    }),
  );
  return { positions: rings.flat(), indices };
}
