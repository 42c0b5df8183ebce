import { definitionOf, NONE, shapeOf, type Model } from '../../model/model';
import { findProperty } from '../../model/properties';
import { atOnce, forEach, sorting, type Steps } from '../../model/steps';
import { commonName } from '../common-name';
import { unnumbered } from '../instance-names';
import { worstFirst, type Clash, type ClashKind } from './clash';

/** The results of one kind between two sorts of part, such as every bolt that cuts into a flange. */
export interface ClashGroup {
  /** The same whenever this model's results are grouped, however many have come in. */
  readonly key: string;
  readonly kind: ClashKind;
  /** Of the two sorts of part, in the order of the first result's `a` and `b`. */
  readonly names: readonly [string, string];
  /** Worst first. */
  readonly clashes: readonly Clash[];
}

/** Parts that a person would take for copies of one thing. */
interface Sort {
  readonly key: string;
  /** '' where only its members can name it. */
  readonly name: string;
  readonly shapeName: string;
  readonly members: number[];
}

function describeSort(model: Model, part: number): Omit<Sort, 'members'> {
  const { name, properties, definition, subtreeEnd } = model.parts;
  const stated = (wanted: string): string | undefined =>
    findProperty(properties[part], (each) => each === wanted);
  const ifcClass = properties[part].includes('"Ifc') && stated('Class');
  // The walls of one type all have meshes of their own, and a beam and a slab may happen to share one.
  if (ifcClass) {
    const type = stated('Type') || unnumbered(name[part]);
    const heading = type && type !== ifcClass ? `${type} (${ifcClass})` : ifcClass;
    return { key: JSON.stringify(heading), name: heading, shapeName: '' };
  }
  const shapes: number[] = [];
  for (let row = part; row < subtreeEnd[part]; row++)
    if (definition[row] !== NONE) shapes.push(shapeOf(model, row));
  return { key: shapes.join(), name: '', shapeName: definitionOf(model, part)?.name ?? '' };
}

class Sorts {
  readonly #byKey = new Map<string, Sort>();
  readonly #byPart: (Sort | undefined)[];
  readonly #names = new Map<Sort, string>();

  constructor(private readonly model: Model) {
    this.#byPart = new Array<undefined>(model.parts.count);
  }

  of(part: number): Sort {
    return (this.#byPart[part] ??= this.#admit(part));
  }

  /** Call it once all the parts have been seen. */
  *naming(part: number): Steps<string> {
    const sort = this.of(part);
    if (!this.#names.has(sort))
      this.#names.set(sort, sort.name || (yield* commonName(this.model, sort.members, sort.shapeName, '')));
    return this.#names.get(sort)!;
  }

  #admit(part: number): Sort {
    const { key, name, shapeName } = describeSort(this.model, part);
    if (!this.#byKey.has(key)) this.#byKey.set(key, { key, name, shapeName, members: [] });
    const sort = this.#byKey.get(key)!;
    sort.members.push(part);
    return sort;
  }
}

const GROUPS_A_STEP = 256;

/** By kind and pair of definitions, or in IFC by pair of types. The group with the worst result comes first. */
export function* groupingClashes(model: Model, clashes: readonly Clash[]): Steps<ClashGroup[]> {
  const [sorts, ordered] = [new Sorts(model), yield* sorting(clashes, worstFirst)];
  const byKey = new Map<string, Clash[]>();
  yield* forEach(ordered.length, (at) => {
    const clash = ordered[at];
    const [a, b] = [sorts.of(clash.a).key, sorts.of(clash.b).key];
    const key = a < b ? `${clash.kind} ${a} ${b}` : `${clash.kind} ${b} ${a}`;
    if (!byKey.get(key)?.push(clash)) byKey.set(key, [clash]);
  });
  const groups: ClashGroup[] = [];
  for (const [key, members] of byKey) {
    const { kind, a, b } = members[0];
    const names = [yield* sorts.naming(a), yield* sorts.naming(b)] as const;
    if (groups.push({ key, kind, names, clashes: members }) % GROUPS_A_STEP === 0) yield;
  }
  return groups;
}

export function groupClashes(model: Model, clashes: readonly Clash[]): ClashGroup[] {
  return atOnce(groupingClashes(model, clashes));
}
