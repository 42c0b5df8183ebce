import type { Solid } from '../geometry/kernel';
import { radians } from '../geometry/outline';
import { copiesAt, onCircle } from '../geometry/pose';
import { COARSE, cylinder, difference, extruded, MEDIUM, turned } from '../geometry/solids';
import { FIRST_STAGE, SECOND_STAGE } from '../layout';
import { PINION_STEEL, WHEEL_STEEL } from '../model/materials';
import type { Part } from '../model/tree';
import { pinionOf, PRESSURE_ANGLE, toothedOutline, wheelOf, type Toothing } from './involute';
import { keyedBore } from './key';

/** Larger steps make the faceted flanks bulge into the mating gear. */
const TWIST_PER_LAYER = radians(8.5);
const WEB_THICKNESS = 14;

export function firstWheel(): Part {
  const [gear, faceWidth] = [wheelOf(FIRST_STAGE), 38];
  return {
    name: 'First-stage wheel',
    material: WHEEL_STEEL,
    facts: { partNumber: 'GR-2202', description: 'Nitrided helical wheel', ...gearFacts(gear, faceWidth) },
    solid: webbedWheel(gear, faceWidth, 36),
  };
}

export function secondPinion(): Part {
  const [gear, faceWidth] = [pinionOf(SECOND_STAGE), 62];
  return {
    name: 'Second-stage pinion',
    material: PINION_STEEL,
    facts: {
      partNumber: 'GR-2203',
      description: 'Case-hardened helical pinion',
      ...gearFacts(gear, faceWidth),
    },
    solid: difference(gearBlank(gear, faceWidth), keyedBore(36, [-faceWidth / 2, faceWidth / 2], MEDIUM)),
  };
}

export function secondWheel(): Part {
  const [gear, faceWidth] = [wheelOf(SECOND_STAGE), 56];
  return {
    name: 'Second-stage wheel',
    material: WHEEL_STEEL,
    facts: {
      partNumber: 'GR-2302',
      description: 'Nitrided helical wheel',
      revision: 'C',
      ...gearFacts(gear, faceWidth),
    },
    solid: webbedWheel(gear, faceWidth, 55),
  };
}

/** A solid gear about Z, centred on its mid-face. */
export function gearBlank(gear: Toothing, faceWidth: number): Solid {
  const twist = Math.tan(gear.helixAngle) / gear.pitchRadius;
  const layers = Math.ceil(Math.abs(twist * faceWidth) / TWIST_PER_LAYER);
  return extruded(toothedOutline(gear), [-faceWidth / 2, faceWidth / 2], twist, layers);
}

/** A wheel with a hub, a rim and a thin web between them, lightened by six holes. */
function webbedWheel(gear: Toothing, faceWidth: number, bore: number): Solid {
  const hubRadius = 0.8 * bore;
  const rimRadius = Math.round(gear.pitchRadius - 4 * gear.module);
  const [floor, face] = [WEB_THICKNESS / 2, faceWidth / 2];
  const recess = turned(
    [
      [hubRadius + 3, floor],
      [rimRadius - 3, floor],
      [rimRadius, face],
      [hubRadius, face],
    ],
    MEDIUM,
  );
  const hole = cylinder(Math.round(0.6 * (rimRadius - hubRadius)), [-face, face], COARSE);
  return difference(
    gearBlank(gear, faceWidth),
    keyedBore(bore, [-face, face], MEDIUM),
    recess,
    recess.rotate(180, 0, 0),
    ...copiesAt(hole, onCircle(6, hubRadius + rimRadius, 0)),
  );
}

export function gearFacts(gear: Toothing, faceWidth: number): Record<string, string | number> {
  const helixDegrees = Math.abs(gear.helixAngle) / radians(1);
  return {
    standard: 'ISO 53, profile A',
    teeth: gear.teeth,
    module: `${gear.module} mm`,
    pressureAngle: `${PRESSURE_ANGLE}°`,
    helixAngle: `${helixDegrees.toFixed(2)}° ${gear.helixAngle > 0 ? 'right' : 'left'} hand`,
    pitchDiameter: `${(2 * gear.pitchRadius).toFixed(2)} mm`,
    faceWidth: `${faceWidth} mm`,
  };
}
