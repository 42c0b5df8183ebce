import { INK } from '../../../model/drawing/drawing';

/** Colour numbers that stand for another's colour. */
export const BY_BLOCK = 0;
export const BY_LAYER = 256;

const FIRST_COLORS = [
  INK,
  0xff0000,
  0xffff00,
  0x00ff00,
  0x00ffff,
  0x0000ff,
  0xff00ff,
  INK,
  0x808080,
  0xc0c0c0,
];
const METHOD = { byLayer: 0xc0, true: 0xc2, indexed: 0xc3 } as const;
const GREYS = [0x33, 0x5b, 0x84, 0xad, 0xd6];
const BRIGHTNESSES = [255, 204, 153, 127, 76];

/** From 10 to 249 the index is a wheel: 24 hues, each in five brightnesses, each full and pale. */
function wheelColor(index: number): number {
  const hue = (Math.floor(index / 10) - 1) / 4;
  const brightness = BRIGHTNESSES[(index % 10) >> 1];
  const saturation = index % 2 === 0 ? 1 : 0.5;
  const channel = (offset: number): number => {
    const sector = (offset + hue) % 6;
    return Math.floor(brightness * (1 - saturation * Math.max(0, Math.min(sector, 4 - sector, 1))));
  };
  return (channel(5) << 16) | (channel(3) << 8) | channel(1);
}

/** The AutoCAD Color Index. */
const INDEXED_COLORS: readonly number[] = [
  ...FIRST_COLORS,
  ...Array.from({ length: 240 }, (_, at) => wheelColor(at + 10)),
  ...GREYS.map((grey) => grey * 0x010101),
  0xffffff,
];

export function indexedColor(index: number): number {
  return INDEXED_COLORS[Math.abs(index)] ?? INK;
}

export function trueColor(value: number): number {
  return value & 0xffffff;
}

/** A colour with its method in the top byte. Null for ByBlock, and for none. */
export function packedColor(packed: number, byLayer: number): number | null {
  const method = packed >>> 24;
  if (method === METHOD.byLayer) return byLayer;
  if (method === METHOD.indexed) return indexedColor(packed & 0xff);
  return method === METHOD.true ? trueColor(packed) : null;
}

/** Transparency is a method in the top byte and, for the method "by value", an alpha in the bottom one. */
export function opacityOf(transparency: number, byLayer: number, byBlock: number): number {
  const method = transparency >>> 24;
  if (method === 0) return byLayer;
  return method === 1 ? byBlock : (transparency & 0xff) / 255;
}
