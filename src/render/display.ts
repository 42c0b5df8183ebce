import type { Choices } from '../model/options';

export interface Display {
  /** Engineering shows part colours, edges and the highlight. Materials shows glTF's own shading. */
  style: 'engineering' | 'materials';
  antialias: boolean;
  edges: boolean;
  grid: boolean;
  /** A wire box around each part. */
  bounds: boolean;
  theme: 'light' | 'dark';
}

export const DISPLAY_CHOICES: Choices<Display> = {
  style: ['engineering', 'materials'],
  antialias: [true, false],
  edges: [true, false],
  grid: [true, false],
  bounds: [false, true],
  theme: ['light', 'dark'],
};
