import type { Model } from '../../model/model';
import { defaultsOf, type DensityData, type NamedDensity } from './density-data';
import { fileFinder, type Item } from './items';
import type { Substance } from './part-facts';

/** Where a density comes from. Each of these beats the ones after it. */
export type DensitySource = 'item' | 'material' | 'file' | 'rest';

/** Chooses between the user's densities and the file's, within one file. */
export class DensityChoice {
  readonly #items: ReadonlyMap<string, number>;
  readonly #materials: ReadonlyMap<string, number>;
  readonly #rest: number | null;

  constructor(data: DensityData, file: number) {
    const byName = (list: readonly NamedDensity[]): Map<string, number> =>
      new Map(
        list.filter((entry) => (entry.file ?? file) === file).map(({ name, density }) => [name, density]),
      );
    [this.#items, this.#materials] = [byName(data.items), byName(data.materials)];
    this.#rest = byName(defaultsOf(data)).get('') ?? null;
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
      ? (this.#items.get(item.keyInFile) ?? this.#items.get(item.name))
      : undefined;
  }
}

export type ChoiceByPart = (part: number) => DensityChoice;

export function densityChoices(model: Model, data: DensityData): ChoiceByPart {
  const [fileOf, choices] = [fileFinder(model), [] as (DensityChoice | undefined)[]];
  return (part) => {
    const file = fileOf(part);
    return (choices[file] ??= new DensityChoice(data, file));
  };
}
