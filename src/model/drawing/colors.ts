import { INK, type Drawing } from './drawing';

export const PAPER = { light: 0xffffff, dark: 0x16181c } as const;
export type PaperTone = keyof typeof PAPER;

const INKS = { light: 0x14171c, dark: 0xe6e8ec } as const;
/** Drawings are mostly made on black, and their yellow and cyan would be lost on white. Brightness runs from 0 to 1. */
const BRIGHTEST_ON_LIGHT = 0.53;
const DARKEST_ON_DARK = 0.45;

const MADE_OF_LINES = /DIMENSION|LEADER|POLYLINE/;

/** Whether a filled record is an arrowhead or a line's width, and so should look like the lines that it joins. */
export function isPartOfLine({ records, entities, types }: Drawing, record: number): boolean {
  return MADE_OF_LINES.test(types[entities.type[records.entity[record]]]);
}

/** The colour of an area, which keeps its own however pale. */
export function areaColor(color: number, paper: PaperTone): number {
  return color === INK ? INKS[paper] : color;
}

/** The colour of a line or a text: its own, moved away from the paper's if it is too near to be read. */
export function lineColor(color: number, paper: PaperTone): number {
  if (color === INK || color === 0 || color === 0xffffff) return INKS[paper];
  const channels = [color >> 16, (color >> 8) & 255, color & 255];
  const brightness =
    Math.sqrt(0.213 * channels[0] ** 2 + 0.715 * channels[1] ** 2 + 0.072 * channels[2] ** 2) / 255;
  const shifted = (channel: number): number =>
    paper === 'light'
      ? channel * Math.min(1, BRIGHTEST_ON_LIGHT / brightness)
      : 255 - (255 - channel) * Math.min(1, (1 - DARKEST_ON_DARK) / (1 - brightness));
  return channels.reduce((packed, channel) => (packed << 8) | Math.round(shifted(channel)), 0);
}
