import type { Solid } from '../geometry/kernel';
import { ORIGIN, type Pose } from '../geometry/pose';
import type { Material } from './materials';

/** Exported as glTF `extras`. Quantities carry their unit in the text. */
export interface Facts {
  readonly partNumber: string;
  readonly description: string;
  readonly standard?: string;
  readonly revision?: string;
  readonly [fact: string]: string | number | undefined;
}

/** Parts with the same name are the same part, and share one mesh. */
export interface Part {
  readonly name: string;
  readonly material: Material;
  readonly facts: Facts;
  readonly solid: Solid; // millimetres, about the part's own origin
}

export interface Assembly {
  readonly name: string;
  readonly facts: Facts;
  readonly children: readonly Instance[];
}

export interface Instance {
  readonly item: Part | Assembly;
  readonly pose: Pose;
}

export function place(item: Part | Assembly, pose: Pose = ORIGIN): Instance {
  return { item, pose };
}

export function placeEach(item: Part | Assembly, poses: readonly Pose[]): Instance[] {
  return poses.map((pose) => place(item, pose));
}
