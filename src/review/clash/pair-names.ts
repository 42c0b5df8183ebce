import { boxAround, centre, diagonal } from '../../geometry/box';
import { itemsInRegion, type Bvh } from '../../geometry/bvh/bvh';
import { boxRegion } from '../../geometry/region';
import { distance } from '../../geometry/vec3';
import { boundsOf, NONE, type Model } from '../../model/model';
import { indexParts } from '../../model/spatial/part-index';
import { ownerOf } from '../../model/tree';
import type { PartPair, PartRef } from '../findings/format';
import { nameIn } from '../findings/naming/part-names';
import type { Scope } from '../findings/naming/scope';
import { unnumbered } from '../instance-names';
import type { Clash } from './clash';

/** A part has not moved if its centre is within this share of its diagonal. */
const UNMOVED = 0.01;
/** More than any model has parts, and small enough for two ids to make one exact number. */
const ID_LIMIT = 2 ** 26;

const indexes = new WeakMap<Model, Bvh>();
const keys = new WeakMap<Scope, WeakMap<PartPair, number>>();

/** The same for either order. */
export function pairKey({ a, b }: Pick<Clash, 'a' | 'b'>): number {
  return Math.min(a, b) * ID_LIMIT + Math.max(a, b);
}

export function namePair(scope: Scope, { a, b }: Clash): PartPair {
  return { a: scope.refer(a), b: scope.refer(b) };
}

/** The rows that stand where a part stood, under its name but for the number of the instance. */
function standingAt(source: Model, { path, centre: was }: PartRef): number[] {
  if (!indexes.has(source)) indexes.set(source, source.partIndex ?? indexParts(source));
  const name = unnumbered(nameIn(path.at(-1) ?? ''));
  const meshes = itemsInRegion(indexes.get(source)!, boxRegion(boxAround(was, 0)));
  return [...new Set(meshes.map((mesh) => ownerOf(source, mesh)))].filter((row) => {
    const box = boundsOf(source, row);
    return (
      distance(centre(box), was) <= UNMOVED * diagonal(box) && unnumbered(source.parts.name[row]) === name
    );
  });
}

/** Place comes before path: an export that numbers its bolts anew must not hand one bolt's acceptance to another. */
function findPart(scope: Scope, ref: PartRef): number {
  const file = scope.modelWith(ref.file);
  const rows = file && !ref.globalId ? standingAt(file.source, ref) : [];
  return rows.length === 1 ? file!.root + rows[0] : scope.find(ref);
}

/** The key that a stored pair has among the open files; NONE if either part has gone. */
export function findPair(scope: Scope, pair: PartPair): number {
  const known = keys.get(scope) ?? keys.set(scope, new WeakMap()).get(scope)!;
  if (!known.has(pair)) {
    const [a, b] = [findPart(scope, pair.a), findPart(scope, pair.b)];
    known.set(pair, a === NONE || b === NONE ? NONE : pairKey({ a, b }));
  }
  return known.get(pair)!;
}
