/** An IEC 100L motor about Z, with the shoulder of its shaft at z = 0 and its body towards -Z. */
import type { Solid } from '../geometry/kernel';
import { arc, roundedRectangle, type Outline } from '../geometry/outline';
import { at, copiesAround, copiesAt, onCircle, type Pose } from '../geometry/pose';
import {
  block,
  COARSE,
  cylinder,
  difference,
  extruded,
  MEDIUM,
  raised,
  turned,
  union,
  type Span,
} from '../geometry/solids';
import { MOTOR_ALUMINIUM, SHEET_STEEL } from '../model/materials';
import type { Part } from '../model/tree';
import { clearanceHole, hole } from './fasteners';

export const MOTOR_SHAFT_HEIGHT = 100;
const MOTOR_FOOT_THICKNESS = 12;
export const FRAME_SPAN: Span = [-228, -38];
export const FRAME_BORE = 136;
export const SHIELD_FLANGE = 8;
export const TERMINAL_BOX_POSE: Pose = at(0, 90, -105, 'up');

const FOOT_TOP = MOTOR_FOOT_THICKNESS - MOTOR_SHAFT_HEIGHT;
const FIN_ANGLES = [-30, -20, -10, 0, 10, 20, 30, 40, 50];

export const MOTOR_FOOT_BOLTS: readonly Pose[] = [-63, -203].flatMap((z) => [
  at(80, FOOT_TOP, z, 'up'),
  at(-80, FOOT_TOP, z, 'up'),
]);

export function shieldScrewPoses(z: number): Pose[] {
  return onCircle(4, 150, z, 45);
}

export function motorFrame(): Part {
  const fin: Outline = [
    [80, -2.4],
    [97, -1.2],
    [97, 1.2],
    [80, 2.4],
  ];
  const fins = FIN_ANGLES.map((angle) =>
    extruded(fin, [FRAME_SPAN[0] + 6, FRAME_SPAN[1] - 6]).rotate(0, 0, angle),
  );
  const side = union(...fins, foot());
  const terminalPad = raised(roundedRectangle([-42, -147], [42, -63], 8), [
    60,
    TERMINAL_BOX_POSE.position[1],
  ]);
  return {
    name: 'Motor frame',
    material: MOTOR_ALUMINIUM,
    facts: { partNumber: 'MT-101', description: 'Finned die casting with feet', standard: 'IEC 60072-1' },
    solid: difference(
      union(cylinder(164, FRAME_SPAN, MEDIUM), side, side.mirror([1, 0, 0]), terminalPad),
      cylinder(FRAME_BORE, FRAME_SPAN, COARSE),
      ...copiesAt(clearanceHole(10, MOTOR_FOOT_THICKNESS), MOTOR_FOOT_BOLTS),
      ...copiesAt(hole(6, 14), [...shieldScrewPoses(FRAME_SPAN[1]), ...shieldScrewPoses(FRAME_SPAN[0] + 14)]),
    ),
  };
}

function foot(): Solid {
  const sole = -MOTOR_SHAFT_HEIGHT;
  return extruded(
    [
      [48, sole],
      [97, sole],
      [97, FOOT_TOP],
      [65, FOOT_TOP],
      [58, -52],
      [40, -66],
    ],
    [-220, -46],
  );
}

/** Seats on the frame at z = 0. The same casting serves both ends. */
export function endShield(): Part {
  const profile: Outline = [
    [62, 0],
    [84, 0],
    [84, SHIELD_FLANGE],
    [67, SHIELD_FLANGE],
    [52, 33],
    [16, 33],
    [16, 30],
    [31, 30],
    [31, 14],
    [54, 14],
  ];
  return {
    name: 'Motor end shield',
    material: MOTOR_ALUMINIUM,
    facts: { partNumber: 'MT-102', description: 'Closes the frame and carries a rotor bearing' },
    solid: difference(
      turned(profile, MEDIUM),
      ...copiesAt(clearanceHole(6, SHIELD_FLANGE), shieldScrewPoses(SHIELD_FLANGE)),
    ),
  };
}

/** Slips over the rear shield, with its open end at z = 0. */
export function fanCowl(): Part {
  const shell = turned(
    [[97, 0], [99, 0], ...arc([75, 56], 24, 0, 90, 4), [0, 80], [0, 78], ...arc([75, 56], 22, 90, 0, 4)],
    MEDIUM,
  );
  const lug = block([84, 98], [-6, 6], [0, SHIELD_FLANGE]);
  const vent = extruded(
    [
      [26, -2.5],
      [68, -8],
      [68, 8],
      [26, 2.5],
    ],
    [70, 90],
  );
  return {
    name: 'Fan cowl',
    material: SHEET_STEEL,
    facts: { partNumber: 'MT-103', description: 'Guards the fan and guides its air along the fins' },
    solid: difference(union(shell, ...copiesAround(lug, 4)), ...copiesAround(vent, 12)),
  };
}
