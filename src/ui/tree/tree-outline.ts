import type { IconNode } from 'lucide';
import { Folder, TriangleAlert } from 'lucide';
import {
  childrenOf,
  forEach,
  grouping,
  kindOf,
  NONE,
  ownerOf,
  type Model,
  type Steps,
  type ValueGroup,
} from '../../inspector';
import { KIND_ICONS } from '../widgets';

export const TREE_GROUPINGS = ['structure', 'class', 'type'] as const;
export type TreeGrouping = (typeof TREE_GROUPINGS)[number];

/** The rows of the tree, in depth-first order. A row stands for one part, or for a group of them. */
export interface Outline {
  readonly parts: {
    readonly count: number;
    readonly parent: ArrayLike<number>;
    readonly subtreeEnd: ArrayLike<number>;
  };
  idsOf(row: number): readonly number[];
  nameOf(row: number): string;
  iconOf(row: number): IconNode;
  /** NONE for a part that has no row, such as an assembly among classes. */
  rowOf(id: number): number;
}

export function structureOf(model: Model): Outline {
  const incomplete = new Set(model.parts.incomplete);
  return {
    parts: model.parts,
    idsOf: (id) => [id],
    nameOf: (id) => model.parts.name[id],
    iconOf: (id) => (incomplete.has(id) ? TriangleAlert : KIND_ICONS[kindOf(model, id)]),
    rowOf: (id) => id,
  };
}

/** Each file holds its groups, and each group its parts. */
export function* outliningBy(model: Model, key: 'class' | 'type'): Steps<Outline> {
  const files: { file: number; groups: readonly ValueGroup[] }[] = [];
  for (const file of childrenOf(model)) files.push({ file, groups: yield* grouping(model, key, [file]) });
  const count = files.reduce(
    (sum, { groups }) => groups.reduce((rows, { ids }) => rows + 1 + ids.length, sum + 1),
    0,
  );
  const [parent, subtreeEnd, partOf] = [new Int32Array(count), new Uint32Array(count), new Int32Array(count)];
  const groupAt = new Map<number, ValueGroup>();
  const rows = new Int32Array(model.parts.count).fill(NONE);
  let next = 0;
  const add = (above: number, id: number): number => {
    parent[next] = above;
    partOf[next] = id;
    subtreeEnd[next] = next + 1;
    if (id !== NONE) rows[id] = next;
    return next++;
  };
  for (const { file, groups } of files) {
    const fileRow = add(NONE, file);
    yield* forEach(groups.length, (at) => {
      const groupRow = add(fileRow, NONE);
      groupAt.set(groupRow, groups[at]);
      for (const id of groups[at].ids) add(groupRow, id);
      subtreeEnd[groupRow] = next;
    });
    subtreeEnd[fileRow] = next;
  }
  const structure = structureOf(model);
  const nameOfGroup = ({ value, ids }: ValueGroup): string =>
    `${value ?? `No ${key}`} (${ids.length.toLocaleString('en')})`;
  return {
    parts: { count, parent, subtreeEnd },
    idsOf: (row) => groupAt.get(row)?.ids ?? [partOf[row]],
    nameOf: (row) => (groupAt.has(row) ? nameOfGroup(groupAt.get(row)!) : structure.nameOf(partOf[row])),
    iconOf: (row) => (groupAt.has(row) ? Folder : structure.iconOf(partOf[row])),
    rowOf: (id) => rows[ownerOf(model, id)] ?? NONE,
  };
}
