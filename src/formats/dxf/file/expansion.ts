import { damaged } from '../../import-error';
import { checkLimit } from '../../limits';
import type { DxfRecord, Fields } from '../groups/fields';
import { isReference, type Block, type DxfFile } from './dxf-file';

/** A text costs about as much as one vertex for each so many bytes. */
const BYTES_A_VERTEX = 16;

/** The columns and rows of a block reference. Copies with no space between them count once. */
export function gridOf(insert: Fields): readonly [columns: number, rows: number] {
  const count = (code: number, spacing: number): number =>
    insert.number(spacing) === 0 ? 1 : Math.max(1, Math.floor(insert.number(code, 1)) || 1);
  return [count(70, 44), count(71, 45)];
}

/** Counts what blocks will expand to, visiting each once, so that a bomb or a cycle is refused before any is drawn. */
export class Expansion {
  readonly #blocks = new Map<Block, { size: number; depth: number } | 'open'>();
  /** Parts turn up only as they are drawn, and most were counted as references, so each has its own total. */
  readonly #totals = { references: 0, parts: 0 };
  #depth = 0;

  constructor(private readonly file: DxfFile) {}

  /** Adds a top-level entity that may name a block. */
  addReference(entity: DxfRecord): void {
    this.#add('references', this.#placedBy(entity).size);
  }

  /** Adds a block that is part of some other entity, such as a dimension's picture or an arrowhead. */
  addPart(block: Block): void {
    this.#add('parts', this.#measure(block).size);
  }

  #add(kind: 'references' | 'parts', size: number): void {
    checkLimit('entities and vertices placed by blocks', (this.#totals[kind] += size));
  }

  #measure(block: Block): { size: number; depth: number } {
    const known = this.#blocks.get(block);
    if (known === 'open') throw damaged(`block "${block.name}" contains itself`);
    if (known) return known;
    this.#blocks.set(block, 'open');
    checkLimit('levels of nested blocks', ++this.#depth);
    const measure = { size: 1, depth: 1 };
    for (const entity of block.entities) {
      const { size, depth } = this.#placedBy(entity);
      measure.size += size + sizeOf(entity) + entity.followers('VERTEX').length;
      measure.depth = Math.max(measure.depth, depth + 1);
    }
    checkLimit('levels of nested blocks', measure.depth);
    this.#depth--;
    this.#blocks.set(block, measure);
    return measure;
  }

  #placedBy(entity: DxfRecord): { size: number; depth: number } {
    const { type } = entity;

    const block = isReference(type) ? this.file.blocks.get(entity.name(2)) : undefined;
    const { size, depth } = block ? this.#measure(block) : { size: 0, depth: 0 };
    if (type !== 'INSERT') return { size, depth };
    const [columns, rows] = gridOf(entity);
    const attributes = entity.followers('ATTRIB').reduce((sum, attribute) => sum + sizeOf(attribute), 0);
    return { size: columns * rows * Math.max(1, size + attributes), depth };
  }
}

function sizeOf({ codes, from, to, texts }: Fields): number {
  const { spans } = texts.list;
  let size = 0;
  for (let at = from; at < to; at++) {
    if (codes[at] === 10) size++;
    else if (codes[at] === 1 || codes[at] === 3) size += (spans[2 * at + 1] - spans[2 * at]) / BYTES_A_VERTEX;
  }
  return Math.max(1, size, (to - from) / 16);
}
