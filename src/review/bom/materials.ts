import type { Model } from '../../model/model';
import { isPause, sorting, type Steps } from '../../model/steps';
import { Bill } from './bill';

export interface MaterialUse {
  readonly name: string;
  /** How many parts are wholly or partly of it. */
  readonly quantity: number;
  /** The distinct densities that the file gives those parts, in kg/m³; null for parts that it gives none. */
  readonly stated: readonly (number | null)[];
}

/** The names that a density can be set for, the most used first. */
export function* materialsIn(model: Model): Steps<MaterialUse[]> {
  const bill = Bill.of(model);
  const uses = new Map<string, { quantity: number; stated: Set<number | null> }>();
  for (const { index, item, parts } of (yield* bill.flat()).all) {
    const solids = bill.solids.of(parts[0], item!.facts);
    const substances = typeof solids === 'string' ? [item!.facts] : solids.map(({ substance }) => substance);
    for (const [name, density] of new Map(substances.map(({ material, density }) => [material, density]))) {
      if (!uses.has(name)) uses.set(name, { quantity: 0, stated: new Set() });
      uses.get(name)!.quantity += parts.length;
      uses.get(name)!.stated.add(density);
    }
    if (isPause(index)) yield;
  }
  uses.delete('');
  const list = [...uses].map(([name, { quantity, stated }]) => ({ name, quantity, stated: [...stated] }));
  return yield* sorting(list, (a, b) => b.quantity - a.quantity);
}
