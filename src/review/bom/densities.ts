import type { Model } from '../../model/model';
import { Signal } from '../../model/signal';
import { atOnce } from '../../model/steps';
import { childrenOf } from '../../model/tree';
import { Bill } from './bill';
import {
  defaultsOf,
  isDensity,
  NO_DENSITIES,
  withDefaults,
  type DensityData,
  type NamedDensity,
} from './density-data';

type Subject = Required<Omit<NamedDensity, 'density'>>;

function checked(density: unknown): number {
  if (isDensity(density)) return density;
  throw new RangeError(`A density is a number of kg/m³ above zero, not ${String(density)}.`);
}

function checkedName(name: unknown): string {
  if (typeof name === 'string' && name !== '') return name;
  throw new TypeError('A density needs the name of a material or of an item.');
}

function withEntries(
  list: readonly NamedDensity[],
  subjects: readonly Subject[],
  density: number | null,
): NamedDensity[] {
  const others = list.filter(
    (entry) => !subjects.some(({ name, file }) => name === entry.name && file === entry.file),
  );
  if (density === null) return others;
  return [...others, ...subjects.map((subject) => ({ ...subject, density: checked(density) }))];
}

/**
 * Each setter takes kg/m³, or null to take the setting back. A setting is for one file, or else for each of those that
 * are open, and never for one that is added later.
 */
export class Densities {
  readonly changed = new Signal();
  #data = NO_DENSITIES;

  constructor(private readonly model: () => Model) {}

  setMaterial(name: string, density: number | null, file?: number): void {
    const materials = withEntries(this.#data.materials, this.#inFiles(checkedName(name), file), density);
    this.restore({ ...this.#data, materials });
  }

  /** With a `file`, the key is the one that the item has when that file is open alone. */
  setItem(key: string, density: number | null, file?: number): void {
    const items = withEntries(this.#data.items, this.#itemsWith(checkedName(key), file), density);
    this.restore({ ...this.#data, items });
  }

  setRest(density: number | null, file?: number): void {
    this.restore(
      withDefaults(this.#data, withEntries(defaultsOf(this.#data), this.#inFiles('', file), density)),
    );
  }

  clear(): void {
    this.restore(NO_DENSITIES);
  }

  /** The same object until something changes. Every entry has its `file`. */
  snapshot(): DensityData {
    return this.#data;
  }

  /** Throws, and changes nothing, if any of the data is wrong. */
  restore(given: DensityData): void {
    if (![given.materials, given.items, given.defaults ?? []].every(Array.isArray))
      throw new TypeError('Densities need a list of materials and a list of items.');
    const copy = (
      list: readonly NamedDensity[],
      subjectsOf: (entry: NamedDensity) => Subject[],
    ): readonly NamedDensity[] =>
      Object.freeze(
        list.flatMap((entry) =>
          subjectsOf(entry).map(({ name, file }) =>
            Object.freeze({ name, density: checked(entry.density), file }),
          ),
        ),
      );
    const data = withDefaults(
      {
        materials: copy(given.materials, ({ name, file }) => this.#inFiles(checkedName(name), file)),
        items: copy(given.items, ({ name, file }) => this.#itemsWith(checkedName(name), file)),
      },
      copy(defaultsOf(given), ({ file }) => this.#inFiles('', file)),
    );
    if (JSON.stringify(data) === JSON.stringify(this.#data)) return;
    this.#data = Object.freeze(data);
    this.changed.emit();
  }

  #inFiles(name: string, file: number | undefined): Subject[] {
    // A file that is still loading may have no row yet.
    const count = Math.max(1, childrenOf(this.model()).length);
    if (file === undefined) return Array.from({ length: count }, (_, each) => ({ name, file: each }));
    if (Number.isInteger(file) && file >= 0) return [{ name, file }];
    throw new RangeError(`A density’s file is a place among the open files, from 0, not ${String(file)}.`);
  }

  #itemsWith(key: string, file: number | undefined): Subject[] {
    const asGiven = this.#inFiles(key, file);
    if (asGiven.length === 1) return asGiven;
    const found = new Map<number, string>();
    for (const { item } of atOnce(Bill.of(this.model()).flat()).all) {
      if (item!.key === key) found.set(item!.file, item!.keyInFile);
      else if (item!.name === key) found.set(item!.file, key);
    }
    return found.size > 0 ? [...found].map(([own, name]) => ({ name, file: own })) : asGiven;
  }
}
