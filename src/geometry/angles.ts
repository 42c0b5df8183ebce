/** In radians, as all angles are until they are shown or written. */
export const TURN = 2 * Math.PI;
export const DEGREE = Math.PI / 180;

export function degreesOf(radians: number): number {
  return (radians * 180) / Math.PI;
}

export function cosineOfDegrees(degrees: number): number {
  return Math.cos(degrees * DEGREE);
}

/** The value that differs from `value` by whole periods and is nearest to `near`. A period of 0 is none. */
export function unwrap(value: number, near: number, period: number): number {
  return period > 0 ? value + Math.round((near - value) / period) * period : value;
}
