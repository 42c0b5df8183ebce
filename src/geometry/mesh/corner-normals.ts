import { cosineOfDegrees } from '../angles';
import type { Creases } from './creases';
import type { Facets } from './facets';
import { CREASE } from './feature-edges';
import { NO_NORMAL, packedCosine, packNormal } from './packed-normal';

/** A normal further than this from its triangle's own does not describe it. */
const BELIEVABLE = cosineOfDegrees(50);
const LEAST_BELIEVABLE_SHARE = 0.9;
const SAMPLES = 1000;
/** A weighted sum of normals, then the sum of the weights. */
const SUM_SIZE = 4;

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

/**
 * One packed normal a corner: the mean over its fan, or the `given` one where the whole fan agrees with that.
 * They are written over the creases' `fanOf`.
 */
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
  for (let fan = 0, at = 0; fan < fanCount; fan++, at += SUM_SIZE) {
    const square = sums[at] * sums[at] + sums[at + 1] * sums[at + 1] + sums[at + 2] * sums[at + 2];
    // The tip of a cone is one fan, but no one normal suits it.
    const isTip = square < (sums[at + 3] * BELIEVABLE) ** 2;
    ofFan[fan] = isTip ? NO_NORMAL : packedAt(sums, at);
  }
  if (given) preferGiven(ofFan, fanOf, given);
  for (let corner = 0; corner < fanOf.length; corner++)
    fanOf[corner] = ofFan[fanOf[corner]] || packedAt(facets.normals, corner - (corner % 3));
  return fanOf;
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
  const sums = new Float32Array(fanCount * SUM_SIZE);
  for (let triangle = 0, at = 0; at < triangles.length; triangle++, at += 3) {
    const twiceArea = twiceAreas[triangle];
    if (twiceArea === 0) continue;
    // prettier-ignore
    const a = triangles[at] * 3, b = triangles[at + 1] * 3, c = triangles[at + 2] * 3,
      ux = p[b] - p[a], uy = p[b + 1] - p[a + 1], uz = p[b + 2] - p[a + 2],
      vx = p[c] - p[a], vy = p[c + 1] - p[a + 1], vz = p[c + 2] - p[a + 2],
      x = planes[at], y = planes[at + 1], z = planes[at + 2];
    // The dot products of the two sides at each corner.
    const atA = ux * vx + uy * vy + uz * vz;
    const atB = ux * ux + uy * uy + uz * uz - atA;
    const atC = vx * vx + vy * vy + vz * vz - atA;
    for (let corner = 0; corner < 3; corner++) {
      const dot = corner === 0 ? atA : corner === 1 ? atB : atC;
      // Stands in for the angle with no trigonometry: the halves of a right or a straight angle still add up.
      let weight = twiceArea * (1 - dot / (Math.abs(dot) + twiceArea));
      const sum = fanOf[at + corner] * SUM_SIZE;
      sums[sum + 3] += weight;
      if (isWoundBothWays && sums[sum] * x + sums[sum + 1] * y + sums[sum + 2] * z < 0) weight = -weight;
      sums[sum] += x * weight;
      sums[sum + 1] += y * weight;
      sums[sum + 2] += z * weight;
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
    if (agreed[fan] > DISPUTED && ofFan[fan] !== NO_NORMAL && packedCosine(agreed[fan], ofFan[fan]) > CREASE)
      ofFan[fan] = agreed[fan];
}
