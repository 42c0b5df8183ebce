import type { Solid } from '../geometry/kernel';
import { circle, convexHull, roundedRectangle } from '../geometry/outline';
import { at, copiesAt, type Pose } from '../geometry/pose';
import { block, COARSE, cylinder, difference, extruded, filleted, union } from '../geometry/solids';
import { OUTPUT } from '../layout';
import { HOUSING_IRON } from '../model/materials';
import type { Part } from '../model/tree';
import { hole } from './fasteners';
import { bearingBosses, jointCutters, jointStock, PAD_HEIGHT, WALL } from './housing-joint';

/** The hood wraps two circles: one around the output wheel, one around the first stage. */
const LARGE_RADIUS = OUTPUT.x - WALL.left;
const SMALL_RADIUS = 84;
const WINDOW = { left: -150, back: -34 } as const;

export const EYE_BOLT_POSES: readonly Pose[] = [at(OUTPUT.x, 150, -52, 'up'), at(135, 93, -52, 'up')];
export const BREATHER_POSE: Pose = at(10, 123, -52, 'up');

export function cover(): Part {
  const fittings = [...EYE_BOLT_POSES, BREATHER_POSE];
  const casting = union(
    hood(0),
    jointStock(),
    backRib(),
    ...copiesAt(cylinder(29, [-22, 0], COARSE), fittings),
  );
  const solid = difference(
    casting,
    block([-300, 300], [-200, 0], [-150, 150]),
    hood(WALL.thickness),
    displayWindow(),
    ...jointCutters(),
    ...copiesAt(hole(10, 30), fittings),
  );
  return {
    name: 'Cut-away cover',
    material: HOUSING_IRON,
    facts: {
      partNumber: 'GR-1102',
      description: 'Upper housing, milled open to show the gear train',
      standard: 'EN 1561',
      revision: 'D',
      wallThickness: `${WALL.thickness} mm`,
      generalTolerance: 'ISO 2768-mK',
    },
    solid,
  };
}

function hood(inset: number): Solid {
  const outline = convexHull([
    circle(LARGE_RADIUS - inset, 56, [OUTPUT.x, 0]),
    circle(SMALL_RADIUS - inset, 32, [WALL.right - SMALL_RADIUS, 0]),
  ]);
  return filleted(outline, [inset - WALL.side, WALL.side - inset], 15 - inset);
}

function backRib(): Solid {
  return extruded(
    [
      [70, 20],
      [106, 20],
      [106, 60],
      [70, 138],
    ],
    [-6, 6],
  )
    .rotate(0, 90, 0)
    .translate(OUTPUT.x, 0, 0);
}

/** Takes away the front of the hood but spares the bosses, so the bearings stay clamped. */
function displayWindow(): Solid {
  const opening = extruded(roundedRectangle([WINDOW.left, PAD_HEIGHT], [320, 240], 12), [WINDOW.back, 150]);
  return difference(opening, bearingBosses());
}
