/** The three rotating assemblies, each about its own axis with the housing's mid-plane at z = 0. */
import { at } from '../geometry/pose';
import { union } from '../geometry/solids';
import {
  BEARING_SHOULDER,
  FIRST_STAGE,
  INPUT,
  INPUT_SHAFT_END,
  INTERMEDIATE,
  OUTPUT,
  type ShaftLine,
} from '../layout';
import { PINION_STEEL, SHAFT_STEEL } from '../model/materials';
import { place, placeEach, type Assembly, type Instance, type Part } from '../model/tree';
import { ballBearing } from '../parts/bearing';
import { firstWheel, gearBlank, gearFacts, secondPinion, secondWheel } from '../parts/gear';
import { pinionOf } from '../parts/involute';
import { seatedKey, type KeySeat } from '../parts/key';
import { spacer, steppedShaft, type Step } from '../parts/shaft';

/** Mid-face positions along Z. Each pinion is wider than its wheel, to allow for axial play. */
const FIRST_MESH = -39;
const SECOND_MESH = 33;

export function inputShaftAssembly(): Assembly {
  const key: KeySeat = { shaftDiameter: 28, length: 40, z: INPUT_SHAFT_END + 25 };
  const steps: Step[] = [
    { diameter: 28, to: -128 },
    { diameter: 30, to: -BEARING_SHOULDER },
    { diameter: 38, to: BEARING_SHOULDER },
    { diameter: 30, to: 91 },
  ];
  const teeth = pinionOf(FIRST_STAGE);
  const pinionShaft: Part = {
    name: 'Input pinion shaft',
    material: PINION_STEEL,
    facts: {
      partNumber: 'GR-2101',
      description: 'Case-hardened shaft with the first pinion cut into it',
      revision: 'B',
      ...gearFacts(teeth, 44),
    },
    solid: union(
      steppedShaft(INPUT_SHAFT_END, steps, [key]),
      gearBlank(teeth, 44).translate(0, 0, FIRST_MESH),
    ),
  };
  return {
    name: 'Input shaft assembly',
    facts: { partNumber: 'GR-2100', description: 'High-speed shaft, driven by the motor' },
    children: [place(pinionShaft), seatedKey(key), ...bearingPair(INPUT)],
  };
}

export function intermediateShaftAssembly(): Assembly {
  const keys: KeySeat[] = [
    { shaftDiameter: 36, length: 32, z: FIRST_MESH + 1 },
    { shaftDiameter: 36, length: 50, z: SECOND_MESH },
  ];
  // Each seat stops short of its gear's face, so that the spacer presses on the gear.
  const steps: Step[] = [
    { diameter: 30, to: -56 },
    { diameter: 36, to: -20 },
    { diameter: 46, to: 2 },
    { diameter: 36, to: 62 },
    { diameter: 30, to: 91 },
  ];
  const shaft: Part = {
    name: 'Intermediate shaft',
    material: SHAFT_STEEL,
    facts: {
      partNumber: 'GR-2201',
      description: 'Carries the first wheel and the second pinion',
      bearingSeats: '30 k6',
    },
    solid: steppedShaft(-91, steps, keys),
  };
  return {
    name: 'Intermediate shaft assembly',
    facts: { partNumber: 'GR-2200', description: 'Links the two stages' },
    children: [
      place(shaft),
      place(firstWheel(), at(0, 0, FIRST_MESH)),
      place(secondPinion(), at(0, 0, SECOND_MESH)),
      ...keys.map(seatedKey),
      place(spacer(30, 40, 16), at(0, 0, -BEARING_SHOULDER)),
      place(spacer(30, 40, 10), at(0, 0, BEARING_SHOULDER, 'back')),
      ...bearingPair(INTERMEDIATE),
    ],
  };
}

export function outputShaftAssembly(): Assembly {
  const keys: KeySeat[] = [
    { shaftDiameter: 55, length: 45, z: SECOND_MESH - 1 },
    { shaftDiameter: 45, length: 63, z: 174 },
  ];
  const steps: Step[] = [
    { diameter: 50, to: -BEARING_SHOULDER },
    { diameter: 60, to: -7 },
    { diameter: 70, to: 5 },
    { diameter: 55, to: 59 },
    { diameter: 50, to: 132 },
    { diameter: 45, to: 214 },
  ];
  const shaft: Part = {
    name: 'Output shaft',
    material: SHAFT_STEEL,
    facts: {
      partNumber: 'GR-2301',
      description: 'Stepped shaft with a 45 x 82 extension',
      revision: 'B',
      bearingSeats: '50 k6',
    },
    solid: steppedShaft(-95, steps, keys),
  };
  return {
    name: 'Output shaft assembly',
    facts: { partNumber: 'GR-2300', description: 'Low-speed shaft, driving the load' },
    children: [
      place(shaft),
      place(secondWheel(), at(0, 0, SECOND_MESH)),
      ...keys.map(seatedKey),
      place(spacer(50, 62, 13), at(0, 0, BEARING_SHOULDER, 'back')),
      ...bearingPair(OUTPUT),
    ],
  };
}

function bearingPair({ bearing }: ShaftLine): Instance[] {
  const z = BEARING_SHOULDER + bearing.width / 2;
  return placeEach(ballBearing(bearing), [at(0, 0, z), at(0, 0, -z)]);
}
