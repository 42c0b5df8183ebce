import type { Creases } from './creases';
import type { Facets } from './facets';
import { cosine, CREASE } from './feature-edges';
import { NO_NORMAL, packedCosine, packNormal } from './packed-normal';

/** A normal further than this from its triangle's own does not describe it. */
const BELIEVABLE = cosine(50);
const LEAST_BELIEVABLE_SHARE = 0.9;
const SAMPLES = 1000;

/** Whether a file's packed normals, one a corner, belong to its triangles. Either way up will do. */
export function areBelievable(normals: Uint32Array, { normals: planes }: Facets): boolean {
  let [tested, believed] = [0, 0];
  for (let corner = 0; corner < normals.length; corner += Math.ceil(normals.length / SAMPLES)) {
    const own = packedAt(planes, corner - (corner % 3));
    if (own === NO_NORMAL || normals[corner] === NO_NORMAL) continue;
    tested++;
    if (Math.abs(packedCosine(own, normals[corner])) > BELIEVABLE) believed++;
  }
  return believed > tested * LEAST_BELIEVABLE_SHARE;
}

/** One packed normal a corner: the mean over its fan, or the `given` one where the whole fan agrees with that. */
export function cornerNormals(
  positions: Float32Array,
  triangles: Uint32Array,
  facets: Facets,
  creases: Creases,
  { given, isWoundBothWays }: { given?: Uint32Array; isWoundBothWays: boolean },
): Uint32Array {
  const { fanOf, fanCount } = creases;
  const sums = sumOverFans(positions, triangles, facets, creases, isWoundBothWays);
  const ofFan = new Uint32Array(fanCount);
  for (let fan = 0; fan < fanCount; fan++) ofFan[fan] = packedAt(sums, fan * 3);
  if (given) preferGiven(ofFan, fanOf, given);

  const planes = facets.normals;
  const normals = new Uint32Array(triangles.length);
  for (let at = 0; at < normals.length; at += 3) {
    for (let corner = at; corner < at + 3; corner++) {
      const sum = fanOf[corner] * 3;
      const along = sums[sum] * planes[at] + sums[sum + 1] * planes[at + 1] + sums[sum + 2] * planes[at + 2];
      const square = sums[sum] * sums[sum] + sums[sum + 1] * sums[sum + 1] + sums[sum + 2] * sums[sum + 2];
      // The tip of a cone is one fan, but no one normal suits it.
      const isTip = along * along < square * BELIEVABLE * BELIEVABLE;
      normals[corner] = isTip ? packedAt(planes, at) : ofFan[fanOf[corner]];
    }
  }
  return normals;
}

function packedAt(vectors: Float32Array, at: number): number {
  return packNormal(vectors[at], vectors[at + 1], vectors[at + 2]);
}

/** Weighted by area, so that a large face stays flat beside a fillet, and by angle, so that diagonals do not show. */
function sumOverFans(
  p: Float32Array,
  triangles: Uint32Array,
  { normals: planes, twiceAreas }: Facets,
  { fanOf, fanCount }: Creases,
  isWoundBothWays: boolean,
): Float32Array {
  const sums = new Float32Array(fanCount * 3);
  for (let triangle = 0, at = 0; at < triangles.length; triangle++, at += 3) {
    const twiceArea = twiceAreas[triangle];
    if (twiceArea === 0) continue;
    // prettier-ignore
    const x = planes[at], y = planes[at + 1], z = planes[at + 2];
    let before = triangles[at + 1] * 3;
    let here = triangles[at + 2] * 3;
    for (let corner = at + 2, next = at; next < at + 3; corner = next++) {
      const after = triangles[next] * 3;
      const dot =
        (p[before] - p[here]) * (p[after] - p[here]) +
        (p[before + 1] - p[here + 1]) * (p[after + 1] - p[here + 1]) +
        (p[before + 2] - p[here + 2]) * (p[after + 2] - p[here + 2]);
      // Stands in for the angle with no trigonometry: the halves of a right or a straight angle still add up.
      let weight = twiceArea * (1 - dot / (Math.abs(dot) + twiceArea));
      const sum = fanOf[corner] * 3;
      if (isWoundBothWays && sums[sum] * x + sums[sum + 1] * y + sums[sum + 2] * z < 0) weight = -weight;
      sums[sum] += x * weight;
      sums[sum + 1] += y * weight;
      sums[sum + 2] += z * weight;
      before = here;
      here = after;
    }
  }
  return sums;
}

/** A CAD program's own normals are truer than any mean. Flat ones differ within a fan, and are passed over. */
function preferGiven(ofFan: Uint32Array, fanOf: Uint32Array, given: Uint32Array): void {
  const DISPUTED = 1;
  const agreed = new Uint32Array(ofFan.length);
  for (let corner = 0; corner < fanOf.length; corner++) {
    const fan = fanOf[corner];
    const normal = given[corner] || DISPUTED;
    agreed[fan] = agreed[fan] === NO_NORMAL || agreed[fan] === normal ? normal : DISPUTED;
  }
  for (let fan = 0; fan < ofFan.length; fan++)
    if (agreed[fan] > DISPUTED && packedCosine(agreed[fan], ofFan[fan]) > CREASE) ofFan[fan] = agreed[fan];
}
