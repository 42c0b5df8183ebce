import type { Choices } from '../model/state/options';

export interface Display {
  /** Engineering shows part colours, edges and the highlight. Materials shows glTF's own shading. */
  style: 'engineering' | 'materials';
  antialias: boolean;
  edges: boolean;
  grid: boolean;
  /** A wire box around each part. */
  bounds: boolean;
  theme: 'light' | 'dark';
  /** Leaves out what cannot be seen, and simplifies what moves. The picture at rest is the same without it. */
  culling: boolean;
}

export const DISPLAY_CHOICES: Choices<Display> = {
  style: ['engineering', 'materials'],
  antialias: [true, false],
  edges: [true, false],
  grid: [true, false],
  bounds: [false, true],
  theme: ['light', 'dark'],
  culling: [true, false],
};

export function showsEdges({ style, edges }: Display): boolean {
  return edges && style === 'engineering';
}
