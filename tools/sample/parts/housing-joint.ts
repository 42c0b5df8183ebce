/** What the two castings have in common around their split plane, y = 0. */
import type { Solid } from '../geometry/kernel';
import { roundedRectangle } from '../geometry/outline';
import { at, copiesAt, posed, type Pose } from '../geometry/pose';
import { block, COARSE, cylinder, MEDIUM, raised, union } from '../geometry/solids';
import { BOSS_FACE, SHAFT_LINES } from '../layout';
import { capDiameter, capScrewPoses } from './bearing-cap';
import { clearanceHole, hole } from './fasteners';

/** The outer faces of the walls. */
export const WALL = { left: -254, right: 224, side: 79, thickness: 9 } as const;

/** Heights on each side of the split plane. Pads let the main bolts clamp close to the bearings. */
export const FLANGE_HEIGHT = 14;
export const PAD_HEIGHT = 30;
const FLANGE_SIDE = 108;

export const PAD_BOLTS: readonly Pose[] = [-193, -25, 227].flatMap((x) => [
  at(x, PAD_HEIGHT, 93, 'up'),
  at(x, PAD_HEIGHT, -93, 'up'),
]);
export const FLANGE_BOLTS: readonly Pose[] = [-269, 239].flatMap((x) => [
  at(x, FLANGE_HEIGHT, 32, 'up'),
  at(x, FLANGE_HEIGHT, -32, 'up'),
]);

/** Not symmetric, so the cover fits one way only. */
export const DOWELS: readonly Pose[] = [at(-250, 0, 93, 'up'), at(240, 0, -58, 'up')];
export const DOWEL_DIAMETER = 8;

export function bearingBosses(): Solid {
  return union(
    ...SHAFT_LINES.map((line) =>
      cylinder(capDiameter(line) + 1, [-BOSS_FACE, BOSS_FACE], MEDIUM).translate(line.x, 0, 0),
    ),
  );
}

/** Flange, pads and bosses of both halves as one block, before it is hollowed and split. */
export function jointStock(): Solid {
  const flange = roundedRectangle([WALL.left - 30, -FLANGE_SIDE], [WALL.right + 30, FLANGE_SIDE], 24);
  const pad = raised(roundedRectangle([-210, WALL.side - 4], [243, FLANGE_SIDE - 1], 14), [
    -PAD_HEIGHT,
    PAD_HEIGHT,
  ]);
  const padRoot = block([-210, WALL.right], [-PAD_HEIGHT, PAD_HEIGHT], [-93, 93]);
  return union(
    raised(flange, [-FLANGE_HEIGHT, FLANGE_HEIGHT]),
    pad,
    pad.mirror([0, 0, 1]),
    padRoot,
    bearingBosses(),
  );
}

/** Bores and holes, machined with the two halves bolted together. */
export function jointCutters(): Solid[] {
  const bores = SHAFT_LINES.flatMap((line) => {
    const tappedHoles = union(...copiesAt(hole(8, 18), capScrewPoses(line, 0)));
    return [
      cylinder(line.bearing.diameter, [-BOSS_FACE, BOSS_FACE], MEDIUM).translate(line.x, 0, 0),
      posed(tappedHoles, at(line.x, 0, BOSS_FACE)),
      posed(tappedHoles, at(line.x, 0, -BOSS_FACE, 'back')),
    ];
  });
  return [
    ...bores,
    ...copiesAt(clearanceHole(10, 2 * PAD_HEIGHT), PAD_BOLTS),
    ...copiesAt(clearanceHole(10, 2 * FLANGE_HEIGHT), FLANGE_BOLTS),
    ...copiesAt(cylinder(DOWEL_DIAMETER, [-FLANGE_HEIGHT, FLANGE_HEIGHT], COARSE), DOWELS),
  ];
}
