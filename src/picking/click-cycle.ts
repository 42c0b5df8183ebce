import { screenDistance, type ScreenPoint } from '../geometry/view';

/** The parts or entities under one click, for later clicks in the same place to step through. */
export interface ClickCycle<T = number> {
  /** In CSS pixels. */
  readonly at: ScreenPoint;
  /** How far the pointer may stray before the cycle ends. */
  readonly slop: number;
  readonly items: readonly T[];
  readonly index: number;
}

export function isSamePlace(cycle: ClickCycle<unknown>, at: ScreenPoint): boolean {
  return screenDistance(cycle.at, at) <= cycle.slop;
}

export function stepCycle<T>(cycle: ClickCycle<T>, by: 1 | -1): ClickCycle<T> {
  return { ...cycle, index: (cycle.index + by + cycle.items.length) % cycle.items.length };
}
