import type { ProfilePoint, Shape } from './lathe';

export interface Dimensions {
  readonly radius: number;
  /** The radius of the hole, for the kinds that have one. */
  readonly bore: number;
  readonly halfLength: number;
}

export interface ShapeKind {
  readonly name: string;
  readonly shape: (dimensions: Dimensions) => Shape;
}

/**
 * In order, these have 216, 128, 96, 96, 48 and 16 triangles: 100 on average. The largest come first, so an
 * unfinished round of the list never falls below that.
 */
export const SHAPE_KINDS: readonly ShapeKind[] = [
  { name: 'bush', shape: (size) => ({ profile: flanged(size), segments: 18, faceted: false }) },
  { name: 'tube', shape: (size) => ({ profile: hollow(size), segments: 16, faceted: false }) },
  { name: 'cylinder', shape: (size) => ({ profile: solid(size, 1), segments: 24, faceted: false }) },
  { name: 'taper', shape: (size) => ({ profile: solid(size, 0.5), segments: 24, faceted: false }) },
  { name: 'nut', shape: (size) => ({ profile: hollow(size), segments: 6, faceted: true }) },
  { name: 'box', shape: (size) => ({ profile: solid(size, 1), segments: 4, faceted: true }) },
];

export function solid({ radius, halfLength }: Omit<Dimensions, 'bore'>, topScale: number): ProfilePoint[] {
  return [
    [0, -halfLength],
    [radius, -halfLength],
    [radius * topScale, halfLength],
    [0, halfLength],
  ];
}

export function hollow({ radius, bore, halfLength }: Dimensions): ProfilePoint[] {
  return [
    [bore, -halfLength],
    [radius, -halfLength],
    [radius, halfLength],
    [bore, halfLength],
    [bore, -halfLength],
  ];
}

export function flanged({ radius, bore, halfLength }: Dimensions): ProfilePoint[] {
  const sleeve = (radius + bore) / 2;
  return [
    [bore, -halfLength],
    [radius, -halfLength],
    [radius, -halfLength / 2],
    [sleeve, -halfLength / 2],
    [sleeve, halfLength],
    [bore, halfLength],
    [bore, -halfLength],
  ];
}
