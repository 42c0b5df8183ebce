import { inverse, transformPoint } from '../../geometry/affine';
import { add, isVec3, ORIGIN, subtract, type Vec3 } from '../../geometry/vec3';
import { definitionOf, NONE, placementOf, type Model } from '../../model/model';
import type { PartRef } from './format';
import { nameIn } from './part-names';
import type { Scope } from './scope';

/** A point that goes with a part, in the coordinates that the part's placement takes. */
export interface Pin {
  readonly part: number;
  readonly at: Vec3;
}

export interface StoredPin {
  readonly part: PartRef;
  readonly at: Vec3;
}

/** A far mesh is moved to its own origin when it is read. A review holds the file's numbers, which outlast that. */
const shiftOf = (model: Model, part: number): Vec3 => definitionOf(model, part)?.shift ?? ORIGIN;

export function pinAt(drawn: Model, part: number, point: Vec3): Pin {
  const at = transformPoint(inverse(placementOf(drawn, part)), point);
  // A part that is scaled flat has no coordinates of its own.
  return { part, at: isVec3(at) ? at : ORIGIN };
}

export function pointOf(drawn: Model, { part, at }: Pin): Vec3 {
  return transformPoint(placementOf(drawn, part), at);
}

export function storePin(scope: Scope, { part, at }: Pin): StoredPin {
  return { part: scope.refer(part), at: add(at, shiftOf(scope.model, part)) };
}

/** Its part is NONE if that has gone. */
export function findPin(scope: Scope, { part: ref, at }: StoredPin): Pin {
  const part = scope.find(ref);
  return { part, at: part === NONE ? at : subtract(at, shiftOf(scope.model, part)) };
}

/** From below the file down to the part. */
export function namesIn({ path }: PartRef): string[] {
  return path.map(nameIn);
}
