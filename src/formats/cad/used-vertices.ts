/** The vertices that some corners use, in order of first use, and the corners as places in that list. */
export function usedVertices(corners: readonly number[]): { used: number[]; renumbered: number[] } {
  const used = [...new Set(corners)];
  const places = new Map(used.map((vertex, at) => [vertex, at]));
  return { used, renumbered: corners.map((vertex) => places.get(vertex)!) };
}
