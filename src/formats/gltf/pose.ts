import type { IMeshPrimitive } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces';
import {
  AFFINE_SIZE,
  column,
  determinant,
  inverse,
  transformPoint,
  type Affine,
} from '../../geometry/affine';
import { addScaled, length, ORIGIN, vec3At, type Vec3 } from '../../geometry/vec3';
import { damaged } from '../import-error';
import type { DataLoader } from './data-loader';
import { itemAt } from './document';
import type { Primitive } from './primitive';

/** Bakes morph targets in at the given weights. */
export async function morph(
  primitive: Primitive,
  source: IMeshPrimitive,
  weights: readonly number[],
  loader: DataLoader,
): Promise<Primitive> {
  const attributes = { ...primitive.attributes };
  for (const [index, target] of (source.targets ?? []).entries()) {
    if (!weights[index]) continue;
    for (const [name, accessor] of Object.entries(target)) {
      const base = attributes[name];
      if (!base) continue;
      const offsets = await loader.attribute(accessor);
      if (offsets.values.length !== base.values.length) throw damaged('a morph target does not fit its mesh');
      attributes[name] = {
        ...base,
        values: base.values.map((value, at) => value + weights[index] * offsets.values[at]),
      };
    }
  }
  return { ...primitive, attributes, positions: attributes.POSITION!.values };
}

/** Bakes a skin in. Each of `joints` maps the bind pose to the world, so the result is in world coordinates. */
export function skin(primitive: Primitive, joints: readonly Affine[]): Primitive {
  const { attributes } = primitive;
  const influences = [];
  for (let set = 0; attributes[`JOINTS_${set}`] && attributes[`WEIGHTS_${set}`]; set++) {
    influences.push({
      ids: attributes[`JOINTS_${set}`]!.values,
      weights: attributes[`WEIGHTS_${set}`]!.values,
    });
  }
  const positions = Float64Array.from(primitive.positions);
  const normals = attributes.NORMAL?.values.slice();
  // A quantised mesh that is skinned is scaled back by its joints.
  let stretch = 0;
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    const blend = new Float64Array(AFFINE_SIZE);
    let total = 0;
    for (const { ids, weights } of influences) {
      for (let at = vertex * 4; at < vertex * 4 + 4; at++) {
        if (weights[at] === 0) continue;
        const joint = itemAt(joints, ids[at], 'joint');
        for (let cell = 0; cell < AFFINE_SIZE; cell++) blend[cell] += weights[at] * joint[cell];
        total += weights[at];
      }
    }
    if (total === 0) continue;
    const placement = blend.map((cell) => cell / total);
    for (let axis = 0; axis < 3; axis++) stretch = Math.max(stretch, length(column(placement, axis)));
    positions.set(transformPoint(placement, vec3At(positions, vertex * 3)), vertex * 3);
    normals?.set(transformNormal(placement, vec3At(normals, vertex * 3)), vertex * 3);
  }
  return {
    ...primitive,
    positions,
    precision: primitive.precision * stretch,
    attributes: { ...attributes, NORMAL: normals && { values: normals, size: 3 } },
  };
}

function transformNormal(placement: Affine, normal: Vec3): Vec3 {
  if (determinant(placement) === 0) return ORIGIN;
  const rows = inverse(placement);
  return normal.reduce((sum, part, axis) => addScaled(sum, vec3At(rows, axis * 4), part), ORIGIN);
}
