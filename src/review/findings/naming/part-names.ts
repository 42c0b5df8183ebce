import { centre, diagonal } from '../../../geometry/box';
import { distance, type Vec3 } from '../../../geometry/vec3';
import { placeOf } from '../../../model/extent';
import { NONE, type Model } from '../../../model/model';
import { lineageOf } from '../../../model/tree';
import { globalIdOf } from '../../ifc';
import type { PartName, Step } from '../format';
import { Siblings } from './siblings';

/** A part is where it was if its centre is within this share of its diagonal. */
const SAME_PLACE = 0.05;

export const nameIn = (step: Step): string => (typeof step === 'string' ? step : step[0]);

/** Names the rows of one file in ways that outlast a revision, and finds them again. Its tables are made as needed. */
export class PartNames {
  static readonly #bySource = new WeakMap<Model, PartNames>();
  readonly #siblings = new Map<number, Siblings>();
  #rowsByGlobalId: Map<string, number[]> | null = null;

  private constructor(readonly model: Model) {}

  static of(source: Model): PartNames {
    if (!this.#bySource.has(source)) this.#bySource.set(source, new PartNames(source));
    return this.#bySource.get(source)!;
  }

  /** An element with contents has two rows, the outer first, and a faulty file repeats an id at will. */
  rowsWith(globalId: string): readonly number[] {
    if (!this.#rowsByGlobalId) {
      const rows = (this.#rowsByGlobalId = new Map<string, number[]>());
      for (let row = 0; row < this.model.parts.count; row++) {
        const id = globalIdOf(this.model, row);
        if (id && !rows.get(id)?.push(row)) rows.set(id, [row]);
      }
    }
    return this.#rowsByGlobalId.get(globalId) ?? [];
  }

  stepTo(row: number): Step {
    const { name, parent } = this.model.parts;
    const siblings = this.#childrenOf(parent[row]);
    const { length } = siblings.named(name[row]);
    return length === 1 ? name[row] : [name[row], siblings.rankOf(row) + 1, length];
  }

  /** NONE also if there are now more or fewer of that name, when a number no longer says which is meant. */
  follow(parent: number, step: Step): number {
    const [name, rank, count] = typeof step === 'string' ? [step, 1, 1] : step;
    const twins = this.#childrenOf(parent).named(name);
    return twins.length === count ? (twins[rank - 1] ?? NONE) : NONE;
  }

  name(row: number): PartName {
    const globalId = globalIdOf(this.model, row);
    return {
      path: lineageOf(this.model, row)
        .slice(1)
        .map((each) => this.stepTo(each)),
      ...(globalId && { globalId }),
      centre: centre(placeOf(this.model, [row])),
    };
  }

  /** Whether a row is all that its file holds. Exporters name that one after the file or its version. */
  isSoleTop(row: number): boolean {
    return row === 1 && this.model.parts.subtreeEnd[1] === this.model.parts.count;
  }

  /** NONE if it has gone. A part that cannot be told from its twins counts as gone, so that nothing moves to the wrong one. */
  find(name: PartName): number {
    const row = this.#findAsNamed(name);
    const [top, ...rest] = name.path;
    if (row !== NONE || typeof top !== 'string' || !this.isSoleTop(1)) return row;
    const renamed = this.#findAsNamed({ ...name, path: [this.stepTo(1), ...rest] });
    return rest.length > 0 || (renamed !== NONE && this.#isAt(renamed, name.centre)) ? renamed : NONE;
  }

  #findAsNamed({ path, globalId, centre: was }: PartName): number {
    const byPath = path.reduce<number>((row, step) => (row === NONE ? NONE : this.follow(row, step)), 0);
    const isInPlace = (row: number): boolean => this.#isAt(row, was);
    if (globalId) {
      if (byPath !== NONE && globalIdOf(this.model, byPath) === globalId) return byPath;
      const rows = this.rowsWith(globalId);
      if (rows.length > 0) return rows.findLast(isInPlace) ?? rows.at(-1)!;
    }
    if (byPath !== NONE && isInPlace(byPath)) return byPath;
    const namesakes = path.reduce<readonly number[]>(
      (rows, step) => rows.flatMap((row) => this.#childrenOf(row).named(nameIn(step))),
      [0],
    );
    // Some programs give every element a new GlobalId at each export, but then it has not moved.
    return namesakes.find(isInPlace) ?? (globalId ? NONE : byPath);
  }

  #isAt(row: number, point: Vec3): boolean {
    const box = placeOf(this.model, [row]);
    return distance(centre(box), point) <= SAME_PLACE * diagonal(box);
  }

  #childrenOf(parent: number): Siblings {
    if (!this.#siblings.has(parent)) this.#siblings.set(parent, new Siblings(this.model, parent));
    return this.#siblings.get(parent)!;
  }
}
