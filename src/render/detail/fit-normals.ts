import { areaNormal } from '../../geometry/mass-properties';
import { packedCosine, packNormal, unpackNormal } from '../../geometry/packed-normal';
import { add, ORIGIN } from '../../geometry/vec3';

const cosine = (degrees: number): number => Math.cos((degrees * Math.PI) / 180);
/** A corner whose normal is this close to its triangle's shows that the face is flat. */
const ON_FLAT_FACE = cosine(2);
/** Where the mean of a triangle's normals leans further from it than this, they would shade it wrongly. */
const MOST_LEAN = { flat: cosine(6), curved: cosine(25) };

/**
 * A simplified mesh has one vertex at each place. The function that this returns puts its triangles in an order, and
 * gives each corner back the vertex there whose normal suits it best.
 */
export function withFittingNormals(
  positions: Float32Array,
  normals: Uint32Array,
  original: Uint32Array,
  welded: Uint32Array,
): (triangles: Uint32Array, order: Uint32Array) => { triangles: Uint32Array; isFlat: Uint8Array } {
  // The vertices at one place form a chain, which ends with -1.
  const [first, next] = [new Int32Array(welded.length).fill(-1), new Int32Array(welded.length).fill(-2)];
  for (const vertex of original) {
    if (next[vertex] !== -2) continue;
    next[vertex] = first[welded[vertex]];
    first[welded[vertex]] = vertex;
  }
  return (triangles, order) => {
    const [fitted, isFlat] = [new Uint32Array(triangles.length), new Uint8Array(order.length)];
    order.forEach((triangle, to) => {
      const facet = packNormal(...areaNormal(positions, triangles, triangle * 3));
      let [sum, isOnFlatFace] = [ORIGIN, false];
      for (let corner = 0; corner < 3; corner++) {
        let best = first[triangles[triangle * 3 + corner]];
        for (let other = next[best]; other >= 0; other = next[other])
          if (packedCosine(normals[other], facet) > packedCosine(normals[best], facet)) best = other;
        fitted[to * 3 + corner] = best;
        isOnFlatFace ||= packedCosine(normals[best], facet) > ON_FLAT_FACE;
        sum = add(sum, unpackNormal(normals[best]));
      }
      isFlat[to] = Number(
        packedCosine(packNormal(...sum), facet) < MOST_LEAN[isOnFlatFace ? 'flat' : 'curved'],
      );
    });
    return { triangles: fitted, isFlat };
  };
}
