import { changeNumber, changing, shuffling, swapping, type Mutation } from './text';

const RECORD = /^#\d+=.*\n/gm;
const REFERENCE = /(?<=[(,])#\d+/g;
const ARGUMENT = /(?<=[(,])(#\d+|[-\d.E]+|'[^']*'|\.\w+\.|\$|\([^()]*\))(?=[,)])/g;

/** Points a reference at its own record, or at one that leads to that. */
const makeCircle = changing(RECORD, (record, dice, records) => {
  let id = /#\d+/.exec(record)![0];
  while (dice.chance(0.6)) {
    const user = records.find((other) => new RegExp(`[(,]${id}\\b`).test(other));
    id = /#\d+/.exec(user ?? id)![0];
  }
  return changing(REFERENCE, () => id)(record, dice);
});

/** Neighbours are often of one type, so the file still looks right. */
const nudgeReference = changing(REFERENCE, (id, dice) => `#${Number(id.slice(1)) + dice.below(9) - 4}`);

const changeArgument = changing(ARGUMENT, (found, dice) =>
  dice.pick(['$', '*', '()', "''", '.F.', '0', '#0', '', `(${found})`, `${found},${found}`, `T(${found})`]),
);

export const PART21_MUTATIONS: readonly Mutation[] = [
  changeNumber,
  changeNumber,
  changeArgument,
  changeArgument,
  makeCircle,
  nudgeReference,
  swapping(REFERENCE),
  swapping(/(?<==)\w+/g),
  swapping(/\.[A-Z]+\./g),
  shuffling(RECORD),
  shuffling(/,#\d+/g),
];
