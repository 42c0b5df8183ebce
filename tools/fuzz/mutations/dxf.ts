import { wrongNumber, written } from './numbers';
import { changing, INHERITED_NAMES, shuffling, swapping, type Mutation } from './text';

const GROUP = /.*\n.*\n/gy;
const RECORD = /(?<=^|\n)0\n[A-Z3].*\n(?:[1-9].*\n.*\n)*/g;
// prettier-ignore
const CODES = ['\\P', '\\N', '{', '}', '\\S', '^I', '%%', '\\H1e308x;', '\\W0;', '\\Q90;', '\\pxi-1e9,t0;', '\\U+', '\\M+4'];

const changeValue = changing(GROUP, (group, dice) => {
  const [code, value] = group.split('\n');
  const at = dice.below(value.length);
  const text = dice.pick([
    '',
    dice.pick(INHERITED_NAMES),
    value.slice(0, at) + dice.pick(CODES) + value.slice(at),
  ]);
  return `${code}\n${/^-?[\d.]+$/.test(value) ? written(wrongNumber(Number(value), dice)) : text}\n`;
});

/** Gives a record a group of another, with a wrong value. */
const addGroup = changing(GROUP, (group, dice, others) => group + changeValue(dice.pick(others), dice));

export const DXF_MUTATIONS: readonly Mutation[] = [
  changeValue,
  changeValue,
  changeValue,
  addGroup,
  shuffling(GROUP),
  shuffling(RECORD),
  // Types, and then the names by which blocks hold each other.
  swapping(/(?<=\n0\n)[A-Z3].*/g),
  swapping(/(?<=\n2\n)[A-Z*].*/g),
];
