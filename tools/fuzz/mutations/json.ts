import type { Dice } from '../dice';
import { wrongNumber } from './numbers';
import { changeNumber, INHERITED_NAMES, type Mutation } from './text';

type Holder = Record<string, unknown>;
type Place = readonly [holder: Holder, key: string];

function placesIn(value: unknown): Place[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[value as Holder, key], ...placesIn(inner)]);
}

function editing(edit: (place: Place, dice: Dice, others: unknown[]) => unknown): Mutation {
  return (text, dice) => {
    let json: unknown;
    try {
      json = JSON.parse(text);
    } catch {
      return text; // An earlier mutation has broken the syntax.
    }
    const places = placesIn(json);
    const others = places.map(([holder, key]) => structuredClone(holder[key]));
    if (places.length > 0) edit(dice.pick(places), dice, others);
    return JSON.stringify(json);
  };
}

const remove = editing(([holder, key]) =>
  Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key],
);
const repeat = editing(([holder, key]) => Array.isArray(holder) && holder.push(holder[key]));
const changeType = editing(
  ([holder, key], dice) =>
    (holder[key] = dice.pick([null, true, '', '1', 0, [], {}, [holder[key]], ...INHERITED_NAMES])),
);
/** Most small numbers are indices, so this also swaps references and closes circles. */
const swapAlike = editing(
  ([holder, key], dice, others) =>
    (holder[key] = dice.pick(others.filter((other) => typeof other === typeof holder[key]))),
);
const addNumber = editing(([holder], dice) => {
  const key = dice.pick(['byteOffset', 'byteStride', 'count', 'mode', 'mesh', 'skin', 'normalized']);
  holder[key] = wrongNumber(dice.below(8), dice);
});

export const JSON_MUTATIONS = [changeNumber, changeNumber, remove, repeat, changeType, swapAlike, addNumber];
