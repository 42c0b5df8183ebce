import { vec3At, type Vec3 } from '../vec3';
import { spreadOver } from './curves';
import type { Domain } from './domain';
import { NODE_SIZE } from './edge';
import { unwrap } from './frame';
import { GAUSS_1, GAUSS_3, type GaussNode } from './gauss';
import type { Grid } from './grid';
import type { Corner } from './outline';
import { between } from './spacing';
import { parameterStep, type Surface, type Uv } from './surface';

/** A face's area, and its share of its solid's volume and first moment, both taken from a chosen apex. */
export interface Integrals {
  readonly area: number;
  readonly volume: number;
  readonly moment: Vec3;
}

const MOST_KNOTS = 48;
const scratch = new Float64Array(9);

/**
 * Integrates over the true face and not its mesh. By Green's theorem that is a walk around the outline, along the
 * true edges, adding at each step the strip of surface that lies between the outline and one fixed level of v.
 */
export function integrate(surface: Surface, domain: Domain, grid: Grid, apex: Vec3): Integrals {
  const strips = new Strips(surface, grid, apex);
  for (const corners of domain) {
    for (let at = 0; at < corners.length; at++)
      addSide(strips, surface, corners[at], corners[(at + 1) % corners.length].uv);
  }
  const { sums } = strips;
  return { area: sums[0], volume: sums[1] / 3, moment: [sums[2] / 4, sums[3] / 4, sums[4] / 4] };
}

function addSide(
  strips: Strips,
  surface: Surface,
  { uv: start, edge, segment, forward }: Corner,
  end: Uv,
): void {
  const width = end[0] - start[0];
  // A straight edge is straight in the parameters of these surfaces too.
  if (!edge || (edge.isStraight && !surface.breaks)) {
    if (Math.abs(width) > 1e-14)
      for (const { at, weight } of GAUSS_3) strips.add(between(start, end, at), width * weight);
    return;
  }
  const { nodes } = edge;
  const sense = forward ? 1 : -1;
  const steps = GAUSS_3.map(({ at }, index) => {
    const node = (segment * GAUSS_3.length + index) * NODE_SIZE;
    const guess = between(start, end, forward ? at : 1 - at);
    const found = surface.locate(vec3At(nodes, node), guess);
    const uv: Uv = [
      unwrap(found[0], guess[0], surface.periods[0]),
      unwrap(found[1], guess[1], surface.periods[1]),
    ];
    surface.evaluate(uv[0], uv[1], scratch);
    return {
      uv,
      width: sense * parameterStep(scratch, nodes[node + 3], nodes[node + 4], nodes[node + 5])[0],
    };
  });
  // A curve may end a tolerance short of its vertex. Sharing out the gap closes the walk exactly.
  const gap = width - steps[0].width - steps[1].width - steps[2].width;
  steps.forEach((step, index) => strips.add(step.uv, step.width + gap * GAUSS_3[index].weight));
}

class Strips {
  /** Area, three times the volume, and four times the moment. */
  readonly sums = new Float64Array(5);
  readonly #base: number;
  /** Levels of v between which one Gauss rule is accurate. */
  readonly #levels: readonly number[];
  readonly #rule: readonly GaussNode[];

  constructor(
    private readonly surface: Surface,
    { low, cell, counts }: Grid,
    private readonly apex: Vec3,
  ) {
    const [bottom, top] = [low[1], low[1] + cell[1] * counts[1]];
    const knots = surface.breaks?.[1].filter((v) => v > bottom && v < top) ?? [];
    const even = spreadOver([bottom, top], Math.ceil(counts[1] / 2)).slice(1, -1);
    this.#levels = [
      ...even,
      ...(knots.length <= MOST_KNOTS ? knots : spreadOver([bottom, top], MOST_KNOTS)),
    ].sort((a, b) => a - b);
    this.#base = this.#levels[this.#levels.length >> 1] ?? bottom;
    // On these, all that is summed is linear in v.
    this.#rule = surface.type === 'plane' || surface.type === 'cylinder' ? GAUSS_1 : GAUSS_3;
  }

  /** Adds the strip under one step of the outline. Steps toward greater u run along the bottom, and subtract. */
  add([u, v]: Uv, width: number): void {
    const [top, factor] = [Math.max(v, this.#base), v > this.#base ? -width : width];
    let from = Math.min(v, this.#base);
    if (Math.abs(width) < 1e-14 || top === from) return;
    for (const level of this.#levels) {
      if (level <= from || level >= top) continue;
      this.#addPiece(u, from, level, factor);
      from = level;
    }
    this.#addPiece(u, from, top, factor);
  }

  #addPiece(u: number, from: number, to: number, factor: number): void {
    const { sums, apex } = this;
    for (const { at, weight } of this.#rule) {
      this.surface.evaluate(u, from + (to - from) * at, scratch);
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
    }
  }
}
