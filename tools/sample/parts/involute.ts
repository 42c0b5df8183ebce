import type { Vec2 } from '../geometry/kernel';
import { evenAngles, polar, radians, type Outline } from '../geometry/outline';

/** A pair of helical gears without profile shift. The pinion lies on the wheel's +X side. */
export interface GearStage {
  readonly module: number; // normal module, mm
  readonly pinionTeeth: number;
  readonly wheelTeeth: number;
  readonly centreDistance: number; // mm
  readonly pinionHand: 1 | -1; // right or left
}

export interface Toothing {
  readonly module: number;
  readonly teeth: number;
  readonly pitchRadius: number;
  readonly helixAngle: number; // radians, positive for a right hand
  readonly firstToothAngle: number; // degrees from +X, at mid-face
}

export const PRESSURE_ANGLE = 20; // degrees, in the normal plane

/** Taken off each tooth's thickness, in millimetres. It also covers the error of the facets. */
const TOOTH_THINNING = 0.12;
const FLANK_POINTS = 4;

/** A tooth points straight at the wheel. */
export function pinionOf(stage: GearStage): Toothing {
  return toothing(stage, stage.pinionTeeth, stage.pinionHand, 180);
}

/** A gap points straight at the pinion. */
export function wheelOf(stage: GearStage): Toothing {
  return toothing(stage, stage.wheelTeeth, -stage.pinionHand, 180 / stage.wheelTeeth);
}

/** The helix angle is whatever stretches the pitch circles to touch at the centre distance. */
function toothing(stage: GearStage, teeth: number, hand: number, firstToothAngle: number): Toothing {
  const transverseModule = (2 * stage.centreDistance) / (stage.pinionTeeth + stage.wheelTeeth);
  return {
    module: stage.module,
    teeth,
    pitchRadius: (transverseModule * teeth) / 2,
    helixAngle: hand * Math.acos(stage.module / transverseModule),
    firstToothAngle,
  };
}

/** The transverse section at mid-face, with the ISO 53 addendum and dedendum. */
export function toothedOutline(gear: Toothing): Outline {
  const flank = flankOf(gear);
  return evenAngles(gear.teeth, gear.firstToothAngle).flatMap((centre) => [
    ...flank.map(([radius, halfAngle]) => polar(radius, centre - halfAngle)),
    ...flank.map(([radius, halfAngle]) => polar(radius, centre + halfAngle)).reverse(),
  ]);
}

/** From root to tip, as [radius, degrees from the tooth's centre line]. */
function flankOf({ module, teeth, pitchRadius, helixAngle }: Toothing): Vec2[] {
  const pressureAngle = Math.atan(Math.tan(radians(PRESSURE_ANGLE)) / Math.cos(helixAngle));
  const baseRadius = pitchRadius * Math.cos(pressureAngle);
  const rootRadius = pitchRadius - 1.25 * module;
  const tipRadius = pitchRadius + module;
  const halfAngleAtBase =
    Math.PI / (2 * teeth) - TOOTH_THINNING / (2 * pitchRadius) + involute(pressureAngle);

  const startRadius = Math.max(baseRadius, rootRadius);
  const flank = Array.from({ length: FLANK_POINTS }, (_, index): Vec2 => {
    const radius = startRadius + ((tipRadius - startRadius) * index) / (FLANK_POINTS - 1);
    return [radius, (halfAngleAtBase - involute(Math.acos(baseRadius / radius))) / radians(1)];
  });
  // There is no involute inside the base circle, so a small pinion's flank continues radially.
  return rootRadius < baseRadius ? [[rootRadius, flank[0][1]], ...flank] : flank;
}

function involute(angle: number): number {
  return Math.tan(angle) - angle;
}
