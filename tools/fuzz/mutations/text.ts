import type { Dice } from '../dice';
import { wrongNumber, written } from './numbers';

/** Each letter of the text stands for one byte. */
export type Mutation = (text: string, dice: Dice) => string;

const NUMBER = /(?<![\w#.])-?\d+\.?\d*(e[-+]?\d+)?/gi;
/** A plain object answers to these names, though no table of ours lists them. */
export const INHERITED_NAMES = ['constructor', '__proto__', 'toString'];

/** Replaces one match of the pattern. `others` are all the matches. */
export function changing(
  pattern: RegExp,
  change: (found: string, dice: Dice, others: string[]) => string,
): Mutation {
  return (text, dice) => {
    const matches = [...text.matchAll(pattern)];
    if (matches.length === 0) return text;
    const { 0: found, index } = dice.pick(matches);
    const others = matches.map(([other]) => other);
    return text.slice(0, index) + change(found, dice, others) + text.slice(index + found.length);
  };
}

export const swapping = (pattern: RegExp): Mutation =>
  changing(pattern, (_, dice, others) => dice.pick(others));

/** Drops, repeats, replaces or cuts short one of a file's records. */
export const shuffling = (pattern: RegExp): Mutation =>
  changing(pattern, (found, dice, others) =>
    dice.pick([
      '',
      '',
      found.repeat(2),
      found.repeat(20),
      dice.pick(others),
      dice.pick(others) + found,
      found.slice(0, dice.below(found.length)),
    ]),
  );

export const changeNumber = changing(NUMBER, (found, dice) => written(wrongNumber(Number(found), dice)));

const changeWord = changing(/\b[a-z_]\w*/gi, (_, dice, others) =>
  dice.pick(dice.chance(0.2) ? INHERITED_NAMES : others),
);

export const LINE_MUTATIONS = [
  changeNumber,
  changeNumber,
  changeWord,
  shuffling(/.*\n/g),
  shuffling(/ \S+/g),
];

export const XML_MUTATIONS = [
  changeNumber,
  changeNumber,
  changeWord,
  shuffling(/<[^>]*\/>/g),
  shuffling(/<(\w+:)?(object|mesh|components|\w+group|\w+materials)\b[^]*?<\/\1\2>/g),
  shuffling(/ [\w:]+="[^"]*"/g),
  swapping(/(?<=id=")\d+/g),
  swapping(/(?<==")[^"]*/g),
];

/** Columns have meaning in IGES, so a number keeps its line's length. */
export const IGES_MUTATIONS = [
  changing(/^.{72}/gm, (line, dice) => changeNumber(line, dice).padEnd(72).slice(0, 72)),
  shuffling(/.*\n/g),
];
