import { roundedRectangle, type Outline } from '../geometry/outline';
import { at, posed } from '../geometry/pose';
import { COARSE, cylinder, difference, extruded, hexagon, union } from '../geometry/solids';
import { MOTOR_ALUMINIUM, POLYAMIDE, SHEET_STEEL } from '../model/materials';
import { place, type Assembly, type Part } from '../model/tree';
import { hole } from './fasteners';

const HALF_WIDTH = 48;
const HEIGHT = 38;
const GLAND_POSE = at(HALF_WIDTH, 0, 16, 'right');

/** Stands on z = 0, with its lid towards +Z. */
export function terminalBox(): Assembly {
  return {
    name: 'Terminal box',
    facts: { partNumber: 'MT-300', description: 'Enclosure for the supply connection', protection: 'IP55' },
    children: [place(body()), place(lid(), at(0, 0, HEIGHT)), place(cableGland(), GLAND_POSE)],
  };
}

function plan(offset: number): Outline {
  const half = HALF_WIDTH + offset;
  return roundedRectangle([-half, -half], [half, half], 12 + offset);
}

function body(): Part {
  return {
    name: 'Terminal box body',
    material: MOTOR_ALUMINIUM,
    facts: { partNumber: 'MT-301', description: 'Die casting with one cable entry' },
    solid: difference(
      extruded(plan(0), [0, HEIGHT]),
      extruded(plan(-4), [4, HEIGHT]),
      posed(hole(20, 6), GLAND_POSE),
    ),
  };
}

function lid(): Part {
  return {
    name: 'Terminal box lid',
    material: SHEET_STEEL,
    facts: { partNumber: 'MT-302', description: 'Deep-drawn push-on lid' },
    solid: difference(extruded(plan(2), [-6, 2]), extruded(plan(0), [-6, 0])),
  };
}

function cableGland(): Part {
  const blank = union(cylinder(20, [-8, 24], COARSE), hexagon(24, [0, 5]), hexagon(23, [9, 20]));
  return {
    name: 'Cable gland M20',
    material: POLYAMIDE,
    facts: { partNumber: 'GLD-M20', description: 'For cables of 6 to 12 mm', standard: 'EN 62444' },
    solid: difference(blank, cylinder(12, [-8, 24], COARSE)),
  };
}
