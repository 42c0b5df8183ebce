/** Fasteners lie along Z and bear on z = 0, heads up. Threads are drawn at their nominal diameter. */
import type { Solid } from '../geometry/kernel';
import { circle } from '../geometry/outline';
import { COARSE, cylinder, difference, hexagon, tube, turned, union } from '../geometry/solids';
import { BLACKENED_STEEL, PLATED_STEEL } from '../model/materials';
import type { Part } from '../model/tree';

/** In millimetres, with the usual torque for class 8.8 in newton metres. */
const THREADS = {
  6: { acrossFlats: 10, head: 4, nut: 5.2, washer: 12, washerThickness: 1.6, clearance: 6.6, torque: 10 },
  8: { acrossFlats: 13, head: 5.3, nut: 6.8, washer: 16, washerThickness: 1.6, clearance: 9, torque: 25 },
  10: { acrossFlats: 16, head: 6.4, nut: 8.4, washer: 20, washerThickness: 2, clearance: 11, torque: 49 },
  12: {
    acrossFlats: 18,
    head: 7.5,
    nut: 10.8,
    washer: 24,
    washerThickness: 2.5,
    clearance: 13.5,
    torque: 85,
  },
} as const;

export type Thread = keyof typeof THREADS;

export function hexBolt(thread: Thread, length: number): Part {
  const { acrossFlats, head, torque } = THREADS[thread];
  return {
    name: `Hex bolt M${thread} x ${length}`,
    material: PLATED_STEEL,
    facts: {
      partNumber: `BLT-M${thread}-${length}`,
      description: 'Hexagon head screw, fully threaded',
      standard: 'ISO 4017',
      propertyClass: '8.8',
      tighteningTorque: `${torque} N·m`,
    },
    solid: union(hexagon(acrossFlats, [0, head]), cylinder(thread, [-length, 0], COARSE)),
  };
}

export function hexNut(thread: Thread): Part {
  const { acrossFlats, nut } = THREADS[thread];
  return {
    name: `Hex nut M${thread}`,
    material: PLATED_STEEL,
    facts: {
      partNumber: `NUT-M${thread}`,
      description: 'Hexagon nut',
      standard: 'ISO 4032',
      propertyClass: '8',
    },
    solid: difference(hexagon(acrossFlats, [0, nut]), cylinder(thread, [0, nut], COARSE)),
  };
}

export function washerThickness(thread: Thread): number {
  return THREADS[thread].washerThickness;
}

export function washer(thread: Thread): Part {
  return {
    name: `Washer M${thread}`,
    material: PLATED_STEEL,
    facts: { partNumber: `WSH-M${thread}`, description: 'Plain washer, 200 HV', standard: 'ISO 7089' },
    solid: tube(thread + 0.5, THREADS[thread].washer, [0, washerThickness(thread)], COARSE),
  };
}

export function dowelPin(diameter: number, length: number): Part {
  const [radius, end] = [diameter / 2, length / 2];
  return {
    name: `Dowel pin ${diameter} x ${length}`,
    material: BLACKENED_STEEL,
    facts: {
      partNumber: `PIN-${diameter}-${length}`,
      description: 'Aligns the housing halves',
      standard: 'ISO 8734',
    },
    solid: turned(
      [
        [0, -end],
        [radius - 1, -end],
        [radius, 1 - end],
        [radius, end - 1],
        [radius - 1, end],
        [0, end],
      ],
      COARSE,
    ),
  };
}

export function eyeBolt(): Part {
  const eye = turned(circle(5, 14, [17.5, 0]), 20)
    .rotate(90, 0, 0)
    .translate(0, 0, 23.5);
  const collar = turned(
    [
      [0, 0],
      [12.5, 0],
      [12.5, 3],
      [7, 9],
      [0, 9],
    ],
    COARSE,
  );
  return {
    name: 'Eye bolt M10',
    material: PLATED_STEEL,
    facts: {
      partNumber: 'EYE-M10',
      description: 'Lifts the cover only',
      standard: 'DIN 580',
      workingLoad: '230 kg',
    },
    solid: union(eye, collar, cylinder(10, [-17, 0], COARSE)),
  };
}

/** A cutter for a hole that a bolt passes through. */
export function clearanceHole(thread: Thread, depth: number): Solid {
  return hole(THREADS[thread].clearance, depth);
}

/** A cutter that runs from z = 0 down into the material. */
export function hole(diameter: number, depth: number): Solid {
  return cylinder(diameter, [-depth, 0], COARSE);
}
