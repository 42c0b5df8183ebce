import { formatNumber, formatQuantity, type FeatureInfo, type LengthUnit, type Vec3 } from '../../inspector';
import type { PropertyRow } from './card';

const TYPE_NAMES: Record<FeatureInfo['type'], string> = {
  plane: 'Planar',
  cylinder: 'Cylindrical',
  cone: 'Conical',
  sphere: 'Spherical',
  torus: 'Toroidal',
  extrusion: 'Extruded',
  revolution: 'Revolved',
  offset: 'Offset',
  spline: 'B-spline',
  line: 'Straight',
  circle: 'Circular',
  ellipse: 'Elliptical',
  parabola: 'Parabolic',
  hyperbola: 'Hyperbolic',
  meshed: 'Meshed',
};

export function featureTitle({ type, kind }: FeatureInfo): string {
  return `${TYPE_NAMES[type]} ${kind}`;
}

/** Its title, and the one figure that an engineer would look for. */
export function featureSummary(feature: FeatureInfo, unit: LengthUnit): string {
  const { radius, minorRadius, length, area } = feature;
  let figure = length === undefined ? formatQuantity(area!, unit, 2) : formatQuantity(length, unit);
  if (radius !== undefined)
    figure =
      minorRadius === undefined
        ? `Ø ${formatQuantity(2 * radius, unit)}`
        : `R ${formatQuantity(minorRadius, unit)}`;
  return `${featureTitle(feature)} · ${figure}`;
}

/** `magnitude` is the size of its part, which sets the digits of a coordinate. */
export function featureRows(feature: FeatureInfo, unit: LengthUnit, magnitude: number): PropertyRow[] {
  const { type, area, length, radius, minorRadius, halfAngle, semiAxes, centre, axis } = feature;
  const row = <T>(label: string, value: T | undefined, format: (value: T) => string): PropertyRow[] =>
    value === undefined ? [] : [{ label, value: format(value) }];
  const degrees = (radians: number): string => `${formatNumber((radians * 180) / Math.PI, 'm')}°`;
  const size = (value: number): string => formatQuantity(value, unit);
  const numbers = (values: Vec3, inUnit: LengthUnit, scale: number): string =>
    values.map((value) => formatNumber(value, inUnit, 1, scale)).join(', ');
  return [
    { label: 'Type', value: TYPE_NAMES[type] },
    ...row('Diameter', radius, (value) => size(2 * value)),
    ...row('Radius', radius, size),
    ...row('Tube radius', minorRadius, size),
    ...row('Included angle', halfAngle, (value) => degrees(2 * value)),
    ...row('Semi-axes', semiAxes, (values) => values.map(size).join(', ')),
    ...row('Area', area, (value) => formatQuantity(value, unit, 2)),
    ...row('Length', length, size),
    ...row('Arc', type === 'circle' ? length! / radius! : undefined, degrees),
    ...row(
      type === 'cylinder' || type === 'cone' ? 'Axis through' : 'Centre',
      centre,
      (value) => `${numbers(value, unit, magnitude)} ${unit}`,
    ),
    ...row({ plane: 'Normal', line: 'Direction' }[type as string] ?? 'Axis', axis, (value) =>
      numbers(value, 'm', 1),
    ),
  ];
}
