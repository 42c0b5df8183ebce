import { cosineOfDegrees } from '../../geometry/angles';
import { NO_NORMAL, packedCosine, packNormal, unpackNormal } from '../../geometry/mesh/packed-normal';
import { areaNormal } from '../../geometry/triangles';
import { add } from '../../geometry/vec3';

/** Normals this close are those of a flat face. Packing leaves too few bits to ask for less. */
const ALIKE = cosineOfDegrees(5);
/** A curved triangle whose corners' normals lean further than this from the original's may be better off flat. */
const MOST_LEAN = cosineOfDegrees(20);

export interface Fitted {
  readonly triangles: Uint32Array;
  /** 1 per triangle that must be shaded flat. */
  readonly isFlat: Uint8Array;
}

/**
 * A simplified mesh has one vertex at each place. The function that this returns puts its triangles in an order, and
 * shades each like the original one that it stands for. A face between two fillets that have gone would otherwise look round.
 */
export function withFittingNormals(
  positions: Float32Array,
  normals: Uint32Array,
  original: Uint32Array,
  welded: Uint32Array,
): (triangles: Uint32Array, order: Uint32Array, standsFor: Uint32Array) => Fitted {
  // The vertices at one place form a chain, which ends with -1.
  const [first, next] = [new Int32Array(welded.length).fill(-1), new Int32Array(welded.length).fill(-2)];
  for (const vertex of original) {
    if (next[vertex] !== -2) continue;
    next[vertex] = first[welded[vertex]];
    first[welded[vertex]] = vertex;
  }
  const closestAt = (place: number, wanted: number): number => {
    let best = first[place];
    for (let other = next[best]; other >= 0; other = next[other])
      if (packedCosine(normals[other], wanted) > packedCosine(normals[best], wanted)) best = other;
    return best;
  };
  const normalsOf = (triangles: Uint32Array, at: number): number[] =>
    [0, 1, 2].map((corner) => normals[triangles[at * 3 + corner]]);
  const meanOf = (three: number[]): number => packNormal(...three.map(unpackNormal).reduce(add));

  return (triangles, order, standsFor) => {
    const [fitted, isFlat] = [new Uint32Array(triangles.length), new Uint8Array(order.length)];
    order.forEach((triangle, to) => {
      const facet = packNormal(...areaNormal(positions, triangles, triangle * 3));
      const [a, b, c] = normalsOf(original, standsFor[triangle]);
      // The nearest triangle may be on the other side of a thin wall.
      const wanted =
        a !== NO_NORMAL && packedCosine(meanOf([a, b, c]), facet) > 0 ? meanOf([a, b, c]) : facet;
      for (let corner = 0; corner < 3; corner++)
        fitted[to * 3 + corner] = closestAt(triangles[triangle * 3 + corner], wanted);
      const wasFlat = Math.min(packedCosine(a, b), packedCosine(b, c), packedCosine(c, a)) > ALIKE;
      const own = normalsOf(fitted, to);
      const lean = wasFlat
        ? Math.min(...own.map((normal) => packedCosine(normal, wanted)))
        : packedCosine(meanOf(own), wanted);
      isFlat[to] = Number(lean < (wasFlat ? ALIKE : MOST_LEAN) && packedCosine(facet, wanted) > lean);
    });
    return { triangles: fitted, isFlat };
  };
}
