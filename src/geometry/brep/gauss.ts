/** A node of Gauss-Legendre quadrature over 0 to 1. A rule of n nodes is exact up to degree 2n - 1. */
export interface GaussNode {
  readonly at: number;
  readonly weight: number;
}

export const GAUSS_1: readonly GaussNode[] = [{ at: 0.5, weight: 1 }];

export const GAUSS_3: readonly GaussNode[] = [
  { at: 0.5 - Math.sqrt(0.15), weight: 5 / 18 },
  { at: 0.5, weight: 8 / 18 },
  { at: 0.5 + Math.sqrt(0.15), weight: 5 / 18 },
];
