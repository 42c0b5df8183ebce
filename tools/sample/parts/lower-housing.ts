import type { Solid } from '../geometry/kernel';
import { roundedRectangle, type Outline } from '../geometry/outline';
import { at, copiesAt, posed, type Pose } from '../geometry/pose';
import { block, COARSE, cylinder, difference, extruded, raised, union } from '../geometry/solids';
import { CENTRE_HEIGHT, FOOT_THICKNESS, SHAFT_LINES } from '../layout';
import { HOUSING_IRON } from '../model/materials';
import type { Part } from '../model/tree';
import { clearanceHole, hole } from './fasteners';
import { jointCutters, jointStock, WALL } from './housing-joint';
import { RIVET_POSES } from './nameplate';

const FOOT_TOP = FOOT_THICKNESS - CENTRE_HEIGHT;
const FOOT_SIDE = 124;
const SUMP_FLOOR = 13 - CENTRE_HEIGHT;
const BOSS_HEIGHT = 5;

export const FOOT_BOLTS: readonly Pose[] = [-222, -25, 196].flatMap((x) => [
  at(x, FOOT_TOP, 104, 'up'),
  at(x, FOOT_TOP, -104, 'up'),
]);

/** At the oil level, which just covers the lowest teeth of the smaller wheel. */
export const SIGHT_GLASS_POSE: Pose = at(105, -80, WALL.side + BOSS_HEIGHT);
export const DRAIN_POSE: Pose = at(WALL.right + BOSS_HEIGHT, SUMP_FLOOR + 9, 0, 'right');
export const NAMEPLATE_POSE: Pose = at(-28, -92, WALL.side);

export function lowerHousing(): Part {
  const casting = union(
    raised(wallPlan(0), [-CENTRE_HEIGHT, 0]),
    jointStock(),
    raised(roundedRectangle([WALL.left + 6, -FOOT_SIDE], [WALL.right - 6, FOOT_SIDE], 16), [
      -CENTRE_HEIGHT,
      FOOT_TOP,
    ]),
    ...SHAFT_LINES.map(({ x }) => ribPair().translate(x, 0, 0)),
    posed(cylinder(46, [-BOSS_HEIGHT - 1, 0], COARSE), SIGHT_GLASS_POSE),
    posed(cylinder(32, [-BOSS_HEIGHT - 1, 0], COARSE), DRAIN_POSE),
  );
  const solid = difference(
    casting,
    block([-300, 300], [0, 100], [-150, 150]),
    raised(wallPlan(WALL.thickness), [SUMP_FLOOR, 0]),
    // Relieving the underside leaves two strips to machine flat.
    block([-300, 300], [-CENTRE_HEIGHT, 4 - CENTRE_HEIGHT], [-55, 55]),
    ...jointCutters(),
    ...copiesAt(clearanceHole(12, FOOT_THICKNESS), FOOT_BOLTS),
    posed(hole(26, 20), SIGHT_GLASS_POSE),
    posed(hole(16, 20), DRAIN_POSE),
    posed(union(...copiesAt(hole(3, 6), RIVET_POSES)), NAMEPLATE_POSE),
  );
  return {
    name: 'Lower housing',
    material: HOUSING_IRON,
    facts: {
      partNumber: 'GR-1101',
      description: 'Sand-cast sump with feet, line-bored together with the cover',
      standard: 'EN 1561',
      revision: 'C',
      wallThickness: `${WALL.thickness} mm`,
      generalTolerance: 'ISO 2768-mK',
    },
    solid,
  };
}

function wallPlan(inset: number): Outline {
  return roundedRectangle(
    [WALL.left + inset, inset - WALL.side],
    [WALL.right - inset, WALL.side - inset],
    18 - inset,
  );
}

/** One plate across the housing, which leaves a rib under each boss once the sump is hollowed. */
function ribPair(): Solid {
  const section: Outline = [
    [4 - FOOT_SIDE, FOOT_TOP],
    [FOOT_SIDE - 4, FOOT_TOP],
    [102, -20],
    [-102, -20],
  ];
  return extruded(section, [-6, 6]).rotate(0, 90, 0);
}
