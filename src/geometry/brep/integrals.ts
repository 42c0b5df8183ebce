import { unwrap } from '../angles';
import type { Symmetric } from '../symmetric';
import { vec3At, type Vec3 } from '../vec3';
import type { Domain } from './domain';
import { NODE_SIZE, type Edge } from './edge';
import { GAUSS_1, GAUSS_3, type GaussNode } from './gauss';
import type { Grid } from './grid';
import type { Corner } from './outline';
import { between } from './spacing';
import { spreadOver } from './spline-basis';
import { breaksBetween, parameterStep, type Surface, type Uv } from './surface';

/** A face's area, and its share of its solid's volume and moments, all taken from a chosen apex. */
export interface Integrals {
  readonly area: number;
  readonly volume: number;
  readonly moment: Vec3;
  readonly second: Symmetric;
}

const MOST_KNOTS = 48;
const scratch = new Float64Array(9);
const places: Uv[] = [];
const widths = new Float64Array(3);

/**
 * Integrates over the true face and not its mesh. By Green's theorem that is a walk around the outline, along the
 * true edges, adding at each step the strip of surface that lies between the outline and one fixed level.
 */
export function integrate(surface: Surface, domain: Domain, grid: Grid, apex: Vec3): Integrals {
  const strips = new Strips(surface, grid, apex);
  for (const corners of domain) {
    for (let at = 0; at < corners.length; at++) {
      const [corner, end] = [corners[at], corners[(at + 1) % corners.length].uv];
      if (corner.edge && !isStraightOn(surface, corner.edge)) addCurvedSide(strips, surface, corner, end);
      else addStraightSide(strips, surface, corner.uv, end);
    }
  }
  const { sums } = strips;
  return {
    area: sums[0],
    volume: sums[1] / 3,
    moment: [sums[2] / 4, sums[3] / 4, sums[4] / 4],
    second: sums.slice(5).map((sum) => sum / 5),
  };
}

/** Whether an edge is a straight line in the surface's parameters. */
function isStraightOn({ type, breaks }: Surface, { curve, isStraight }: Edge): boolean {
  return isStraight ? !breaks : curve.type === 'circle' && (type === 'cylinder' || type === 'cone');
}

function addStraightSide(strips: Strips, surface: Surface, start: Uv, end: Uv): void {
  const [from, to] = [start[strips.along], end[strips.along]];
  if (from === to) return;
  const knots = breaksBetween(surface, strips.along, Math.min(from, to), Math.max(from, to));
  const shares = [0, ...knots.map((knot) => (knot - from) / (to - from)).sort((a, b) => a - b), 1];
  const cuts = surface.breaks ? spreadOver(shares, 2) : shares;
  for (let piece = 1; piece < cuts.length; piece++) {
    const span = cuts[piece] - cuts[piece - 1];
    for (const { at, weight } of GAUSS_3)
      strips.add(between(start, end, cuts[piece - 1] + span * at), (to - from) * span * weight);
  }
}

function addCurvedSide(
  strips: Strips,
  surface: Surface,
  { uv: start, edge, segment, forward }: Corner,
  end: Uv,
): void {
  const { nodes } = edge!;
  const { along } = strips;
  let gap = end[along] - start[along];
  for (let index = 0; index < 3; index++) {
    const node = (segment * 3 + index) * NODE_SIZE;
    const guess = between(start, end, GAUSS_3[forward ? index : 2 - index].at);
    const uv = (places[index] = surface.locate(vec3At(nodes, node), guess));
    uv[0] = unwrap(uv[0], guess[0], surface.periods[0]);
    uv[1] = unwrap(uv[1], guess[1], surface.periods[1]);
    surface.evaluate(uv[0], uv[1], scratch);
    const step = parameterStep(scratch, nodes[node + 3], nodes[node + 4], nodes[node + 5])[along];
    gap -= widths[index] = forward ? step : -step;
  }
  // Across a knot the rule misjudges the width, but not the area, so a small gap there is no real one.
  if (
    surface.breaks &&
    edge!.isOnCurve(segment) &&
    Math.abs(gap) < 0.05 * Math.abs(end[along] - start[along])
  )
    gap = 0;
  // A curve may end a tolerance short of its vertex. Sharing out the gap closes the walk exactly.
  for (let index = 0; index < 3; index++)
    strips.add(places[index], widths[index] + gap * GAUSS_3[index].weight);
}

class Strips {
  /** Area, three times the volume, four times the first moments, and five times the second. */
  readonly sums = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  /** The direction in which the strips lie side by side. They run the short way across a spring or a thread. */
  readonly along: 0 | 1;
  readonly #base: number;
  /** Levels between which one Gauss rule is accurate. */
  readonly #levels: readonly number[];
  readonly #rule: readonly GaussNode[];

  constructor(
    private readonly surface: Surface,
    { low, cell, counts }: Grid,
    private readonly apex: Vec3,
  ) {
    this.along = surface.breaks && counts[1] > 2 * counts[0] ? 1 : 0;
    const across = 1 - this.along;
    const [bottom, top] = [low[across], low[across] + cell[across] * counts[across]];
    const knots = breaksBetween(surface, across, bottom, top);
    const pieces = Math.max(Math.ceil(counts[across] / 2), surface.breaks ? 3 : 1);
    const even = spreadOver([bottom, top], pieces).slice(1, -1);
    this.#levels =
      knots.length === 0
        ? even
        : [...even, ...(knots.length <= MOST_KNOTS ? knots : spreadOver([bottom, top], MOST_KNOTS))].sort(
            (a, b) => a - b,
          );
    this.#base = this.#levels[this.#levels.length >> 1] ?? bottom;
    // On these, all that is summed is linear in v, but for the second moments.
    this.#rule = surface.type === 'plane' || surface.type === 'cylinder' ? GAUSS_1 : GAUSS_3;
  }

  /** Adds the strip under one step of the outline. Steps toward greater u run along the bottom, and subtract. */
  add(uv: Uv, width: number): void {
    const place = uv[this.along];
    const height = uv[1 - this.along];
    const top = Math.max(height, this.#base);
    const factor = height > this.#base === (this.along === 0) ? -width : width;
    let from = Math.min(height, this.#base);
    if (Math.abs(width) < 1e-14 || top === from) return;
    for (const level of this.#levels) {
      if (level <= from || level >= top) continue;
      this.#addPiece(place, from, level, factor);
      from = level;
    }
    this.#addPiece(place, from, top, factor);
  }

  #addPiece(place: number, from: number, to: number, factor: number): void {
    const { sums, apex } = this;
    // What one node misses of a second moment is that of a straight rod about its middle.
    const rod = this.#rule === GAUSS_1 ? (to - from) ** 2 / 12 : 0;
    for (const { at, weight } of this.#rule) {
      const height = from + (to - from) * at;
      if (this.along === 0) this.surface.evaluate(place, height, scratch);
      else this.surface.evaluate(height, place, scratch);
      const nx = scratch[4] * scratch[8] - scratch[5] * scratch[7];
      const ny = scratch[5] * scratch[6] - scratch[3] * scratch[8];
      const nz = scratch[3] * scratch[7] - scratch[4] * scratch[6];
      const x = scratch[0] - apex[0];
      const y = scratch[1] - apex[1];
      const z = scratch[2] - apex[2];
      const share = factor * weight * (to - from);
      const flux = share * (x * nx + y * ny + z * nz);
      sums[0] += share * Math.sqrt(nx * nx + ny * ny + nz * nz);
      sums[1] += flux;
      sums[2] += flux * x;
      sums[3] += flux * y;
      sums[4] += flux * z;
      sums[5] += flux * (x * x + rod * scratch[6] * scratch[6]);
      sums[6] += flux * (y * y + rod * scratch[7] * scratch[7]);
      sums[7] += flux * (z * z + rod * scratch[8] * scratch[8]);
      sums[8] += flux * (x * y + rod * scratch[6] * scratch[7]);
      sums[9] += flux * (y * z + rod * scratch[7] * scratch[8]);
      sums[10] += flux * (z * x + rod * scratch[8] * scratch[6]);
    }
  }
}
