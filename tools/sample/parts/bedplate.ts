import type { Vec2 } from '../geometry/kernel';
import { arc, roundedRectangle, type Outline } from '../geometry/outline';
import { at, copiesAt, type Pose } from '../geometry/pose';
import { difference, raised, union } from '../geometry/solids';
import { CENTRE_HEIGHT, INPUT } from '../layout';
import { STRUCTURAL_STEEL } from '../model/materials';
import type { Part } from '../model/tree';
import { hole } from './fasteners';
import { MOTOR_SHAFT_HEIGHT } from './motor-casing';

const PLATE_THICKNESS = 18;
/** The top of the machined pads that the reducer stands on. */
export const REDUCER_SEAT = 26;
/** Rails make up the difference in shaft height, so that the motor lines up with the input shaft. */
export const MOTOR_SEAT = REDUCER_SEAT + CENTRE_HEIGHT - MOTOR_SHAFT_HEIGHT;

const ANCHOR_HOLES: readonly Vec2[] = [
  [-280, 124],
  [-280, -124],
  [272, 124],
  [272, -124],
  [272, -500],
  [48, -500],
];

/** Stands on y = 0. `boltSeats` are where the machines' bolts enter it. */
export function bedplate(boltSeats: { thread: number; poses: readonly Pose[] }[]): Part {
  const pads = [-90, 90].map((z) =>
    raised(roundedRectangle([-254, z - 40], [224, z + 40], 12), [0, REDUCER_SEAT]),
  );
  const rails = [INPUT.x - 72, INPUT.x + 72].map((x) =>
    raised(roundedRectangle([x - 29, -486], [x + 29, -300], 8), [0, MOTOR_SEAT]),
  );
  return {
    name: 'Bedplate',
    material: STRUCTURAL_STEEL,
    facts: {
      partNumber: 'DU-101',
      description: 'Welded base with pads machined in one setting',
      standard: 'EN 10025-2',
      revision: 'B',
      flatness: '0.1 mm',
    },
    solid: difference(
      union(raised(plan(), [0, PLATE_THICKNESS]), ...pads, ...rails),
      ...copiesAt(
        hole(18, PLATE_THICKNESS),
        ANCHOR_HOLES.map(([x, z]) => at(x, PLATE_THICKNESS, z, 'up')),
      ),
      ...boltSeats.flatMap(({ thread, poses }) => copiesAt(hole(thread, 22), poses)),
    ),
  };
}

/** An L with each outer corner rounded about an anchor hole. */
function plan(): Outline {
  const [frontLeft, backLeft, frontRight, , motorRight, motorLeft] = ANCHOR_HOLES;
  const margin = 24;
  const innerCorner: Vec2 = [motorLeft[0] - margin - 50, backLeft[1] - margin - 50];
  return [
    ...arc(frontRight, margin, 0, 90, 4),
    ...arc(frontLeft, margin, 90, 180, 4),
    ...arc(backLeft, margin, 180, 270, 4),
    ...arc(innerCorner, 50, 90, 0, 4),
    ...arc(motorLeft, margin, 180, 270, 4),
    ...arc(motorRight, margin, 270, 360, 4),
  ];
}
