import { screenDistance, type ScreenPoint } from '../geometry/view';

/** The parts under one click, for later clicks in the same place to step through. */
export interface ClickCycle {
  /** In CSS pixels. */
  readonly at: ScreenPoint;
  /** How far the pointer may stray before the cycle ends. */
  readonly slop: number;
  readonly parts: readonly number[];
  readonly index: number;
}

export function isSamePlace(cycle: ClickCycle, at: ScreenPoint): boolean {
  return screenDistance(cycle.at, at) <= cycle.slop;
}

export function stepCycle(cycle: ClickCycle, by: 1 | -1): ClickCycle {
  return { ...cycle, index: (cycle.index + by + cycle.parts.length) % cycle.parts.length };
}
