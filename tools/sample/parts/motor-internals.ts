/** The motor's working parts, simplified to their envelopes, in the frame of its casing. */
import { copiesAround } from '../geometry/pose';
import { block, COARSE, cylinder, difference, MEDIUM, tube, union, type Span } from '../geometry/solids';
import { BEARING_STEEL, COPPER, ELECTRICAL_STEEL, POLYAMIDE, SHAFT_STEEL } from '../model/materials';
import type { Part } from '../model/tree';
import type { KeySeat } from './key';
import { FRAME_BORE } from './motor-casing';
import { steppedShaft } from './shaft';

export const MOTOR_SHAFT_EXTENSION = 60;
export const MOTOR_KEY: KeySeat = { shaftDiameter: 28, length: 40, z: 35 };
export const CORE_SPAN: Span = [-193, -73];

export function motorShaft(): Part {
  const steps = [
    { diameter: 30, to: 0 },
    { diameter: 28, to: MOTOR_SHAFT_EXTENSION },
  ];
  return {
    name: 'Motor shaft',
    material: SHAFT_STEEL,
    facts: {
      partNumber: 'MT-201',
      description: 'Rotor shaft with a 28 x 60 extension',
      standard: 'IEC 60072-1',
    },
    solid: steppedShaft(-296, steps, [MOTOR_KEY]),
  };
}

export function rotorCore(): Part {
  return {
    name: 'Rotor core',
    material: ELECTRICAL_STEEL,
    facts: { partNumber: 'MT-202', description: 'Laminated squirrel-cage rotor', airGap: '0.5 mm' },
    solid: difference(cylinder(83, CORE_SPAN, COARSE), cylinder(30, CORE_SPAN, MEDIUM)),
  };
}

export function statorCore(): Part {
  return {
    name: 'Stator core',
    material: ELECTRICAL_STEEL,
    facts: { partNumber: 'MT-203', description: 'Lamination stack', standard: 'EN 10106' },
    solid: tube(84, FRAME_BORE, CORE_SPAN, COARSE),
  };
}

export function endWinding(): Part {
  return {
    name: 'End winding',
    material: COPPER,
    facts: { partNumber: 'MT-204', description: 'Overhang of the stator winding', insulationClass: 'F' },
    solid: tube(90, 122, [0, 28], COARSE),
  };
}

export function sealedBearing(): Part {
  return {
    name: 'Sealed bearing 6206-2RS',
    material: BEARING_STEEL,
    facts: {
      partNumber: 'BRG-6206-2RS',
      description: 'Ball bearing, greased for life',
      standard: 'DIN 625-1',
    },
    solid: tube(30, 62, [0, 16], MEDIUM),
  };
}

export function fan(): Part {
  const blade = block([18, 78], [-1.2, 1.2], [2, 24]);
  return {
    name: 'Cooling fan',
    material: POLYAMIDE,
    facts: { partNumber: 'MT-205', description: 'Radial fan for either direction of rotation', blades: 6 },
    solid: union(tube(30, 44, [0, 26], MEDIUM), ...copiesAround(blade, 6)),
  };
}
