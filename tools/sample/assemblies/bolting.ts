import { at, type Pose } from '../geometry/pose';
import { placeEach, type Instance } from '../model/tree';
import { hexBolt, hexNut, washer, washerThickness, type Thread } from '../parts/fasteners';

/** Upright bolts on washers. `seats` lie on the face that they clamp. */
export function boltsWithWashers(thread: Thread, length: number, seats: readonly Pose[]): Instance[] {
  const heads = seats.map(({ position: [x, y, z] }) => at(x, y + washerThickness(thread), z, 'up'));
  return [...placeEach(hexBolt(thread, length), heads), ...placeEach(washer(thread), seats)];
}

/** The same, through a joint `grip` thick, with nuts underneath. */
export function throughBolts(
  thread: Thread,
  length: number,
  grip: number,
  seats: readonly Pose[],
): Instance[] {
  const undersides = seats.map(({ position: [x, y, z] }) => at(x, y - grip, z, 'down'));
  return [...boltsWithWashers(thread, length, seats), ...placeEach(hexNut(thread), undersides)];
}
