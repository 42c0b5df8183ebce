import { column, inverse, transformPoint } from '../../geometry/affine';
import { add, distance, isVec3, length, ORIGIN, subtract, type Vec3 } from '../../geometry/vec3';
import { positionOf } from '../../model/extent';
import { NONE, placementOf, type Model } from '../../model/model';
import type { PartRef } from './format';
import { nameIn } from './naming/part-names';
import type { Scope } from './naming/scope';

/** A point that goes with a part, in the coordinates that the part's placement takes. */
export interface Pin {
  readonly part: number;
  readonly at: Vec3;
}

export interface StoredPin {
  readonly part: PartRef;
  /** In metres from the part's own origin, along its own axes. */
  readonly at: Vec3;
}

/** A rotation that was stored in float32 scales by less than this. */
const UNSCALED = 1e-6;

/** A reader may shift and scale a mesh as suits it. This takes that out, so that a review outlasts any change to it. */
function ownAxesOf(
  scope: Scope,
  part: number,
): { origin: Vec3; scaled: (point: Vec3, power: 1 | -1) => Vec3 } {
  const { source, root } = scope.fileOf(part);
  const [placement, position] = [placementOf(source, part - root), positionOf(source, part - root)];
  const factor = (axis: number, power: number): number => {
    const scale = length(column(placement, axis)) || 1;
    return Math.abs(scale - 1) < UNSCALED ? 1 : scale ** power;
  };
  return {
    origin: distance(column(placement, 3), position) === 0 ? ORIGIN : pinAt(source, part - root, position).at,
    scaled: ([x, y, z], power) => [x * factor(0, power), y * factor(1, power), z * factor(2, power)],
  };
}

export function pinAt(drawn: Model, part: number, point: Vec3): Pin {
  const at = transformPoint(inverse(placementOf(drawn, part)), point);
  // A part that is scaled flat has no coordinates of its own.
  return { part, at: isVec3(at) ? at : ORIGIN };
}

export function pointOf(drawn: Model, { part, at }: Pin): Vec3 {
  return transformPoint(placementOf(drawn, part), at);
}

export function storePin(scope: Scope, { part, at }: Pin): StoredPin {
  const { origin, scaled } = ownAxesOf(scope, part);
  return { part: scope.refer(part), at: scaled(subtract(at, origin), 1) };
}

/** Its part is NONE if that has gone. */
export function findPin(scope: Scope, { part: ref, at }: StoredPin): Pin {
  const part = scope.find(ref);
  if (part === NONE) return { part, at };
  const { origin, scaled } = ownAxesOf(scope, part);
  return { part, at: add(scaled(at, -1), origin) };
}

/** From below the file down to the part. */
export function namesIn({ path }: PartRef): string[] {
  return path.map(nameIn);
}
