import { boxAt, EMPTY_BOX, type Box } from '../box';
import { visitNearLeaves, type LeafSearch } from '../proximity/near-leaves';
import { closestOfTriangles, type Closest } from '../proximity/triangle-pairs';
import { Facet } from './facet';
import { OverlapSigns } from './overlap-signs';
import type { PlacedSkin } from './placed-skin';
import { cosineOf, heightOver, HIGH, LOW, TRIANGLE_SIZE } from './placed-triangles';
import type { Skin } from './skin';
import { LeastTrueGap } from './least-true-gap';

/** As cosines between normals: surfaces that face each other, and that do so at a slant. */
const [FACING, SLANTED] = [-0.85, -0.3];
/** A pair must be nearer than the best by this share to count, or all of two parallel faces would tie. */
const TIE = 1e-9;

const [facetA, facetB] = [new Facet(), new Facet()];
const [valuesA, valuesB] = [facetA.values, facetB.values];

function haveTrueCurves(one: Skin, other: Skin): boolean {
  const isKnownSolid = ({ isSolid, surfaces }: Skin): boolean => isSolid && surfaces.length > 0;
  return (
    [one, other].every(isKnownSolid) && one.mostShy + one.mostProud + other.mostShy + other.mostProud > 0
  );
}

/** Goes through the pairs of triangles in which two skins come near, for the gap and for signs of an overlap. */
export class Survey implements LeafSearch {
  limit = 0;
  readonly signs: OverlapSigns;
  readonly #trueGap: LeastTrueGap | null;
  /** The nearest points of the meshes. */
  #meshGap: Closest | null = null;
  /** Of the triangles with no true gap, the pair whose true surfaces are sure to come nearest, and that bound. */
  #sureGap: Closest | null = null;
  #sureBound = Infinity;
  /** Gaps from this size up are of no interest. */
  #wanted = 0;
  readonly #contactBox = [...EMPTY_BOX.min, ...EMPTY_BOX.max];

  /** Lengths up to `noise` mean nothing. With `seeksOverlap` false it looks for the gap alone. */
  constructor(
    private readonly a: PlacedSkin,
    private readonly b: PlacedSkin,
    private readonly noise: number,
    within: number,
    private readonly seeksOverlap: boolean,
  ) {
    this.signs = new OverlapSigns(noise);
    this.#trueGap = haveTrueCurves(a.skin, b.skin)
      ? new LeastTrueGap(a, noise, this.#contactBox, this.signs.box)
      : null;
    this.#want(within);
    facetA.use(a);
    facetB.use(b);
    visitNearLeaves(
      { bvh: a.skin.bvh, placement: a.placement },
      { bvh: b.skin.bvh, placement: b.placement },
      this,
    );
  }

  /** The least gap, as well as it is known. Less than 0 only where true surfaces overlap. */
  get gap(): Closest | null {
    const least = this.#trueGap?.least;
    if (!least) return this.#meshGap;
    return least.distance <= this.#sureBound + this.noise ? least : this.#sureGap;
  }

  get contactBox(): Box {
    return boxAt(this.#contactBox, 0);
  }

  visit(leafA: number, leafB: number): void {
    // prettier-ignore
    const treeA = this.a.skin.bvh, treeB = this.b.skin.bvh, startB = facetB.placed.leafAt(leafB),
      firstB = treeB.firstItem[leafB], endA = treeA.firstItem[leafA + 1], endB = treeB.firstItem[leafB + 1];
    let atA = facetA.placed.leafAt(leafA);
    for (let itemA = treeA.firstItem[leafA]; itemA < endA; itemA++, atA += TRIANGLE_SIZE) {
      for (let itemB = firstB, atB = startB; itemB < endB; itemB++, atB += TRIANGLE_SIZE) {
        const { limit } = this;
        let square = 0;
        for (let axis = 0; axis < 3 && square < limit * limit; axis++) {
          const above = valuesA[atA + LOW + axis] - valuesB[atB + HIGH + axis];
          const below = valuesB[atB + LOW + axis] - valuesA[atA + HIGH + axis];
          square += above > 0 ? above * above : below > 0 ? below * below : 0;
        }
        if (square >= limit * limit || !this.#comesNear(facetB, atB, valuesA, atA)) continue;
        if (!this.#comesNear(facetA, atA, valuesB, atB)) continue;
        facetA.triangle = treeA.items[itemA];
        facetB.triangle = treeB.items[itemB];
        this.#meet(Math.max(Math.sqrt(square), facetA.low, -facetA.high, facetB.low, -facetB.high));
      }
    }
  }

  /** Takes a triangle in hand, and tells whether it comes within the limit of a base's plane. One with no area has none. */
  #comesNear(facet: Facet, at: number, bases: Float64Array, base: number): boolean {
    // prettier-ignore
    const { values } = facet, one = heightOver(bases, base, values, at),
      two = heightOver(bases, base, values, at + 3), three = heightOver(bases, base, values, at + 6);
    facet.at = at;
    facet.low = Math.min(one, two, three);
    facet.high = Math.max(one, two, three);
    return facet.low < this.limit && facet.high > -this.limit;
  }

  #want(gap: number): void {
    const [one, other] = [this.a.skin, this.b.skin];
    this.#wanted = Math.max(gap, this.noise);
    const forOverlap = this.seeksOverlap ? 1.1 * (one.mostProud + other.mostProud + this.noise) : 0;
    const forGap = this.#wanted + (this.#trueGap ? one.mostShy + other.mostShy : 0);
    const isSettled = !this.seeksOverlap && gap <= this.noise && this.gap !== null;
    this.limit = isSettled ? 0 : Math.max(forOverlap, forGap);
  }

  /** The two triangles in hand are no nearer than `atLeast`. */
  #meet(atLeast: number): void {
    // prettier-ignore
    const one = this.a.skin, other = this.b.skin, a = facetA.triangle, b = facetB.triangle, { noise } = this,
      cosine = cosineOf(valuesA, facetA.at, valuesB, facetB.at), sine = Math.sqrt(Math.max(0, 1 - cosine * cosine)),
      slackA = Math.max(one.proud[a], one.rim[a] * sine), slackB = Math.max(other.proud[b], other.rim[b] * sine);
    facetA.allowed = slackA + other.proud[b] + noise;
    facetB.allowed = slackB + one.proud[a] + noise;
    if (this.seeksOverlap && atLeast <= 3 * Math.max(facetA.allowed, facetB.allowed))
      this.signs.look(facetA, facetB, cosine, sine);

    const trueGap = this.#trueGap;
    if (trueGap && cosine < SLANTED) {
      const shy = one.shy[a] + other.shy[b];
      const isMeasured = cosine < FACING && atLeast <= this.#wanted + shy && trueGap.measure(facetA, facetB);
      if (!isMeasured && atLeast <= shy + facetA.allowed + facetB.allowed) {
        trueGap.sinkCorners(facetA, facetB);
        trueGap.sinkCorners(facetB, facetA);
      }
      if (trueGap.least && trueGap.least.distance < this.#wanted) this.#want(trueGap.least.distance);
      if (isMeasured) return;
    }
    if (atLeast <= noise) this.#growContact(facetA.at, facetB.at);
    this.#measureMeshGap(atLeast, trueGap ? slackA + slackB : 0);
  }

  /** The true surfaces of the two in hand may be `slack` further apart than they are. */
  #measureMeshGap(atLeast: number, slack: number): void {
    const least = this.#meshGap?.distance ?? Infinity;
    const forBound = this.#trueGap ? Math.min(this.#sureBound - slack, this.#wanted) : 0;
    const forGap = least <= this.noise ? 0 : Math.min(least * (1 - TIE), this.#wanted);
    const within = Math.max(forBound > this.noise ? forBound : 0, forGap);
    if (atLeast >= within) return;
    const near = closestOfTriangles(
      facetA.placed.cornersAt(facetA.at),
      facetB.placed.cornersAt(facetB.at),
      within,
    );
    if (!near) return;
    if (near.distance < least) this.#meshGap = near;
    const sure = near.distance + slack;
    if (sure < this.#sureBound) [this.#sureGap, this.#sureBound] = [near, sure];
    if (sure < this.#wanted) this.#want(sure);
  }

  #growContact(atA: number, atB: number): void {
    const box = this.#contactBox;
    for (let axis = 0; axis < 3; axis++) {
      const low = Math.max(valuesA[atA + LOW + axis], valuesB[atB + LOW + axis]);
      const high = Math.min(valuesA[atA + HIGH + axis], valuesB[atB + HIGH + axis]);
      box[axis] = Math.min(box[axis], low, high);
      box[axis + 3] = Math.max(box[axis + 3], low, high);
    }
  }
}
