const NAMES: readonly (readonly [metres: number, name: string])[] = [
  [1e-6, 'micrometre'],
  [0.001, 'millimetre'],
  [0.01, 'centimetre'],
  [0.1, 'decimetre'],
  [1, 'metre'],
  [1000, 'kilometre'],
  [2.54e-8, 'microinch'],
  [2.54e-5, 'mil'],
  [0.0254, 'inch'],
  [0.3048, 'foot'],
  [1609.344, 'mile'],
];

export function lengthUnitName(metres: number): string {
  return NAMES.find(([size]) => Math.abs(metres / size - 1) < 1e-6)?.[1] ?? `${metres} m`;
}
