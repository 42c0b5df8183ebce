import type { StepFile } from '../../step/part21/step-file';
import { unlessBroken } from '../../step/part21/values';
import { asReferences } from './values';

/** From an entity to those that a kind of relationship ties it to. */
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

function append<Key>(lists: Map<Key, number[]>, key: Key, ids: readonly number[]): void {
  const list = lists.get(key);
  if (list) for (const id of ids) list.push(id);
  else lists.set(key, ids.slice());
}

export function readRelations(file: StepFile): Relations {
  const broken = new Set<number>();
  const byType = new Map<string, number[]>();
  for (const id of file.where((type) => type.startsWith('IFCREL'))) append(byType, file.typeOf(id), [id]);

  function read(from: number, ...types: string[]): Relation {
    const relation = new Map<number, number[]>();
    for (const id of types.flatMap((type) => byType.get(type) ?? [])) {
      const fields = unlessBroken(() => file.fields(id)) ?? [];
      if (fields.length <= SIXTH) broken.add(id);
      // A relationship to a group has the type of its members in between.
      const to = from === SIXTH ? fields[FIFTH] : (fields[SIXTH + 1] ?? fields[SIXTH]);
      const targets = asReferences(to);
      for (const source of asReferences(fields[from])) append(relation, source, targets);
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
