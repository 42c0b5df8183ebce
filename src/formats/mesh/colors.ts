import { PLAIN_MATERIAL, type Rgba } from '../../model/material';
import { toLinear } from '../cad/palette';

/** Mesh files' colours are kept as 0xRRGGBB, in sRGB. */
export const WHITE = 0xffffff;

/** Per sRGB byte. */
export const LINEAR = Float32Array.from({ length: 256 }, (_, byte) => toLinear(byte / 255));

/** Takes channels that run from 0 to `full`. */
export function packColor(red: number, green: number, blue: number, full: number): number {
  return (toByte(red / full) << 16) | (toByte(green / full) << 8) | toByte(blue / full);
}

function toByte(fraction: number): number {
  return Math.round(Math.min(1, Math.max(0, fraction)) * 255);
}

export function linearColor(packed: number, alpha = 1): Rgba {
  return [LINEAR[packed >>> 16], LINEAR[(packed >>> 8) & 255], LINEAR[packed & 255], alpha];
}

const [red, green, blue] = PLAIN_MATERIAL.color.map((linear) => LINEAR.findIndex((each) => each >= linear));

/** For the corners with no colour in a mesh where others have one. */
export const PLAIN_COLOR = packColor(red, green, blue, 255);

const LEAST_ALPHA = 0.1;

/** Exporters disagree about which end of the scale is clear, and none means a part to be invisible. */
export function visibleAlpha(stated: number): number {
  return stated > 0 ? Math.min(1, Math.max(LEAST_ALPHA, stated)) : 1;
}
