import type { Vec3 } from '../geometry/vec3';
import type { Rgba } from '../model/material';

/** #0D26A6. Like all colours here, as it appears on screen. */
export const SELECTION_BLUE: Vec3 = [0.05, 0.15, 0.65];

export interface Palette {
  readonly background: Rgba;
  readonly grid: Rgba;
  /** Bounds, and markers that are not selected. */
  readonly neutral: Rgba;
  /** Cages and selected markers. The deep blue would be lost on a dark background. */
  readonly selected: Rgba;
  /** One layer of what x-ray sees through. */
  readonly ghost: Rgba;
}

export const PALETTES = {
  light: {
    background: [0.933, 0.941, 0.953, 1],
    grid: [0.3, 0.33, 0.38, 0.3],
    neutral: [0.42, 0.42, 0.42, 1],
    selected: [...SELECTION_BLUE, 1],
    ghost: [0.36, 0.4, 0.47, 0.1],
  },
  dark: {
    background: [0.106, 0.114, 0.133, 1],
    grid: [0.75, 0.78, 0.82, 0.24],
    neutral: [0.62, 0.62, 0.62, 1],
    selected: [0.35, 0.55, 1, 1],
    ghost: [0.66, 0.71, 0.8, 0.08],
  },
} as const satisfies Record<string, Palette>;
