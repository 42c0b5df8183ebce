import type { ProfilePoint, Shape } from '../gltf/scenes/lathe';

export const BASE_WIDTH = 200;
const BASE_CORNER = BASE_WIDTH / Math.SQRT2;

function turned(segments: number, ...profile: ProfilePoint[]): Shape {
  const isRing = profile[0][0] > 0;
  return { profile: isRing ? [...profile, profile[0]] : profile, segments, faceted: segments <= 6 };
}

/** A pulley on a shaft under a guard, in millimetres. The parts that fit each other have different numbers of facets. */
// prettier-ignore
export const SPINDLE = {
  base: turned(4, [0, -20], [BASE_CORNER, -20], [BASE_CORNER, 0], [0, 0]),
  housing: turned(48, [30, 0], [70, 0], [70, 12], [45, 16], [45, 80], [30, 80]),
  liner: turned(32, [20, 10], [30, 10], [30, 80], [20, 80]),
  shaft: turned(24, [0, 5], [18, 5], [20, 7], [20, 168], [18, 170], [0, 170]),
  washer: turned(32, [22, 80], [42, 80], [42, 84], [22, 84]),
  pulley: turned(64, [20, 84], [80, 84], [80, 92], [65, 102], [80, 112], [80, 120], [20, 120]),
  spacer: turned(24, [23, 120], [32, 120], [32, 135], [23, 135]),
  nut: turned(6, [28, 135], [40, 135], [40, 153], [28, 153]),
  guard: turned(48, [0, 181], [88, 181], [88, 0], [92, 0], [92, 185], [0, 185]),
  knob: turned(16, [0, 185], [8, 185], [15, 195], [12, 200], [0, 200]),
};
export type PieceName = keyof typeof SPINDLE;

export const TOUCHING: readonly (readonly [PieceName, PieceName])[] = [
  ['base', 'housing'],
  ['base', 'guard'],
  ['housing', 'liner'],
  ['housing', 'washer'],
  ['liner', 'shaft'],
  ['liner', 'washer'],
  ['shaft', 'pulley'],
  ['washer', 'pulley'],
  ['pulley', 'spacer'],
  ['spacer', 'nut'],
  ['guard', 'knob'],
];
