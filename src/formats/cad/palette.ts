import { PLAIN_MATERIAL, type Material, type Rgba } from '../../model/material';

/** CAD files give colours, not materials. This makes one material of each distinct colour. */
export class Palette {
  /** The first is for what has no colour. */
  readonly materials: Material[] = [PLAIN_MATERIAL];
  readonly #byColor = new Map<string, number>();

  /** Takes linear red, green, blue and alpha. */
  numberOf(color: Rgba, unlit = false): number {
    const key = [...color, unlit].join();
    if (!this.#byColor.has(key)) {
      const material: Material = {
        ...PLAIN_MATERIAL,
        color,
        unlit,
        alphaMode: color[3] < 1 ? 'blend' : 'opaque',
      };
      this.#byColor.set(key, this.materials.push(material) - 1);
    }
    return this.#byColor.get(key)!;
  }
}

/** From sRGB, which is how CAD files and screens give colours. */
export function toLinear(encoded: number): number {
  const value = Math.min(1, Math.max(0, encoded));
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}
