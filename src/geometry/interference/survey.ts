import { BOX_SIZE, boxAt, EMPTY_BOX, type Box } from '../box';
import { visitNearLeaves, type LeafSearch } from '../proximity/near-leaves';
import { closestOfTriangles, type Closest } from '../proximity/triangle-pairs';
import { addScaled, vec3At, type Vec3 } from '../vec3';
import { Patch } from './patch';
import type { PlacedSkin } from './placed-skin';
import { heightOver, HIGH, LOW, NORMAL, PlacedTriangles, TRIANGLE_SIZE } from './placed-triangles';
import { thicknessAt, trueGap } from './true-gap';

/** A place where one skin seems to go into the other. */
export interface Seed {
  /** Just inside the skin that goes in, or on it if that is a sheet. */
  readonly point: Vec3;
  readonly side: PlacedSkin;
  readonly triangle: number;
  /** How far each of the two triangles goes beneath the other. */
  readonly reach: number;
}

/** As cosines between normals: surfaces that face each other, and surfaces that face the same way. */
const [FACING, ALONGSIDE] = [-0.85, 0.7];
/** A pair must be nearer than the best by this share to count, or all of two parallel faces would tie. */
const TIE = 1e-9;

const [placedA, placedB, patch] = [new PlacedTriangles(), new PlacedTriangles(), new Patch()];
const [valuesA, valuesB] = [placedA.values, placedB.values];

/** Goes through the pairs of triangles in which two skins come near, for the gap and for signs of an overlap. */
export class Survey implements LeafSearch {
  limit = 0;
  readonly seeds: Seed[] = [];
  /** The nearest points of the meshes. */
  #meshGap: Closest | null = null;
  /** The nearest points of true surfaces that face each other. */
  #trueGap: Closest | null = null;
  /** Of the other triangles, the pair whose true surfaces are sure to come nearest, and that bound. */
  #sureGap: Closest | null = null;
  #sureBound = Infinity;
  /** Gaps from this size up are of no interest. */
  #wanted: number;
  readonly #hasTrueCurves: boolean;
  /** Where they touch, and then where they seem to overlap. */
  readonly #boxes = [...EMPTY_BOX.min, ...EMPTY_BOX.max, ...EMPTY_BOX.min, ...EMPTY_BOX.max];

  /** Lengths up to `noise` mean nothing. With `seeksOverlap` false it looks for the gap alone. */
  constructor(
    private readonly a: PlacedSkin,
    private readonly b: PlacedSkin,
    private readonly noise: number,
    within: number,
    private readonly seeksOverlap: boolean,
  ) {
    const [one, other] = [a.skin, b.skin];
    this.#hasTrueCurves =
      one.isSolid &&
      other.isSolid &&
      one.surfaces.length > 0 &&
      other.surfaces.length > 0 &&
      one.mostShy + one.mostProud + other.mostShy + other.mostProud > 0;
    this.#wanted = 0;
    this.#want(Math.max(within, noise));
    placedA.use(one, a.placement);
    placedB.use(other, b.placement);
    visitNearLeaves(
      { bvh: one.bvh, placement: a.placement },
      { bvh: other.bvh, placement: b.placement },
      this,
    );
  }

  /** The least gap, as well as it is known. Less than 0 only where true surfaces overlap. */
  get gap(): Closest | null {
    if (!this.#trueGap) return this.#meshGap;
    return this.#trueGap.distance <= this.#sureBound + this.noise ? this.#trueGap : this.#sureGap;
  }

  get contactBox(): Box {
    return boxAt(this.#boxes, 0);
  }

  get seedBox(): Box {
    return boxAt(this.#boxes, 1);
  }

  visit(leafA: number, leafB: number): void {
    // prettier-ignore
    const treeA = this.a.skin.bvh, treeB = this.b.skin.bvh, startB = placedB.leafAt(leafB), firstB = treeB.firstItem[leafB], endB = treeB.firstItem[leafB + 1];
    let atA = placedA.leafAt(leafA);
    for (
      let itemA = treeA.firstItem[leafA];
      itemA < treeA.firstItem[leafA + 1];
      itemA++, atA += TRIANGLE_SIZE
    ) {
      for (let itemB = firstB, atB = startB; itemB < endB; itemB++, atB += TRIANGLE_SIZE) {
        const { limit } = this;
        let square = 0;
        for (let axis = 0; axis < 3 && square < limit * limit; axis++) {
          const above = valuesA[atA + LOW + axis] - valuesB[atB + HIGH + axis];
          const below = valuesB[atB + LOW + axis] - valuesA[atA + HIGH + axis];
          square += above > 0 ? above * above : below > 0 ? below * below : 0;
        }
        if (square < limit * limit) this.#meet(treeA.items[itemA], atA, treeB.items[itemB], atB, square);
      }
    }
  }

  #want(gap: number): void {
    const [one, other] = [this.a.skin, this.b.skin];
    const proud = 2 * (one.mostProud + other.mostProud + this.noise);
    this.#wanted = gap;
    this.limit = Math.max(
      this.seeksOverlap ? proud : 0,
      gap + (this.#hasTrueCurves ? one.mostShy + other.mostShy : 0),
    );
  }

  #meet(a: number, atA: number, b: number, atB: number, boxSquare: number): void {
    // prettier-ignore
    const b0 = heightOver(valuesA, atA, valuesB, atB), b1 = heightOver(valuesA, atA, valuesB, atB + 3), b2 = heightOver(valuesA, atA, valuesB, atB + 6),
      lowB = Math.min(b0, b1, b2), highB = Math.max(b0, b1, b2);
    // A triangle with no area fails this too.
    if (!(lowB < this.limit && highB > -this.limit)) return;
    // prettier-ignore
    const a0 = heightOver(valuesB, atB, valuesA, atA), a1 = heightOver(valuesB, atB, valuesA, atA + 3), a2 = heightOver(valuesB, atB, valuesA, atA + 6),
      lowA = Math.min(a0, a1, a2), highA = Math.max(a0, a1, a2);
    if (!(lowA < this.limit && highA > -this.limit)) return;

    // prettier-ignore
    const one = this.a.skin, other = this.b.skin, noise = this.noise,
      atLeast = Math.max(Math.sqrt(boxSquare), lowA, -highA, lowB, -highB),
      cosine = valuesA[atA + NORMAL] * valuesB[atB + NORMAL] + valuesA[atA + NORMAL + 1] * valuesB[atB + NORMAL + 1] + valuesA[atA + NORMAL + 2] * valuesB[atB + NORMAL + 2],
      sine = Math.sqrt(Math.max(0, 1 - cosine * cosine)),
      slackA = Math.max(one.proud[a], one.rim[a] * sine), slackB = Math.max(other.proud[b], other.rim[b] * sine),
      allowedA = slackA + other.proud[b] + noise, allowedB = slackB + one.proud[a] + noise;

    if (this.seeksOverlap && atLeast <= 3 * Math.max(allowedA, allowedB)) {
      const reach = -Math.max(lowA, lowB);
      if (one.isSolid && other.isSolid) {
        if (cosine > ALONGSIDE) this.#sow(this.b, b, atB, atA, allowedB, allowedB, reach);
        if (lowA < -allowedA && lowB < -allowedB) {
          if (!this.#sow(this.b, b, atB, atA, allowedB, -allowedB, reach))
            this.#sow(this.a, a, atA, atB, allowedA, -allowedA, reach);
        }
      } else if (one.isSolid) {
        if (lowB < -allowedB) this.#sow(this.b, b, atB, atA, allowedB, -allowedB, -lowB);
      } else if (other.isSolid) {
        if (lowA < -allowedA) this.#sow(this.a, a, atA, atB, allowedA, -allowedA, -lowA);
      } else if (Math.min(-lowA, highA) > allowedA && Math.min(-lowB, highB) > allowedB) {
        this.#sow(this.b, b, atB, atA, noise, noise, Math.min(reach, highA, highB));
      }
    }

    if (this.#hasTrueCurves && cosine < FACING && atLeast <= this.#wanted + one.shy[a] + other.shy[b]) {
      if (this.#measureTrueGap(a, atA, b, atB)) return;
    }
    if (atLeast <= noise) this.#growContact(atA, atB);
    const bound = this.#hasTrueCurves ? Math.min(this.#sureBound - slackA - slackB, this.#wanted) : 0;
    const nearer = Math.min(this.#meshGap ? this.#meshGap.distance * (1 - TIE) : Infinity, this.#wanted);
    const within = Math.max(
      bound > noise ? bound : 0,
      this.#meshGap && this.#meshGap.distance <= noise ? 0 : nearer,
    );
    if (atLeast >= within) return;
    const near = closestOfTriangles(placedA.cornersAt(atA), placedB.cornersAt(atB), within);
    if (!near) return;
    if (!this.#meshGap || near.distance < this.#meshGap.distance) this.#meshGap = near;
    const sure = near.distance + (this.#hasTrueCurves ? slackA + slackB : 0);
    if (sure < this.#sureBound) [this.#sureGap, this.#sureBound] = [near, sure];
    if (sure < this.#wanted) this.#want(Math.max(sure, noise));
  }

  /** Adds a seed if some of a triangle lies over a base of the other skin, a little beneath it and under `high`. */
  #sow(
    side: PlacedSkin,
    triangle: number,
    at: number,
    base: number,
    allowed: number,
    high: number,
    reach: number,
  ): boolean {
    const [own, bases] = side === this.a ? [valuesA, valuesB] : [valuesB, valuesA];
    if (!patch.cut(own, at, bases, base, this.noise / 4, -3 * allowed, high)) return false;
    const { centre } = patch;
    const over = Math.max(0, heightOver(bases, base, Float64Array.of(...centre), 0));
    const inward = side.skin.isSolid ? 1.5 * over + this.noise / 4 : 0;
    this.seeds.push({ point: addScaled(centre, vec3At(own, at + NORMAL), -inward), side, triangle, reach });
    this.#growByPatch(1);
    return true;
  }

  /** Returns false unless both true surfaces are known, one is curved, and they lie over each other. */
  #measureTrueGap(a: number, atA: number, b: number, atB: number): boolean {
    const [typeA, typeB] = [this.a.skin.surfaces[a]?.type, this.b.skin.surfaces[b]?.type];
    if (!typeA || !typeB || (typeA === 'plane' && typeB === 'plane')) return false;
    const [onA, onB] = [
      { side: this.a, triangle: a },
      { side: this.b, triangle: b },
    ];
    const isOverA = typeB !== 'plane';
    const [base, other] = isOverA ? [onA, onB] : [onB, onA];
    // The chords of a plane's round hole stand over what is in truth empty.
    const margin =
      this.noise + (typeA === 'plane' || typeB === 'plane' ? base.side.skin.rim[base.triangle] : 0);
    const isOver = isOverA
      ? patch.cut(valuesB, atB, valuesA, atA, margin, -Infinity, Infinity)
      : patch.cut(valuesA, atA, valuesB, atB, margin, -Infinity, Infinity);
    if (!isOver) return false;

    const { a: onBase, b: onOther, distance } = trueGap(base, other, patch);
    const isNearest = !this.#trueGap || distance < this.#trueGap.distance - this.noise * 1e-3;
    // The far sides of two foils that lie on each other face away, and so seem to have passed through each other.
    if (isNearest && distance < -this.noise && -distance > 0.75 * (thicknessAt(onA) + thicknessAt(onB)))
      return true;
    if (distance <= this.noise) this.#growByPatch(distance < -this.noise ? 1 : 0);
    if (!isNearest) return true;
    this.#trueGap = isOverA ? { a: onBase, b: onOther, distance } : { a: onOther, b: onBase, distance };
    if (distance < this.#wanted) this.#want(Math.max(distance, this.noise));
    return true;
  }

  #growContact(atA: number, atB: number): void {
    const boxes = this.#boxes;
    for (let axis = 0; axis < 3; axis++) {
      const low = Math.max(valuesA[atA + LOW + axis], valuesB[atB + LOW + axis]);
      const high = Math.min(valuesA[atA + HIGH + axis], valuesB[atB + HIGH + axis]);
      boxes[axis] = Math.min(boxes[axis], low, high);
      boxes[axis + 3] = Math.max(boxes[axis + 3], low, high);
    }
  }

  #growByPatch(box: number): void {
    for (let at = 0; at < patch.count * 3; at++) {
      const to = box * BOX_SIZE + (at % 3);
      this.#boxes[to] = Math.min(this.#boxes[to], patch.corners[at]);
      this.#boxes[to + 3] = Math.max(this.#boxes[to + 3], patch.corners[at]);
    }
  }
}
