import type { IconNode } from 'lucide';
import { Folder, TriangleAlert } from 'lucide';
import { childrenOf, groupParts, kindOf, NONE, ownerOf, type Model } from '../inspector';
import { KIND_ICONS } from './widgets';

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

export function outlineOf(model: Model, grouping: TreeGrouping): Outline {
  const incomplete = new Set(model.parts.incomplete);
  const structure: Outline = {
    parts: model.parts,
    idsOf: (id) => [id],
    nameOf: (id) => model.parts.name[id],
    iconOf: (id) => (incomplete.has(id) ? TriangleAlert : KIND_ICONS[kindOf(model, id)]),
    rowOf: (id) => id,
  };
  return grouping === 'structure' ? structure : grouped(model, grouping, structure);
}

/** Each file holds its groups, and each group its parts. */
function grouped(model: Model, key: 'class' | 'type', structure: Outline): Outline {
  const [parent, subtreeEnd, partOf]: number[][] = [[], [], []];
  const groups = new Map<number, { readonly name: string; readonly ids: readonly number[] }>();
  const rows = new Int32Array(model.parts.count).fill(NONE);
  const add = (above: number, id: number, addChildren?: (row: number) => void): void => {
    const row = parent.push(above) - 1;
    partOf.push(id);
    subtreeEnd.push(row + 1);
    if (id !== NONE) rows[id] = row;
    addChildren?.(row);
    subtreeEnd[row] = parent.length;
  };
  for (const file of childrenOf(model)) {
    add(NONE, file, (fileRow) => {
      for (const { value, ids } of groupParts(model, key, [file])) {
        add(fileRow, NONE, (groupRow) => {
          groups.set(groupRow, { name: `${value ?? `No ${key}`} (${ids.length.toLocaleString('en')})`, ids });
          for (const id of ids) add(groupRow, id);
        });
      }
    });
  }
  return {
    parts: { count: parent.length, parent, subtreeEnd },
    idsOf: (row) => groups.get(row)?.ids ?? [partOf[row]],
    nameOf: (row) => groups.get(row)?.name ?? structure.nameOf(partOf[row]),
    iconOf: (row) => (groups.has(row) ? Folder : structure.iconOf(partOf[row])),
    rowOf: (id) => rows[ownerOf(model, id)],
  };
}
