import { clamp } from '../geometry/vec3';

/** From 0xRRGGBB to `#rrggbb`. */
export function cssColor(color: number): string {
  return `#${color.toString(16).padStart(6, '0')}`;
}

/** Of two colours as 0xRRGGBB. */
export function mixColors(from: number, to: number, fraction: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - fraction) + ((to >> shift) & 255) * fraction) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** From linear red, green and blue to sRGB, as 0xRRGGBB. */
export function packLinear(color: readonly number[]): number {
  const encode = (linear: number): number =>
    linear <= 0.0031308 ? linear * 12.92 : 1.055 * linear ** (1 / 2.4) - 0.055;
  const byte = (channel: number): number => Math.round(255 * encode(clamp(color[channel], 0, 1)));
  return (byte(0) << 16) | (byte(1) << 8) | byte(2);
}
