import type { Vec2 } from '../geometry/kernel';
import { roundedRectangle } from '../geometry/outline';
import { at, copiesAt, type Pose } from '../geometry/pose';
import { block, COARSE, cylinder, difference, extruded, turned } from '../geometry/solids';
import { RATIO } from '../layout';
import { ALUMINIUM, BRASS } from '../model/materials';
import { place, placeEach, type Assembly, type Part } from '../model/tree';

const THICKNESS = 1.5;

/** On the wall, relative to the middle of the plate. */
export const RIVET_POSES: readonly Pose[] = [at(-43, 0, 0), at(43, 0, 0)];

export function rivetedNameplate(): Assembly {
  return {
    name: 'Riveted nameplate',
    facts: { partNumber: 'GR-1400', description: 'Nameplate with its drive rivets' },
    children: [place(nameplate()), ...placeEach(driveRivet(), RIVET_POSES)],
  };
}

function nameplate(): Part {
  const etched = [THICKNESS - 0.5, THICKNESS] as const;
  const fields = [-19, -10, -1].flatMap((y) => [
    block([-35, -2], [y, y + 6], etched),
    block([2, 35], [y, y + 6], etched),
  ]);
  return {
    name: 'Nameplate',
    material: ALUMINIUM,
    facts: {
      partNumber: 'GR-1401',
      description: 'Etched rating plate',
      ratio: RATIO.toFixed(2),
      lubricant: 'Mineral gear oil, ISO VG 220',
    },
    solid: difference(
      extruded(roundedRectangle([-50, -25], [50, 25], 4), [0, THICKNESS]),
      block([-35, 35], [9, 19], etched),
      ...fields,
      ...copiesAt(cylinder(3, [0, THICKNESS], COARSE), RIVET_POSES),
    ),
  };
}

function driveRivet(): Part {
  const head: Vec2[] = [
    [3, THICKNESS],
    [1.8, THICKNESS + 1.4],
    [0, THICKNESS + 1.4],
  ];
  return {
    name: 'Drive rivet 3 x 6',
    material: BRASS,
    facts: { partNumber: 'RVT-3-6', description: 'Grooved pin with a round head', standard: 'ISO 8746' },
    solid: turned([[0, THICKNESS - 6], [1.5, THICKNESS - 6], [1.5, THICKNESS], ...head], COARSE),
  };
}
