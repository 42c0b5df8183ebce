export interface NamedDensity {
  readonly name: string;
  /** In kg/m³. */
  readonly density: number;
  /** The place among the open files, from 0, of the one that it holds for. Without it, it is for all of them. */
  readonly file?: number;
}

/** The densities that the user has set, in kg/m³. They name no part by its id, so they hold when a file is opened again. */
export interface DensityData {
  readonly materials: readonly NamedDensity[];
  /** By an item's key within its file, or by its name for all there that have it. */
  readonly items: readonly NamedDensity[];
  /** For parts that get none from the file or from these lists. Where there are `defaults`, it is the last of them. */
  readonly rest: number | null;
  /** The same, file by file. Their names are ''. */
  readonly defaults?: readonly NamedDensity[];
}

export const NO_DENSITIES: DensityData = { materials: [], items: [], rest: null };

export function isDensity(value: unknown): value is number {
  return typeof value === 'number' && value > 0 && value < Infinity;
}

/** A `rest` that is not the last of the `defaults` was put there by the caller, and replaces them. */
export function defaultsOf({ rest, defaults }: DensityData): readonly NamedDensity[] {
  if (defaults && defaults.at(-1)?.density === rest) return defaults;
  return rest === null ? [] : [{ name: '', density: rest }];
}

export function withDefaults(
  { materials, items }: Pick<DensityData, 'materials' | 'items'>,
  defaults: readonly NamedDensity[],
): DensityData {
  if (defaults.length === 0) return { materials, items, rest: null };
  return { materials, items, rest: defaults.at(-1)!.density, defaults };
}
