import type { DensityData, NamedDensity } from './densities';
import type { Item } from './items';
import type { Substance } from './part-facts';

/** Where a density comes from. Each of these beats the ones after it. */
export type DensitySource = 'item' | 'material' | 'file' | 'rest';

/** Chooses between the user's densities and the file's. */
export class DensityChoice {
  readonly #items: ReadonlyMap<string, number>;
  readonly #materials: ReadonlyMap<string, number>;
  readonly #rest: number | null;

  constructor({ items, materials, rest }: DensityData) {
    const byName = (list: readonly NamedDensity[]): Map<string, number> =>
      new Map(list.map(({ name, density }) => [name, density]));
    [this.#items, this.#materials, this.#rest] = [byName(items), byName(materials), rest];
  }

  /** In kg/m³; null if there is none. */
  densityOf({ material, density }: Substance, item: Item | null): number | null {
    return this.#ofItem(item) ?? this.#materials.get(material) ?? density ?? this.#rest;
  }

  sourceOf({ material, density }: Substance, item: Item | null): DensitySource | null {
    if (this.#ofItem(item)) return 'item';
    if (this.#materials.has(material)) return 'material';
    if (density !== null) return 'file';
    return this.#rest === null ? null : 'rest';
  }

  #ofItem(item: Item | null): number | undefined {
    return item && this.#items.size > 0
      ? (this.#items.get(item.key) ?? this.#items.get(item.name))
      : undefined;
  }
}
