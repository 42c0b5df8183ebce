import { formatNumber, type LengthUnit, type Vec3 } from '../../inspector';

/** Its digits are counted from the size of the model, wherever that lies. */
export function formatCentre(point: Vec3, unit: LengthUnit, modelSize: number): string {
  return `${point.map((value) => formatNumber(value, unit, 1, modelSize)).join(', ')} ${unit}`;
}
