import { IDENTITY, multiply, type Affine } from '../../../geometry/affine';
import { checkLimit } from '../../limits';
import { BrokenEntity, type Value } from '../../step/part21/parser';
import type { StepFile } from '../../step/part21/step-file';
import { asReferences } from '../file/values';
import { readAxes, readOperator } from './frames';
import type { Styles } from './styles';

/** One solid, surface or set of curves, where it lies within a shape. */
export interface Piece {
  readonly item: number;
  readonly placement: Affine;
  readonly material?: number;
}

export interface Body {
  /** Products that map the same representation, or name the same items, get the same list, and so can share a mesh. */
  readonly pieces: readonly Piece[];
  /** From the pieces' coordinates to the product's. */
  readonly frame: Affine;
  /** For the pieces that have none. */
  readonly material?: number;
}

/** Maps may hold others, but never this deeply unless they go in a circle. */
const DEEPEST_MAP = 32;

/** Flattens representations, and the maps within them, into lists of pieces. */
export class Pieces {
  readonly #ofItems = new Map<number | string, readonly Piece[]>();
  readonly #ofMapped = new Map<Value, readonly Piece[]>();
  /** By map. */
  readonly #counts = new Map<Value, number>();

  constructor(
    private readonly file: StepFile,
    private readonly styles: Styles,
  ) {}

  bodyOf(representations: readonly number[]): Body {
    const items = representations.flatMap((id) => this.#itemsOf(id));
    checkLimit('parts', this.#count(items, 0));
    if (items.length === 1 && this.file.is(items[0], 'IFCMAPPEDITEM')) return this.#mapped(items[0]);
    const key = items.length === 1 ? items[0] : items.join();
    if (!this.#ofItems.has(key)) this.#ofItems.set(key, this.#flatten(items));
    return { pieces: this.#ofItems.get(key)!, frame: IDENTITY };
  }

  #itemsOf(representation: Value): number[] {
    return asReferences(this.file.fields(representation)[3]);
  }

  /** The pieces that some items flatten to, counted without making them. */
  #count(items: readonly number[], depth: number): number {
    const { file } = this;
    return items.reduce((sum, item) => {
      if (!file.is(item, 'IFCMAPPEDITEM')) return sum + 1;
      if (depth > DEEPEST_MAP) throw new BrokenEntity(`mapped item #${item} holds itself`);
      const [map] = file.fields(item);
      if (!this.#counts.has(map))
        this.#counts.set(map, this.#count(this.#itemsOf(file.fields(map)[1]), depth + 1));
      return sum + this.#counts.get(map)!;
    }, 0);
  }

  #mapped(item: number): Body {
    const { file } = this;
    const [map, target] = file.fields(item);
    const [origin, representation] = file.fields(map);
    if (!this.#ofMapped.has(representation))
      this.#ofMapped.set(representation, this.#flatten(this.#itemsOf(representation)));
    return {
      pieces: this.#ofMapped.get(representation)!,
      frame: multiply(readOperator(file, target), readAxes(file, origin)),
      material: this.styles.ofItem(item),
    };
  }

  #flatten(items: readonly number[]): Piece[] {
    const flat: Piece[] = [];
    for (const item of items) {
      if (!this.file.is(item, 'IFCMAPPEDITEM')) {
        flat.push({ item, placement: IDENTITY, material: this.#materialOf(item) });
        continue;
      }
      const { pieces, frame, material } = this.#mapped(item);
      for (const piece of pieces)
        flat.push({
          item: piece.item,
          placement: multiply(frame, piece.placement),
          material: piece.material ?? material,
        });
    }
    return flat;
  }

  /** What has been cut keeps the style of what it was cut from. */
  #materialOf(item: number): number | undefined {
    const { file, styles } = this;
    const seen = new Set<Value>();
    let at: Value = item;
    for (; styles.ofItem(at) === undefined && isBoolean(file, at) && !seen.has(at); at = file.fields(at)[1])
      seen.add(at);
    return styles.ofItem(at);
  }
}

export function isBoolean(file: StepFile, id: Value): boolean {
  return file.has(id) && file.typeOf(id).startsWith('IFCBOOLEAN');
}
