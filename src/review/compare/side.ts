import { BOX_SIZE } from '../../geometry/box';
import { kindOf, NONE, type Model } from '../../model/model';
import { inRanges, type Steps } from '../../model/steps';
import { childrenOf, ownerOf } from '../../model/tree';
import { globalIdOf, isOpening } from '../ifc';
import { bareName } from '../instance-names';
import type { Revision } from './change';
import type { Numbering } from './numbering';
import { Forms, type Form } from './shape/form';

/** The parts that are compared. An opening is left out, since the wall that it cuts shows any change to it. */
export function* listingParts({ model, root }: Revision): Steps<number[]> {
  const { definition, subtreeEnd, bounds } = model.parts;
  const parts: number[] = [];
  yield* inRanges(subtreeEnd[root] - root, (from, to) => {
    for (let row = root + from; row < root + to; row++) {
      if (definition[row] === NONE || !(bounds[row * BOX_SIZE] < Infinity)) continue;
      const kind = kindOf(model, row);
      if (kind === 'annotation' || (kind === 'void' && isOpening(model, row))) continue;
      const owner = ownerOf(model, row);
      if (owner !== parts.at(-1)) parts.push(owner);
    }
  });
  return parts;
}

/** The rows that hold all of some parts, from the file down. */
function holdersOf({ model: { parts: table }, root }: Revision, parts: readonly number[]): number[] {
  const holders: number[] = [];
  for (let row = parts.length > 0 ? table.parent[parts[0]] : root; row >= root; row = table.parent[row])
    if (!(table.subtreeEnd[row] <= parts.at(-1)!)) holders.unshift(row);
  return holders;
}

/**
 * For each revision, the row that paths start from. Exporters wrap a model in roots that are named after the file or
 * its version, so those count only where the other revision shows them to be assemblies like any other.
 */
export function topsOf(revisions: readonly Revision[], parts: readonly (readonly number[])[]): number[] {
  const holders = revisions.map((revision, at) => holdersOf(revision, parts[at]));
  return holders.map((mine, at) => {
    const [{ name }, other, theirTop] = [
      revisions[at].model.parts,
      revisions[1 - at].model,
      holders[1 - at].at(-1)!,
    ];
    if (name[mine.at(-1)!] === other.parts.name[theirTop]) return mine.at(-1)!;
    const theirs = new Set<string>();
    for (const row of childrenOf(other, theirTop))
      if (kindOf(other, row) === 'assembly') theirs.add(other.parts.name[row]);
    const shared = mine.findIndex((row, depth) => depth > 0 && theirs.has(name[row]));
    return mine.at(shared > 0 ? shared - 1 : -1)!;
  });
}

/** One revision, as a comparison reads it. What it says of a row is worked out when first asked for. */
export class Side {
  readonly model: Model;
  readonly root: number;
  /** By row: the same thing's row in the other revision's model, or NONE. */
  readonly partner: Int32Array;
  readonly #forms: Forms;
  readonly #formOfRow: (Form | undefined)[];
  readonly #stems: Int32Array;
  readonly #paths: Int32Array;
  readonly #fileStem: string;
  #last: { readonly stem: string | null; readonly number: number } = { stem: null, number: 0 };

  constructor(
    { model, root }: Revision,
    readonly parts: readonly number[],
    readonly top: number,
    private readonly numbering: Numbering,
  ) {
    const end = model.parts.subtreeEnd[root];
    [this.model, this.root] = [model, root];
    this.partner = new Int32Array(end).fill(NONE);
    this.#forms = new Forms(model);
    this.#formOfRow = new Array<undefined>(end - root);
    [this.#stems, this.#paths] = [new Int32Array(end), new Int32Array(end)];
    this.#fileStem = model.parts.name[root].replace(/\.\w+$/, '');
  }

  formOf(row: number): Form {
    return (this.#formOfRow[row - this.root] ??= this.#forms.of(row));
  }

  globalIdOf(row: number): string | undefined {
    return this.model.parts.properties[row] === '' ? undefined : globalIdOf(this.model, row);
  }

  /** Whether a row has merely taken the file's name. */
  isNamedAfterFile(row: number): boolean {
    const { name } = this.model.parts;
    return name[row] === this.#fileStem || name[row] === name[this.root];
  }

  /** A number for a row's name, whatever instance it is. */
  stemOf(row: number): number {
    if (this.#stems[row] > 0) return this.#stems[row];
    const stem = bareName(this.model.parts.name[row]);
    // Comparing with the last is quicker than hashing a new string.
    if (stem !== this.#last.stem) this.#last = { stem, number: this.numbering.of(stem) };
    return (this.#stems[row] = this.#last.number);
  }

  /** The assembly that holds a row, or `top`. An IFC element with contents has a second row, which is passed over. */
  parentOf(row: number): number {
    const { parent, properties } = this.model.parts;
    const above = parent[row];
    const isItself =
      above === row - 1 &&
      above > this.top &&
      properties[row] !== '' &&
      properties[row] === properties[above];
    return Math.max(this.top, isItself ? parent[above] : above);
  }

  /** A number for the path of an assembly, whatever instances it goes through. */
  pathOf(row: number): number {
    if (row <= this.top) return 0;
    return (this.#paths[row] ||= this.numbering.of(
      `${this.pathOf(this.parentOf(row))}\0${this.stemOf(row)}`,
    ));
  }

  /** The middle of a row's box. */
  centreOn(row: number, axis: number): number {
    const { bounds } = this.model.parts;
    return (bounds[row * BOX_SIZE + axis] + bounds[row * BOX_SIZE + 3 + axis]) / 2;
  }

  sideOn(row: number, axis: number): number {
    const { bounds } = this.model.parts;
    return bounds[row * BOX_SIZE + 3 + axis] - bounds[row * BOX_SIZE + axis];
  }

  diagonalOf(row: number): number {
    return Math.sqrt(this.sideOn(row, 0) ** 2 + this.sideOn(row, 1) ** 2 + this.sideOn(row, 2) ** 2);
  }
}
