import type { StepFile } from '../../step/part21/step-file';
import { unlessBroken } from '../../step/part21/values';
import { asReferences } from './values';

/** From an entity to those that a kind of relationship ties it to, in the file's order. */
export type Relation = ReadonlyMap<number, readonly number[]>;

/** The two ends of every relationship are its fifth and sixth attributes, but which is which varies. */
const [FIFTH, SIXTH] = [4, 5];

export interface Relations {
  /** From a part to its whole. */
  readonly whole: Relation;
  readonly nest: Relation;
  readonly container: Relation;
  readonly openings: Relation;
  /** From an opening or a surface feature to its element. */
  readonly host: Relation;
  readonly type: Relation;
  readonly material: Relation;
  /** To property sets, classifications, documents and groups. */
  readonly details: Relation;
  /** How many relationships could not be read. */
  readonly brokenCount: number;
}

export function readRelations(file: StepFile): Relations {
  const broken = new Set<number>();
  const all = file.where((type) => type.startsWith('IFCREL'));

  function read(from: number, ...types: string[]): Relation {
    const relation = new Map<number, number[]>();
    for (const id of all) {
      if (!types.includes(file.typeOf(id))) continue;
      const fields = unlessBroken(() => file.fields(id)) ?? [];
      if (fields.length <= SIXTH) broken.add(id);
      // A relationship to a group has the type of its members in between.
      const to = from === SIXTH ? fields[FIFTH] : (fields[SIXTH + 1] ?? fields[SIXTH]);
      const targets = asReferences(to);
      for (const source of asReferences(fields[from])) {
        if (!relation.has(source)) relation.set(source, []);
        for (const target of targets) relation.get(source)!.push(target);
      }
    }
    return relation;
  }

  return {
    whole: read(SIXTH, 'IFCRELAGGREGATES'),
    nest: read(SIXTH, 'IFCRELNESTS'),
    container: read(FIFTH, 'IFCRELCONTAINEDINSPATIALSTRUCTURE'),
    openings: read(FIFTH, 'IFCRELVOIDSELEMENT'),
    host: read(SIXTH, 'IFCRELVOIDSELEMENT', 'IFCRELPROJECTSELEMENT', 'IFCRELADHERESTOELEMENT'),
    type: read(FIFTH, 'IFCRELDEFINESBYTYPE'),
    material: read(FIFTH, 'IFCRELASSOCIATESMATERIAL'),
    details: read(
      FIFTH,
      'IFCRELDEFINESBYPROPERTIES',
      'IFCRELASSOCIATESCLASSIFICATION',
      'IFCRELASSOCIATESDOCUMENT',
      'IFCRELASSIGNSTOGROUP',
    ),
    brokenCount: broken.size,
  };
}
