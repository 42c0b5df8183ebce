/**
 * Dimensions that several parts must agree on, in millimetres. The reducer's frame has its origin
 * in the housing's split plane, with Y up and the shafts along Z. The motor is at the back (-Z).
 */
import type { BearingSize } from './parts/bearing';
import type { GearStage } from './parts/involute';

export const FIRST_STAGE: GearStage = {
  module: 3,
  pinionTeeth: 18,
  wheelTeeth: 53,
  centreDistance: 110,
  pinionHand: 1,
};

/** Its pinion has the hand of the first wheel, so their thrusts on the shared shaft oppose each other. */
export const SECOND_STAGE: GearStage = {
  module: 4,
  pinionTeeth: 19,
  wheelTeeth: 58,
  centreDistance: 160,
  pinionHand: -1,
};

export const RATIO =
  (FIRST_STAGE.wheelTeeth / FIRST_STAGE.pinionTeeth) * (SECOND_STAGE.wheelTeeth / SECOND_STAGE.pinionTeeth);

/** A shaft's axis, with the bearings and caps at both of its ends. */
export interface ShaftLine {
  readonly x: number;
  readonly bearing: BearingSize;
  readonly capScrews: number;
}

const SMALL_BEARING: BearingSize = {
  code: '6206',
  bore: 30,
  diameter: 62,
  width: 16,
  balls: 8,
  ballDiameter: 9.5,
};
const LARGE_BEARING: BearingSize = {
  code: '6210',
  bore: 50,
  diameter: 90,
  width: 20,
  balls: 10,
  ballDiameter: 12.7,
};

export const OUTPUT: ShaftLine = {
  x: -110,
  bearing: LARGE_BEARING,
  capScrews: 6,
};
export const INTERMEDIATE: ShaftLine = {
  x: OUTPUT.x + SECOND_STAGE.centreDistance,
  bearing: SMALL_BEARING,
  capScrews: 4,
};
export const INPUT: ShaftLine = {
  x: INTERMEDIATE.x + FIRST_STAGE.centreDistance,
  bearing: SMALL_BEARING,
  capScrews: 4,
};
export const SHAFT_LINES: readonly ShaftLine[] = [INPUT, INTERMEDIATE, OUTPUT];

/** Distances from the mid-plane, z = 0, the same at the front and the back. */
export const BEARING_SHOULDER = 74;
export const BOSS_FACE = 112;

/** From the underside of the feet to the split plane. */
export const CENTRE_HEIGHT = 150;
export const FOOT_THICKNESS = 20;

/** The input shaft ends here, where the coupling's jaws begin. */
export const INPUT_SHAFT_END = -180;
