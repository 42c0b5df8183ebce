import type { Vec3 } from '../vec3';

/** Marks a vertex that has no normal; its triangles are shaded flat. */
export const NO_NORMAL = 0;

const STEPS = 511;

/** Packs a direction into three 10-bit fields, x lowest, each holding 512 + 511 × its component. */
export function packNormal(x: number, y: number, z: number): number {
  const factor = STEPS / Math.sqrt(x * x + y * y + z * z);
  if (!(factor > 0 && factor < Infinity)) return NO_NORMAL;
  return (x * factor + 512.5) | ((y * factor + 512.5) << 10) | ((z * factor + 512.5) << 20);
}

/** The cosine of the angle between two packed normals. */
export function packedCosine(a: number, b: number): number {
  let sum = 0;
  for (let shift = 0; shift < 30; shift += 10)
    sum += (((a >>> shift) & 1023) - 512) * (((b >>> shift) & 1023) - 512);
  return sum / (STEPS * STEPS);
}

export function unpackNormal(bits: number): Vec3 {
  const field = (shift: number): number => (((bits >>> shift) & 1023) - 512) / STEPS;
  return [field(0), field(10), field(20)];
}
