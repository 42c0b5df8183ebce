export type Vec2 = readonly [x: number, y: number];

/** The images of the x axis, the y axis and the origin, in the order that a canvas and SVG take them. */
export type Affine2 = readonly [number, number, number, number, number, number];

export const IDENTITY_2D: Affine2 = [1, 0, 0, 1, 0, 0];

/** Scales first, then turns anticlockwise by `angle` radians, then moves to (x, y). */
export function placeAt(x: number, y: number, angle = 0, scaleX = 1, scaleY = scaleX): Affine2 {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y];
}

/** The transform that applies `inner`, then `outer`. */
export function multiply2(outer: Affine2, inner: Affine2): Affine2 {
  return [
    outer[0] * inner[0] + outer[2] * inner[1],
    outer[1] * inner[0] + outer[3] * inner[1],
    outer[0] * inner[2] + outer[2] * inner[3],
    outer[1] * inner[2] + outer[3] * inner[3],
    outer[0] * inner[4] + outer[2] * inner[5] + outer[4],
    outer[1] * inner[4] + outer[3] * inner[5] + outer[5],
  ];
}

export function apply2(m: Affine2, x: number, y: number): Vec2 {
  return [m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]];
}

export function determinant2(m: Affine2): number {
  return m[0] * m[3] - m[1] * m[2];
}

export function inverse2(m: Affine2): Affine2 {
  const k = 1 / determinant2(m);
  const [a, b, c, d] = [m[3] * k, -m[1] * k, -m[2] * k, m[0] * k];
  return [a, b, c, d, -a * m[4] - c * m[5], -b * m[4] - d * m[5]];
}

/** The factor on lengths; its geometric mean where the transform stretches. */
export function scaleOf(m: Affine2): number {
  return Math.sqrt(Math.abs(determinant2(m)));
}
