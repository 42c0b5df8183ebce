import { digestOf } from '../../hash';
import type { FileRecord, Signature } from '../format';
import { areAlike } from './signature';

/** A file that nothing is known of yet. `copy` counts the times that this very file is open already. */
export function newRecord(name: string, signature: Signature, copy: number): FileRecord {
  return { key: digestOf([signature.digest, name, copy].join()), name, signature, unit: null, upAxis: null };
}

const plainName = ({ name }: FileRecord): string => name.normalize().toLowerCase();

/** The same content under any name, or a revision under the same name, unless the user has said otherwise. */
function areSameWork(a: FileRecord, b: FileRecord): boolean {
  if (a.unrelated?.includes(b.key) || b.unrelated?.includes(a.key)) return false;
  if (a.signature.digest === b.signature.digest) return true;
  return plainName(a) === plainName(b) && areAlike(a.signature, b.signature);
}

/**
 * For each open file, the known files that it stands for: itself, its copies and its revisions, through any chain of
 * them, nearest first. None goes to two open files.
 */
export function lineagesOf(open: readonly FileRecord[], known: Iterable<FileRecord>): FileRecord[][] {
  const unclaimed = new Set([...known].filter(({ key }) => !open.some((file) => file.key === key)));
  return open.map((file) => {
    const lineage = [file];
    for (const member of lineage)
      for (const other of unclaimed) {
        if (file.unrelated?.includes(other.key) || !areSameWork(member, other)) continue;
        lineage.push(other);
        unclaimed.delete(other);
      }
    return lineage;
  });
}

/**
 * Pairs the files of an imported review with the open ones that they most likely mean: copies and revisions, then by
 * name, then by likeness, and then, if one is left on each side with half of the named parts, with each other.
 * Gives open keys by imported keys. `shareFound` is null if the review names no parts of that file.
 */
export function pairFiles(
  imported: readonly FileRecord[],
  open: readonly FileRecord[],
  shareFound: (imported: FileRecord, open: FileRecord) => number | null,
): Map<string, string> {
  const pairs = new Map<string, string>();
  for (const lineage of lineagesOf(open, imported))
    for (const { key } of lineage)
      if (imported.some((file) => file.key === key)) pairs.set(key, lineage[0].key);
  for (const kind of ['model', 'drawing']) {
    const ofKind = (files: readonly FileRecord[]): FileRecord[] =>
      files.filter(({ signature }) => signature.kind === kind);
    const left = (): FileRecord[] => ofKind(imported).filter(({ key }) => !pairs.has(key));
    const free = (): FileRecord[] => ofKind(open).filter(({ key }) => ![...pairs.values()].includes(key));
    const pairBy = (fits: (a: FileRecord, b: FileRecord) => boolean): void => {
      const candidates = free();
      for (const file of left()) {
        const match = candidates.find((other) => fits(file, other));
        if (match) pairs.set(file.key, match.key);
      }
    };
    pairBy((a, b) => plainName(a) === plainName(b));
    // Unrelated assemblies pass for alike through names such as 'bolt' and 'nut'.
    pairBy((a, b) => areAlike(a.signature, b.signature) && shareFound(a, b) !== 0);
    if (free().length === 1 && new Set(left().map(plainName)).size === 1)
      pairBy((a, b) => (shareFound(a, b) ?? 0) >= 0.5);
  }
  return pairs;
}
