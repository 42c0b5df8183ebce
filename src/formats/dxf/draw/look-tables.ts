import { INK, type Layer } from '../../../model/drawing/drawing';
import type { DxfFile } from '../file/dxf-file';
import type { Fields } from '../groups/fields';
import { indexedColor, opacityOf, trueColor } from './colors';
import { dashPattern } from './dashes';

export interface Linetype {
  readonly id: number;
  readonly name: string;
  readonly dashes: readonly number[];
  /** Whether it has letters or symbols, of which only the dashes between are drawn. */
  readonly hasSymbols: boolean;
}

export const CONTINUOUS: Linetype = { id: 0, name: 'Continuous', dashes: [], hasSymbols: false };

/** A layer, with all that ByLayer takes from it. */
export interface LayerEntry extends Layer {
  readonly index: number;
  readonly opacity: number;
  readonly weight: number;
  readonly linetype: Linetype;
}

const FROZEN = 1;

/** In millimetres, from hundredths. The default weight, which is negative, shows as the thinnest line. */
export function weightOf(hundredths: number): number {
  return hundredths > 0 ? hundredths / 100 : 0;
}

/** The file's layers and linetypes, by their names in upper case. */
export class LookTables {
  readonly #layers = new Map<string, LayerEntry>();
  readonly #linetypes = new Map<string, Linetype>();

  constructor(file: DxfFile) {
    for (const [index, entry] of file.all('LTYPE').entries()) {
      const dashes = dashPattern(entry.numbers(49))?.dashes ?? [];
      const hasSymbols = entry.numbers(74).some((flags) => flags !== 0);
      this.#linetypes.set(entry.name(2), { id: index + 1, name: entry.text(2).trim(), dashes, hasSymbols });
    }
    for (const entry of file.all('LAYER')) if (!this.#layers.has(entry.name(2))) this.#list(entry);
  }

  get layers(): Layer[] {
    return [...this.#layers.values()].map(({ name, color, state, isListed }) => ({
      name,
      color,
      state,
      isListed,
    }));
  }

  linetype(name: string): Linetype {
    return this.#linetypes.get(name) ?? CONTINUOUS;
  }

  listed(name: string): LayerEntry | undefined {
    return this.#layers.get(name);
  }

  /** Adds one that an entity names but the table lacks. */
  addUnlisted(name: string): LayerEntry {
    const plain = { color: INK, state: 'on', opacity: 1, weight: 0, linetype: CONTINUOUS } as const;
    const layer = { ...plain, name, index: this.#layers.size, isListed: false };
    this.#layers.set(name.toUpperCase(), layer);
    return layer;
  }

  #list(entry: Fields): void {
    const colorIndex = entry.number(62, 7);
    this.#layers.set(entry.name(2), {
      name: entry.text(2).trim(),
      index: this.#layers.size,
      isListed: true,
      color: entry.has(420) ? trueColor(entry.number(420)) : indexedColor(colorIndex),
      state: entry.number(70) & FROZEN ? 'frozen' : colorIndex < 0 ? 'off' : 'on',
      opacity: opacityOf(entry.extended('ACCMTRANSPARENCY').number(1071), 1, 1),
      weight: weightOf(entry.number(370)),
      linetype: this.linetype(entry.name(6)),
    });
  }
}
