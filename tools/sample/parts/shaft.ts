import type { Solid, Vec2 } from '../geometry/kernel';
import { difference, MEDIUM, tube, turned } from '../geometry/solids';
import { BLACKENED_STEEL } from '../model/materials';
import type { Part } from '../model/tree';
import { keyway, type KeySeat } from './key';

/** One diameter of a shaft, from the end of the previous step up to `to`. */
export interface Step {
  readonly diameter: number;
  readonly to: number;
}

const CHAMFER = 1; // mm, at 45°
const TALL_SHOULDER = 12; // mm of diameter

/** A shaft along Z, chamfered at its ends and on its tall shoulders. */
export function steppedShaft(start: number, steps: readonly Step[], keySeats: readonly KeySeat[]): Solid {
  const flank = steps.flatMap(({ diameter, to }, index): Vec2[] => {
    const radius = diameter / 2;
    const from = index === 0 ? start : steps[index - 1].to;
    const standsAbove = (neighbour: Step | undefined): boolean =>
      diameter - (neighbour?.diameter ?? 0) >= TALL_SHOULDER;
    const lead: Vec2[] = standsAbove(steps[index - 1])
      ? [
          [radius - CHAMFER, from],
          [radius, from + CHAMFER],
        ]
      : [[radius, from]];
    const tail: Vec2[] = standsAbove(steps[index + 1])
      ? [
          [radius, to - CHAMFER],
          [radius - CHAMFER, to],
        ]
      : [[radius, to]];
    return [...lead, ...tail];
  });
  return difference(turned([[0, start], ...flank, [0, steps.at(-1)!.to]], MEDIUM), ...keySeats.map(keyway));
}

export function spacer(bore: number, diameter: number, length: number): Part {
  return {
    name: `Spacer ${bore} x ${diameter} x ${length}`,
    material: BLACKENED_STEEL,
    facts: { partNumber: `GR-25${bore}-${length}`, description: 'Holds a gear against its shaft collar' },
    solid: tube(bore, diameter, [0, length], MEDIUM),
  };
}
