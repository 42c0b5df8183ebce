import { at } from '../geometry/pose';
import { place, placeEach, type Assembly } from '../model/tree';
import { hexBolt } from '../parts/fasteners';
import { seatedKey } from '../parts/key';
import {
  endShield,
  fanCowl,
  FRAME_SPAN,
  motorFrame,
  SHIELD_FLANGE,
  shieldScrewPoses,
  TERMINAL_BOX_POSE,
} from '../parts/motor-casing';
import {
  CORE_SPAN,
  endWinding,
  fan,
  MOTOR_KEY,
  motorShaft,
  rotorCore,
  sealedBearing,
  statorCore,
} from '../parts/motor-internals';
import { terminalBox } from '../parts/terminal-box';

export const MOTOR_SPEED = 1440; // rpm

export function motor(): Assembly {
  const [rear, front] = FRAME_SPAN;
  return {
    name: 'Motor',
    facts: {
      partNumber: 'MT-100',
      description: 'Three-phase induction motor, frame 100L, foot mounted',
      standard: 'IEC 60034-1',
      power: '3 kW',
      speed: `${MOTOR_SPEED} rpm`,
      supply: '400 V, 50 Hz',
    },
    children: [
      place(motorFrame()),
      ...placeEach(endShieldSet(), [at(0, 0, front), at(0, 0, rear, 'back')]),
      place(stator()),
      place(rotor()),
      place(fanCowl(), at(0, 0, rear, 'back')),
      place(terminalBox(), TERMINAL_BOX_POSE),
    ],
  };
}

function endShieldSet(): Assembly {
  return {
    name: 'End shield set',
    facts: { partNumber: 'MT-102-S', description: 'End shield with its bearing and screws' },
    children: [
      place(endShield()),
      place(sealedBearing(), at(0, 0, 14)),
      ...placeEach(hexBolt(6, 20), shieldScrewPoses(SHIELD_FLANGE)),
    ],
  };
}

function stator(): Assembly {
  return {
    name: 'Stator',
    facts: { partNumber: 'MT-210', description: 'Wound stator', poles: 4 },
    children: [
      place(statorCore()),
      ...placeEach(endWinding(), [at(0, 0, CORE_SPAN[1]), at(0, 0, CORE_SPAN[0], 'back')]),
    ],
  };
}

function rotor(): Assembly {
  return {
    name: 'Rotor',
    facts: { partNumber: 'MT-200', description: 'Rotor with its shaft and fan', balanceGrade: 'G 2.5' },
    children: [
      place(motorShaft()),
      place(rotorCore()),
      seatedKey(MOTOR_KEY),
      place(fan(), at(0, 0, -268, 'back')),
    ],
  };
}
