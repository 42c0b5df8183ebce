import type { Solid } from '../../geometry/mass/mass-properties';
import { definitionOf, kindOf, NONE, type Model } from '../../model/model';
import { isPause, type Steps } from '../../model/steps';
import { childrenOf, hasGeometry, ownerOf } from '../../model/tree';
import type { PartFacts, Substance } from './part-facts';
import { volumeScale } from './placements';

/** One closed solid of a part. */
export interface PartSolid {
  /** The mesh; or the part itself, where its meshes close only together. */
  readonly row: number;
  readonly solid: Solid;
  /** As it is placed. */
  readonly volume: number;
  readonly substance: Substance;
}

/** Says which rows of a model are the parts of its bill, and what solids they are. */
export class PartSolids {
  /** The rows that lack geometry, and the parts that those are pieces of. */
  readonly #incomplete: ReadonlySet<number>;
  readonly #joined = new Map<number, boolean>();

  constructor(private readonly model: Model) {
    this.#incomplete = new Set(model.parts.incomplete.map((row) => ownerOf(model, row)));
  }

  /** Adds the parts in and under a row. One whose shape was lost is still a part, and a space or an annotation is not. */
  *partsUnder(root: number, found: number[]): Steps<void> {
    const { subtreeEnd } = this.model.parts;
    for (let [row, step] = [root, 0]; row < subtreeEnd[root]; step++) {
      if (this.isPart(row)) {
        found.push(row);
        row = subtreeEnd[row];
      } else row++;
      if (isPause(step)) yield;
    }
  }

  isPart(row: number): boolean {
    const { model } = this;
    const kind = kindOf(model, row);
    if (kind === 'empty') return this.#incomplete.has(row);
    if (kind !== 'part') return this.#isJoined(row);
    return model.parts.definition[row] !== NONE || hasGeometry(model, row) || this.#incomplete.has(row);
  }

  /** A part's solids, or a sentence on why it has no volume. Loose surfaces beside solids count for nothing. */
  of(part: number, facts: PartFacts): PartSolid[] | string {
    const { model } = this;
    if (this.#incomplete.has(part)) return 'It is incomplete.';
    if (this.#isJoined(part)) {
      const solid = model.parts.joinedSolids.get(part)!;
      return [{ row: part, solid, volume: Math.abs(solid.signedVolume), substance: facts }];
    }
    const solids: PartSolid[] = [];
    let whyNot = 'Its surfaces enclose no space.';
    for (const piece of facts.pieces) {
      const row = part + piece.offset;
      const solid = definitionOf(model, row)!.solid;
      if ('signedVolume' in solid) {
        const volume = Math.abs(solid.signedVolume * volumeScale(model, row));
        if (volume > 0) solids.push({ row, solid, volume, substance: piece });
      } else if (solid.isSheet) whyNot = solid.whyNot;
      else return solid.whyNot;
    }
    return solids.length > 0 ? solids : whyNot;
  }

  /** Whether a row's meshes mean nothing apart: they are patches of one solid, or one is a cavity in another. */
  #isJoined(row: number): boolean {
    const { model } = this;
    const joined = model.parts.joinedSolids.size > 0 && model.parts.joinedSolids.get(row);
    if (!joined) return false;
    if (!this.#joined.has(row)) this.#joined.set(row, this.#needsJoining(row, joined));
    return this.#joined.get(row)!;
  }

  #needsJoining(row: number, joined: Solid): boolean {
    const { model } = this;
    let apart = 0;
    for (const piece of childrenOf(model, row)) {
      const { solid } = definitionOf(model, piece)!;
      if ('signedVolume' in solid) apart += Math.abs(solid.signedVolume * volumeScale(model, piece));
      else if (!solid.isSheet) return true;
    }
    return Math.abs(apart / Math.abs(joined.signedVolume) - 1) > 1e-5;
  }
}
