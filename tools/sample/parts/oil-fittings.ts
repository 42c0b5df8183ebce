/** Fittings lie along Z and screw into a face at z = 0. */
import { at } from '../geometry/pose';
import { COARSE, cylinder, difference, hexagon, tube, turned, union } from '../geometry/solids';
import { AMBER_GLASS, BLACKENED_STEEL, BRASS, COPPER } from '../model/materials';
import { place, type Assembly, type Part } from '../model/tree';

const SEALING_RING_THICKNESS = 1.5;

export function breather(): Part {
  const hood = turned(
    [
      [0, 15],
      [12, 15],
      [12, 23],
      [9, 26],
      [0, 26],
    ],
    COARSE,
  );
  const body = union(cylinder(10, [-10, 15], COARSE), hexagon(17, [0, 7]), hood);
  const crossHole = cylinder(3, [-6, 6], COARSE).rotate(90, 0, 0).translate(0, 0, 11);
  return {
    name: 'Breather M10 x 1',
    material: BRASS,
    facts: {
      partNumber: 'GR-1301',
      description: 'Vents the housing as the oil warms',
      tighteningTorque: '8 N·m',
    },
    solid: difference(body, cylinder(5, [-10, 14], COARSE), crossHole),
  };
}

export function sightGlass(): Assembly {
  const blank = union(cylinder(26, [-12, 0], COARSE), cylinder(40, [0, 2], COARSE), hexagon(32, [2, 10]));
  const body: Part = {
    name: 'Sight glass body M26 x 1.5',
    material: BRASS,
    facts: {
      partNumber: 'GR-1311',
      description: 'Threaded mount for the window',
      tighteningTorque: '20 N·m',
    },
    solid: difference(blank, cylinder(19, [-12, 4], COARSE), cylinder(24, [4, 10], COARSE)),
  };
  const glass: Part = {
    name: 'Sight glass window',
    material: AMBER_GLASS,
    facts: { partNumber: 'GR-1312', description: 'Fill with oil to the middle of the window' },
    solid: cylinder(24, [4, 7], COARSE),
  };
  return {
    name: 'Oil sight glass',
    facts: { partNumber: 'GR-1310', description: 'Oil level indicator' },
    children: [place(body), place(glass)],
  };
}

export function drain(): Assembly {
  return {
    name: 'Oil drain',
    facts: { partNumber: 'GR-1320', description: 'Plug and seal at the floor of the sump' },
    children: [place(drainPlug(), at(0, 0, SEALING_RING_THICKNESS)), place(sealingRing())],
  };
}

function sealingRing(): Part {
  return {
    name: 'Sealing ring 16 x 22',
    material: COPPER,
    facts: { partNumber: 'SEL-16-22', description: 'Renew at every oil change', standard: 'DIN 7603' },
    solid: tube(16, 22, [0, SEALING_RING_THICKNESS], COARSE),
  };
}

function drainPlug(): Part {
  return {
    name: 'Drain plug M16 x 1.5',
    material: BLACKENED_STEEL,
    facts: {
      partNumber: 'PLG-M16',
      description: 'Hexagon head screw plug with collar',
      standard: 'DIN 910',
      tighteningTorque: '35 N·m',
    },
    solid: union(cylinder(16, [-12, 0], COARSE), cylinder(21, [0, 3], COARSE), hexagon(17, [3, 9])),
  };
}
