import { cosineOfDegrees } from '../angles';
import type { Facets } from './facets';
import { CORNER, CREASE, SMOOTH } from './feature-edges';
import { valuesAt } from '../index-lists';
import { NO_NORMAL, packedCosine } from './packed-normal';
import { NO_SIDE, sideEnd, type Topology } from './topology';

/** What a file says about its shading. It settles only the folds that could be either an edge or a curve. */
export interface ShadingHints {
  /** One packed normal a corner. */
  readonly normals?: Uint32Array;
  /** One a triangle; 0 for none. */
  readonly smoothingGroups?: Uint32Array;
}

/** Where a mesh is sharp. A fan is the corners about one position that no crease parts: they share a normal. */
export interface Creases {
  /** One side of each crease and rim. */
  readonly sides: Uint32Array;
  /** Per corner. A vertex that no crease touches is one fan, which has the vertex's number. */
  readonly fanOf: Uint32Array;
  readonly fanCount: number;
}

/** Sides are matched pair by pair, so an edge with more than this is simply taken as sharp. */
const MOST_SIDES = 8;
/** A coarse export turns by 30° from facet to facet. Those are of like width, which a chamfer and its face are not. */
const COARSE_CURVE = cosineOfDegrees(35);
const MOST_WIDTH_RATIO = 3;

export function findCreases(
  triangles: Uint32Array,
  topology: Topology,
  facets: Facets,
  hints: ShadingHints,
): Creases {
  const finder = new CreaseFinder(triangles, topology, facets, hints);
  const sides = finder.markCreases();
  finder.joinCorners();
  return { sides, ...finder.numberFans() };
}

class CreaseFinder {
  /** Per corner, its welded vertex, until `numberFans` makes that its fan. */
  readonly #vertexOf: Uint32Array;
  readonly #isCreased: Uint8Array;
  /** Per corner of a creased vertex: another corner of its fan plus one, or 0 for the one that stands for it. */
  readonly #link: Uint32Array;

  constructor(
    triangles: Uint32Array,
    private readonly topology: Topology,
    private readonly facets: Facets,
    private readonly hints: ShadingHints,
  ) {
    const { welded } = topology;
    this.#vertexOf = valuesAt(welded, triangles);
    this.#isCreased = new Uint8Array(welded.length);
    this.#link = new Uint32Array(triangles.length);
  }

  markCreases(): Uint32Array {
    const { edges, nextOnEdge } = this.topology;
    const found: number[] = [];
    for (let edge = 0; edge < edges.length; edge++) {
      const side = edges[edge];
      const other = nextOnEdge[side];
      const isPair = other !== NO_SIDE && nextOnEdge[other] === NO_SIDE;
      if (isPair && this.#isSmooth(side, other)) continue;
      this.#isCreased[this.#vertexOf[side]] = this.#isCreased[this.#vertexOf[sideEnd(side)]] = 1;
      const isDrawn = isPair ? this.#hasArea(side) && this.#hasArea(other) : !this.#joinCrowd(side);
      if (isDrawn) found.push(side);
    }
    return new Uint32Array(found);
  }

  joinCorners(): void {
    const { edges, nextOnEdge } = this.topology;
    const vertexOf = this.#vertexOf;
    const isCreased = this.#isCreased;
    for (let edge = 0; edge < edges.length; edge++) {
      const side = edges[edge];
      if ((isCreased[vertexOf[side]] | isCreased[vertexOf[sideEnd(side)]]) === 0) continue;
      const other = nextOnEdge[side];
      if (other !== NO_SIDE && nextOnEdge[other] === NO_SIDE && this.#isSmooth(side, other))
        this.#joinAcross(side, other);
    }
  }

  numberFans(): Omit<Creases, 'sides'> {
    const fanOf = this.#vertexOf;
    const isCreased = this.#isCreased;
    let fanCount = isCreased.length;
    for (let corner = 0; corner < fanOf.length; corner++) {
      if (isCreased[fanOf[corner]] === 0) continue;
      // A link always leads to an earlier corner, which has its number already.
      const link = this.#link[corner];
      fanOf[corner] = link === 0 ? fanCount++ : fanOf[link - 1];
    }
    return { fanOf, fanCount };
  }

  /** For a rim, or where several sheets meet, as faces doubled back to back do. True if each side runs on smoothly. */
  #joinCrowd(first: number): boolean {
    const sides: number[] = [];
    for (let side = first; side !== NO_SIDE; side = this.topology.nextOnEdge[side]) sides.push(side);
    if (sides.length === 1 || sides.length > MOST_SIDES) return false;
    let runsOn = true;
    for (const side of sides) {
      const partner = sides.find(
        (other) => this.#vertexOf[other] !== this.#vertexOf[side] && this.#isSmooth(side, other),
      );
      if (partner !== undefined) this.#joinAcross(side, partner);
      else if (this.#hasArea(side)) runsOn = false;
    }
    return runsOn;
  }

  #hasArea(side: number): boolean {
    return !Number.isNaN(this.facets.normals[side]);
  }

  #isSmooth(side: number, other: number): boolean {
    const planes = this.facets.normals;
    const a = side - (side % 3);
    const b = other - (other % 3);
    const sameWay = this.#vertexOf[side] === this.#vertexOf[other];
    const facing = planes[a] * planes[b] + planes[a + 1] * planes[b + 1] + planes[a + 2] * planes[b + 2];
    const fold = sameWay ? -facing : facing;
    if (fold >= SMOOTH) return true;
    if (!(fold >= CORNER)) return false;
    const { normals, smoothingGroups } = this.hints;
    const mine = normals?.[side] ?? NO_NORMAL;
    const theirs = normals?.[sameWay ? other : sideEnd(other)] ?? NO_NORMAL;
    if (mine !== NO_NORMAL && theirs !== NO_NORMAL) {
      if (packedCosine(mine, theirs) >= SMOOTH) return true;
    } else if (smoothingGroups?.[a / 3] && smoothingGroups[b / 3])
      return smoothingGroups[a / 3] === smoothingGroups[b / 3];
    // They share an edge, so their widths are as their areas.
    const widthRatio = this.facets.twiceAreas[a / 3] / this.facets.twiceAreas[b / 3];
    return fold >= (Math.max(widthRatio, 1 / widthRatio) < MOST_WIDTH_RATIO ? COARSE_CURVE : CREASE);
  }

  #joinAcross(side: number, other: number): void {
    const sameWay = this.#vertexOf[side] === this.#vertexOf[other];
    this.#join(side, sameWay ? other : sideEnd(other));
    this.#join(sideEnd(side), sameWay ? sideEnd(other) : other);
  }

  #join(corner: number, other: number): void {
    const a = this.#rootOf(corner);
    const b = this.#rootOf(other);
    if (a !== b) this.#link[Math.max(a, b)] = Math.min(a, b) + 1;
  }

  #rootOf(corner: number): number {
    const link = this.#link;
    let at = corner;
    while (link[at] !== 0) at = (link[at] = link[link[at] - 1] || link[at]) - 1;
    return at;
  }
}
