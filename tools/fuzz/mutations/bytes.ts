import type { Dice } from '../dice';

const LONGEST_RUN = 32;
const WORDS = [0, 1, 0xff, 0xffff, 0x00ffffff, 0x10000000, 0x7fffffff, 0x80000000, 0xffffffff];
const FLOATS = [NaN, Infinity, -Infinity, 3e38, -1e19, 1e-40];

function wordOf(dice: Dice): Buffer {
  const word = Buffer.alloc(4);
  if (dice.chance(0.5)) word.writeUInt32LE(dice.pick(WORDS));
  else word.writeFloatLE(dice.pick(FLOATS));
  return word;
}

/** Damage that knows nothing of the format. */
export function mutateBytes(bytes: Buffer, dice: Dice): Buffer {
  const at = dice.below(bytes.length);
  const run = 1 + dice.below(LONGEST_RUN);
  const splice = (start: number, removed: number, added: Uint8Array): Buffer =>
    Buffer.concat([bytes.subarray(0, start), added, bytes.subarray(start + removed)]);
  return dice.pick([
    () => splice(at, 1, Buffer.of(bytes[at] ^ (1 << dice.below(8)))),
    () => splice(at, 1, Buffer.of(dice.below(256))),
    () => splice(at, 1, Buffer.of(bytes[dice.below(bytes.length)])),
    () => splice(at, 4, wordOf(dice)),
    () => splice(at & ~3, 4, wordOf(dice)),
    () => splice(at, run, Buffer.alloc(0)),
    () => splice(at, 0, bytes.subarray(dice.below(bytes.length)).subarray(0, run)),
    () => bytes.subarray(0, at),
  ])();
}
