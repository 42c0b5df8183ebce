import { NONE } from '../../../model/model';
import { globalIdOf } from '../../ifc';
import type { PartGroup, Step } from '../format';
import type { Scope } from './scope';

export interface FoundParts {
  readonly parts: number[];
  /** How many have gone from files that are open. */
  readonly missing: number;
}

/** Parts are grouped under their parents, so that a path is written once however many share it. */
export function referToParts(scope: Scope, parts: readonly number[]): PartGroup[] {
  const [groups, byParent, byFile] = [
    [] as PartGroup[],
    new Map<number, Step[]>(),
    new Map<number, string[]>(),
  ];
  for (const part of parts) {
    const { record, names, root, source } = scope.fileOf(part);
    const [row, file] = [part - root, record.key];
    const [globalId, parent] = [globalIdOf(source, row), source.parts.parent[row]];
    if (parent === NONE) groups.push({ file });
    else if (globalId && names.rowsWith(globalId)[0] === row) {
      if (!byFile.has(root)) groups.push({ file, globalIds: byFile.set(root, []).get(root)! });
      byFile.get(root)!.push(globalId);
    } else if (names.isSoleTop(row)) groups.push({ file, parent: names.name(row) });
    else {
      const key = root + parent;
      if (!byParent.has(key))
        groups.push({ file, parent: names.name(parent), children: byParent.set(key, []).get(key)! });
      byParent.get(key)!.push(names.stepTo(row));
    }
  }
  return groups;
}

export function findParts(scope: Scope, groups: readonly PartGroup[]): FoundParts {
  const parts: number[] = [];
  let missing = 0;
  for (const { file: key, globalIds, parent: parentName, children } of groups) {
    const file = scope.modelWith(key);
    if (!file) continue;
    const { names, root } = file;
    const take = (row: number): number => (row === NONE ? missing++ : parts.push(root + row));
    for (const globalId of globalIds ?? []) take(names.rowsWith(globalId)[0] ?? NONE);
    const parent = parentName ? names.find(parentName) : 0;
    for (const step of children ?? []) take(parent === NONE ? NONE : names.follow(parent, step));
    if (!globalIds && !children) take(parent);
  }
  return { parts, missing };
}
