import { at, type Pose } from '../geometry/pose';
import { CENTRE_HEIGHT, INPUT, INPUT_SHAFT_END, RATIO } from '../layout';
import { place, type Assembly } from '../model/tree';
import { bedplate, MOTOR_SEAT, REDUCER_SEAT } from '../parts/bedplate';
import { COUPLING_GAP, jawCoupling } from '../parts/coupling';
import { FOOT_BOLTS } from '../parts/lower-housing';
import { MOTOR_FOOT_BOLTS } from '../parts/motor-casing';
import { MOTOR_SHAFT_EXTENSION } from '../parts/motor-internals';
import { boltsWithWashers } from './bolting';
import { motor, MOTOR_SPEED } from './motor';
import { reducer } from './reducer';

const SHAFT_HEIGHT = REDUCER_SEAT + CENTRE_HEIGHT;
const REDUCER_POSE = at(0, SHAFT_HEIGHT, 0);
const COUPLING_POSE = at(INPUT.x, SHAFT_HEIGHT, INPUT_SHAFT_END - COUPLING_GAP / 2);
const MOTOR_POSE = at(INPUT.x, SHAFT_HEIGHT, INPUT_SHAFT_END - COUPLING_GAP - MOTOR_SHAFT_EXTENSION);

/** The whole sample, standing on y = 0. */
export function driveUnit(): Assembly {
  return {
    name: 'Gearbox drive unit',
    facts: {
      partNumber: 'DU-100',
      description: 'Motor and cut-away helical reducer on a common base',
      revision: 'C',
      inputSpeed: `${MOTOR_SPEED} rpm`,
      outputSpeed: `${Math.round(MOTOR_SPEED / RATIO)} rpm`,
    },
    children: [
      place(reducer(), REDUCER_POSE),
      place(jawCoupling(), COUPLING_POSE),
      place(motor(), MOTOR_POSE),
      place(base()),
    ],
  };
}

function base(): Assembly {
  const reducerBolts = shifted(FOOT_BOLTS, REDUCER_POSE);
  const motorBolts = shifted(MOTOR_FOOT_BOLTS, MOTOR_POSE);
  const plate = bedplate([
    { thread: 12, poses: loweredTo(REDUCER_SEAT, reducerBolts) },
    { thread: 10, poses: loweredTo(MOTOR_SEAT, motorBolts) },
  ]);
  return {
    name: 'Base',
    facts: { partNumber: 'DU-110', description: 'Bedplate and hold-down bolts' },
    children: [
      place(plate),
      ...boltsWithWashers(12, 40, reducerBolts),
      ...boltsWithWashers(10, 35, motorBolts),
    ],
  };
}

function shifted(poses: readonly Pose[], { position: [dx, dy, dz] }: Pose): Pose[] {
  return poses.map(({ position: [x, y, z], rotation }) => ({ position: [x + dx, y + dy, z + dz], rotation }));
}

function loweredTo(height: number, poses: readonly Pose[]): Pose[] {
  return poses.map(({ position: [x, , z], rotation }) => ({ position: [x, height, z], rotation }));
}
