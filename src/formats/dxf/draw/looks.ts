import { INK } from '../../../model/drawing/drawing';
import type { DrawingBuilder } from '../../../model/drawing/drawing-builder';
import { isRealSize } from '../../near-origin';
import type { DxfFile } from '../file/dxf-file';
import type { Fields } from '../groups/fields';
import { BY_BLOCK, BY_LAYER, indexedColor, opacityOf, trueColor } from './colors';
import { CONTINUOUS, LookTables, weightOf, type LayerEntry, type Linetype } from './look-tables';

/** The layers of the block references around an entity. Equal lists are one object. */
interface Nest {
  readonly id: number;
  readonly layers: readonly number[];
  readonly inner: Map<number, Nest>;
}

interface Traits {
  readonly layer: LayerEntry;
  readonly nest: Nest;
  readonly color: number;
  readonly opacity: number;
  readonly weight: number;
  readonly linetype: Linetype;
  /** The entity's own factor on its dashes. */
  readonly dashScale: number;
}

/** How an entity is drawn, and the number of that style in the drawing. */
export interface Look extends Traits {
  readonly style: number;
  readonly dashes: readonly number[];
}

const WEIGHT_BY_LAYER = -1;
export const WEIGHT_BY_BLOCK = -2;

const asFloat = new Float64Array(1);
const asWords = new Int32Array(asFloat.buffer);

/** Of all its bits, so that numbers which are nearly equal fall apart. */
function hashOf(value: number): number {
  asFloat[0] = value;
  return asWords[0] ^ Math.imul(asWords[1], 0x9e3779b1);
}

/** Resolves ByLayer and ByBlock, and finds the style of each result without making a string. */
export class Looks {
  readonly tables: LookTables;
  readonly #known = new Map<number, Look[]>();
  readonly #outermost: Nest = { id: 0, layers: [], inner: new Map() };
  readonly #globalDashScale: number;
  #nestCount = 1;

  constructor(
    file: DxfFile,
    private readonly builder: DrawingBuilder,
  ) {
    this.tables = new LookTables(file);
    this.#globalDashScale = Math.abs(file.variable('$LTSCALE').number(40)) || 1;
  }

  /** `block` is the look of the reference that holds the entity. */
  of(entity: Fields, block: Look | null): Look {
    const { codes, values, texts } = entity;
    let layerGroup = -1;
    let linetypeName = 'BYLAYER';
    let colorIndex = BY_LAYER;
    let rgb = -1;
    let weight = WEIGHT_BY_LAYER;
    let transparency = 0;
    let dashScale = 1;
    // Backwards, so that the first of a code wins.
    for (let at = entity.to - 1; at > entity.from; at--) {
      const code = codes[at];
      if (code === 8) layerGroup = at;
      else if (code === 6) linetypeName = texts.name(at) || 'BYLAYER';
      else if (code === 62) colorIndex = values[at];
      else if (code === 420) rgb = trueColor(values[at]);
      else if (code === 370) weight = values[at];
      else if (code === 440) transparency = values[at];
      else if (code === 48) dashScale = Math.abs(values[at]) || 1;
    }
    const layerName = (layerGroup >= 0 && texts.name(layerGroup)) || '0';
    const layer =
      block && layerName === '0'
        ? block.layer
        : (this.tables.listed(layerName) ??
          this.tables.addUnlisted(layerName === '0' ? '0' : texts.text(layerGroup).trim()));
    return this.#lookOf({
      layer,
      nest: block ? this.#nestIn(block) : this.#outermost,
      color: rgb >= 0 ? rgb : resolveColor(colorIndex, layer, block),
      opacity: opacityOf(transparency, layer.opacity, block?.opacity ?? 1),
      weight: resolveWeight(weight, layer, block),
      linetype: this.resolveLinetype(linetypeName, layer, block),
      dashScale: block && linetypeName === 'BYBLOCK' ? dashScale * block.dashScale : dashScale,
    });
  }

  varied(look: Look, changes: Partial<Traits>): Look {
    const { layer, nest, color, opacity, weight, linetype, dashScale } = look;
    return this.#lookOf({ layer, nest, color, opacity, weight, linetype, dashScale, ...changes });
  }

  resolveLinetype(name: string, layer: LayerEntry, block: Look | null): Linetype {
    if (name === 'BYLAYER') return layer.linetype;
    return name === 'BYBLOCK' ? (block?.linetype ?? CONTINUOUS) : this.tables.linetype(name);
  }

  #nestIn({ nest, layer: { index } }: Look): Nest {
    if (nest.layers.includes(index)) return nest;
    if (!nest.inner.has(index))
      nest.inner.set(index, { id: this.#nestCount++, layers: [...nest.layers, index], inner: new Map() });
    return nest.inner.get(index)!;
  }

  #lookOf(traits: Traits): Look {
    const { layer, nest, color, opacity, weight, linetype, dashScale } = traits;
    const mixed = (layer.index * 8191 + nest.id) * 127 + linetype.id + weight * 1e5;
    const hash = (mixed ^ color ^ hashOf(dashScale)) & 0x3fffffff;
    const alike = this.#known.get(hash) ?? this.#known.set(hash, []).get(hash)!;
    for (const look of alike) {
      const isSameLine = look.weight === weight && look.linetype === linetype && look.dashScale === dashScale;
      if (
        isSameLine &&
        look.layer === layer &&
        look.nest === nest &&
        look.color === color &&
        look.opacity === opacity
      )
        return look;
    }
    const scaled = linetype.dashes.map((length) => length * dashScale * this.#globalDashScale);
    const dashes = scaled.every(isRealSize) ? scaled : [];
    const place = { layer: layer.index, within: nest.layers };
    const style = this.builder.style({ ...place, color, opacity, weight, linetype: linetype.name, dashes });
    const look = { layer, nest, color, opacity, weight, linetype, dashScale, style, dashes };
    alike.push(look);
    return look;
  }
}

export function resolveColor(index: number, layer: LayerEntry, block: Look | null): number {
  if (index === BY_LAYER) return layer.color;
  return index === BY_BLOCK ? (block?.color ?? INK) : indexedColor(index);
}

export function resolveWeight(hundredths: number, layer: LayerEntry, block: Look | null): number {
  if (hundredths === WEIGHT_BY_LAYER) return layer.weight;
  return hundredths === WEIGHT_BY_BLOCK ? (block?.weight ?? 0) : weightOf(hundredths);
}
