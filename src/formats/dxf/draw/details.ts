import { IDENTITY, transformPoint } from '../../../geometry/affine';
import type { Vec3 } from '../../../geometry/vec3';
import type { Detail } from '../../../model/drawing/drawing';
import type { Fields } from '../groups/fields';
import { normalOf, objectAxes } from './object-axes';

/** Whether the entity's plane is other than the sheet's, so that its true size is not what is drawn. */
export function isTilted([x, y]: Vec3): boolean {
  return Math.abs(x) + Math.abs(y) > 1e-12;
}

/** With z only where that is not 0. */
export function pointDetail(label: string, point: Vec3): Detail {
  return [label, point[2] === 0 ? [point[0], point[1]] : point, 'length'];
}

export function inWorld(entity: Fields, point: Vec3): Vec3 {
  const axes = objectAxes(normalOf(entity));
  return axes === IDENTITY ? point : transformPoint(axes, point);
}

/** Where a flat entity lies, if not in the plane of the sheet. */
export function planeDetails(entity: Fields, elevation: number): (Detail | false)[] {
  const normal = normalOf(entity);
  if (!isTilted(normal)) return [elevation !== 0 && ['Elevation', elevation * normal[2], 'length']];
  return [['Normal', normal, 'number'], elevation !== 0 && ['Elevation', elevation, 'length']];
}
