import { Signal } from '../../model/signal';

export interface NamedDensity {
  readonly name: string;
  /** In kg/m³. */
  readonly density: number;
}

/** The densities that the user has set, in kg/m³. They name no part by its id, so they hold when a file is opened again. */
export interface DensityData {
  readonly materials: readonly NamedDensity[];
  /** By an item's key, or by its name for all that have it. */
  readonly items: readonly NamedDensity[];
  /** For parts that get none from the file or from these lists. */
  readonly rest: number | null;
}

export const NO_DENSITIES: DensityData = { materials: [], items: [], rest: null };

export function isDensity(value: unknown): value is number {
  return typeof value === 'number' && value > 0 && value < Infinity;
}

function checked(density: unknown): number {
  if (isDensity(density)) return density;
  throw new RangeError(`A density is a number of kg/m³ above zero, not ${String(density)}.`);
}

function entryOf(name: unknown, density: unknown): NamedDensity {
  if (typeof name === 'string' && name !== '') return Object.freeze({ name, density: checked(density) });
  throw new TypeError('A density needs the name of a material or of an item.');
}

function withEntry(list: readonly NamedDensity[], name: string, density: number | null): NamedDensity[] {
  const others = list.filter((entry) => entry.name !== name);
  return density === null ? others : [...others, entryOf(name, density)];
}

/** Each setter takes kg/m³, or null to take the setting back. */
export class Densities {
  readonly changed = new Signal();
  #data = NO_DENSITIES;

  setMaterial(name: string, density: number | null): void {
    this.restore({ ...this.#data, materials: withEntry(this.#data.materials, name, density) });
  }

  setItem(key: string, density: number | null): void {
    this.restore({ ...this.#data, items: withEntry(this.#data.items, key, density) });
  }

  setRest(density: number | null): void {
    this.restore({ ...this.#data, rest: density });
  }

  clear(): void {
    this.restore(NO_DENSITIES);
  }

  /** The same object until something changes. */
  snapshot(): DensityData {
    return this.#data;
  }

  /** Throws, and changes nothing, if any of the data is wrong. */
  restore({ materials, items, rest }: DensityData): void {
    if (![materials, items].every(Array.isArray))
      throw new TypeError('Densities need a list of materials and a list of items.');
    const copy = (list: readonly NamedDensity[]): readonly NamedDensity[] =>
      Object.freeze(list.map(({ name, density }) => entryOf(name, density)));
    const data = {
      materials: copy(materials),
      items: copy(items),
      rest: rest === null ? null : checked(rest),
    };
    if (JSON.stringify(data) === JSON.stringify(this.#data)) return;
    this.#data = Object.freeze(data);
    this.changed.emit();
  }
}
