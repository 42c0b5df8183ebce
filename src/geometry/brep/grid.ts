import type { Domain } from './domain';
import { crossingsAt, rangeOf } from './planar';
import type { Quality } from './quality';
import { chordsAlong } from './spacing';
import type { Surface, Uv } from './surface';

/**
 * A lattice over a face's parameters whose cells are as large as the surface's curvature allows. Triangulating
 * in its units keeps triangles short where the surface bends, and lets them be long where it does not.
 */
export interface Grid {
  readonly low: Uv;
  readonly cell: Uv;
  readonly counts: Uv;
}

const MOST_CELLS = 100_000;
/** In cells. A node nearer than this to the outline would make slivers. */
const CLEARANCE = 0.4;

export function gridOver(surface: Surface, [outer]: Domain, quality: Quality): Grid {
  const [[u0, u1], [v0, v1]] = [rangeOf(outer, 0), rangeOf(outer, 1)];
  if (surface.type === 'plane') {
    const size = Math.max(u1 - u0, v1 - v0);
    return { low: [u0, v0], cell: [size, size], counts: [1, 1] };
  }
  const countsFor = (wanted: Quality): Uv => {
    const count = (chords: (share: number) => number, shares: readonly number[]): number =>
      Math.max(1, Math.ceil(Math.max(...shares.map(chords)) - 0.01));
    const alongU = (share: number): number =>
      chordsAlong(surface, [u0, v0 + (v1 - v0) * share], [u1, v0 + (v1 - v0) * share], wanted);
    const alongV = (share: number): number =>
      chordsAlong(surface, [u0 + (u1 - u0) * share, v0], [u0 + (u1 - u0) * share, v1], wanted);
    return [
      count(alongU, surface.type === 'cylinder' ? [0] : [0, 0.5, 1]),
      isRuled(surface) ? 1 : count(alongV, surface.breaks ? [0.05, 0.5, 0.95] : [0]),
    ];
  };
  let counts = countsFor(quality);
  // Where it bends both ways, the middle of a cell strays as far as two of its sides together, or a little more.
  if (counts[0] > 1 && counts[1] > 1)
    counts = countsFor({ ...quality, deflection: quality.deflection * 0.45 });
  const excess = Math.sqrt((counts[0] * counts[1]) / MOST_CELLS);
  if (excess > 1) counts = [Math.ceil(counts[0] / excess), Math.ceil(counts[1] / excess)];
  return { low: [u0, v0], cell: [(u1 - u0) / counts[0], (v1 - v0) / counts[1]], counts };
}

/** Straight along v, so that only a step in u can stray from it. */
export function isRuled({ type }: Surface): boolean {
  return type === 'cylinder' || type === 'cone' || type === 'extrusion';
}

export function inCells({ low, cell }: Grid, uv: Uv): Uv {
  return [(uv[0] - low[0]) / cell[0], (uv[1] - low[1]) / cell[1]];
}

/** The grid's nodes that lie within the face and clear of its outline. */
export function innerNodes(grid: Grid, domain: Domain): Uv[] {
  const {
    low,
    cell,
    counts: [columns, rows],
  } = grid;
  if (columns < 2 || rows < 2) return [];
  const tooClose = new Set<number>();
  for (const corners of domain) {
    corners.forEach(({ uv }, at) => {
      const [[x0, y0], [x1, y1]] = [inCells(grid, uv), inCells(grid, corners[(at + 1) % corners.length].uv)];
      const steps = Math.min(Math.ceil(3 * Math.hypot(x1 - x0, y1 - y0)), 3 * (columns + rows));
      for (let step = 0; step < steps; step++) {
        const [x, y] = [x0 + ((x1 - x0) * step) / steps, y0 + ((y1 - y0) * step) / steps];
        if (Math.abs(x - Math.round(x)) < CLEARANCE && Math.abs(y - Math.round(y)) < CLEARANCE)
          tooClose.add(Math.round(y) * (columns + 1) + Math.round(x));
      }
    });
  }
  const nodes: Uv[] = [];
  for (let row = 1; row < rows; row++) {
    const v = low[1] + row * cell[1];
    const crossings = crossingsAt(domain, v).map((u) => (u - low[0]) / cell[0]);
    for (let at = 0; at + 1 < crossings.length; at += 2) {
      for (
        let column = Math.max(1, Math.ceil(crossings[at]));
        column < Math.min(columns, crossings[at + 1]);
        column++
      ) {
        if (!tooClose.has(row * (columns + 1) + column)) nodes.push([low[0] + column * cell[0], v]);
      }
    }
  }
  return nodes;
}
