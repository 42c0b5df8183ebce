import { BOX_SIZE, EMPTY_BOX, union, unionAt, type Box } from '../geometry/box';
import { topsOf, typedIds } from './id-lists';
import { boundsOf, isPiece, kindOf, NONE, PART_KINDS, shapeOf, type Model, type PartKind } from './model';

/** The files, or with `parent` its direct children. */
export function childrenOf({ parts }: Model, parent: number = NONE): number[] {
  const children: number[] = [];
  const end = parent === NONE ? parts.count : parts.subtreeEnd[parent];
  for (let child = parent + 1; child < end; child = parts.subtreeEnd[child]) children.push(child);
  return children;
}

/** From the file down to the part itself. */
export function lineageOf({ parts }: Model, part: number): number[] {
  const lineage: number[] = [];
  for (let at = part; at !== NONE; at = parts.parent[at]) lineage.push(at);
  return lineage.reverse();
}

/** The names along that way. */
export function namesDownTo(model: Model, part: number): string[] {
  return lineageOf(model, part).map((row) => model.parts.name[row]);
}

/** The part that a person would name when pointing at this mesh. */
export function ownerOf(model: Model, part: number): number {
  let owner = part;
  while (isPiece(model, owner)) owner = model.parts.parent[owner];
  return owner;
}

/** Those of `ids` that lie within no other of them, in order. */
export function outermost(model: Model, ids: readonly number[]): number[] {
  return Array.from(topsOf(model, ids));
}

const kindBits = (...kinds: PartKind[]): number =>
  kinds.reduce((bits, kind) => bits | (1 << PART_KINDS.indexOf(kind)), 0);

/** What `meshesUnder` leaves out: some kinds of row, and the rows that have a flag. */
export interface Omissions {
  readonly kinds?: readonly PartKind[];
  readonly flags?: Uint8Array;
}

/** The parts with a mesh in and under `ids`, each once, in order. */
export function meshesUnder(
  model: Model,
  ids: readonly number[],
  { kinds = [], flags }: Omissions = {},
): number[] {
  const { definition, kind, subtreeEnd } = model.parts;
  const [omitted, tops] = [kindBits(...kinds), topsOf(model, ids)];
  // A list that grows to a million takes several times as long as one that has room from the start.
  let room = 0;
  for (let at = 0; at < tops.length; at++) room += subtreeEnd[tops[at]] - tops[at];
  const found = new Array<number>(room);
  let length = 0;
  for (let at = 0; at < tops.length; at++) {
    for (let part = tops[at], end = subtreeEnd[part]; part < end; part++)
      if (definition[part] !== NONE && !((omitted >> kind[part]) & 1) && !flags?.[part])
        found[length++] = part;
  }
  found.length = length;
  return found;
}

/** The meshes that count toward figures: no annotations, and no voids unless there is nothing else. */
export function measuredUnder(model: Model, ids: readonly number[]): number[] {
  const ofSubstance = meshesUnder(model, ids, { kinds: ['annotation', 'void'] });
  return ofSubstance.length > 0 ? ofSubstance : meshesUnder(model, ids, { kinds: ['annotation'] });
}

/** Replaces the meshes in a list by the parts that a person would name, each once. */
export function toOwners(model: Model, meshes: number[]): number[] {
  const isListed = new Uint8Array(model.parts.count);
  let length = 0;
  for (let at = 0; at < meshes.length; at++) {
    const owner = ownerOf(model, meshes[at]);
    if (!isListed[owner]) meshes[length++] = owner;
    isListed[owner] = 1;
  }
  meshes.length = length;
  return meshes;
}

/** The parts that a person would name, in and under some rows, but for those whose meshes all have a flag. */
export function namedParts(model: Model, within: readonly number[], flags?: Uint8Array): number[] {
  return toOwners(model, meshesUnder(model, within, { kinds: ['annotation'], flags }));
}

export function rowsOfKind({ parts }: Model, kind: PartKind): number[] {
  const [code, found] = [PART_KINDS.indexOf(kind), [] as number[]];
  for (let row = parts.kind.indexOf(code); row >= 0; row = parts.kind.indexOf(code, row + 1)) found.push(row);
  return found;
}

export function hasGeometry({ parts: { bounds } }: Model, part: number): boolean {
  return !(bounds[part * BOX_SIZE] > bounds[part * BOX_SIZE + 3]);
}

export function boundsOfAll(model: Model, ids: readonly number[]): Box {
  if (!model.explosion) return unionAt(model.parts.bounds, typedIds(ids));
  return ids.reduce((box, id) => union(box, boundsOf(model, id)), EMPTY_BOX);
}

/** Every part with the same shape as this one, itself included. An assembly stands alone. */
export function instancesOf(model: Model, part: number): number[] {
  const kind = kindOf(model, part);
  if (!hasGeometry(model, part) || (kind !== 'part' && !isPiece(model, part))) return [part];
  const { definition, subtreeEnd, count } = model.parts;
  const wholeOf = (mesh: number): number => (kind === 'body' ? mesh : ownerOf(model, mesh));
  const shapes = meshesUnder(model, [wholeOf(part)]).map((mesh) => shapeOf(model, mesh));
  const hasShapes = (whole: number): boolean => {
    let next = 0;
    for (let row = whole; row < subtreeEnd[whole]; row++)
      if (definition[row] !== NONE && shapeOf(model, row) !== shapes[next++]) return false;
    return next === shapes.length;
  };
  const isFirstShape = new Uint8Array(model.definitions.length);
  model.definitions.forEach(
    ({ variantOf }, at) => (isFirstShape[at] = Number((variantOf ?? at) === shapes[0])),
  );
  const instances: number[] = [];
  for (let other = 0, tried = NONE; other < count; other++) {
    if (definition[other] === NONE || !isFirstShape[definition[other]] || wholeOf(other) === tried) continue;
    tried = wholeOf(other);
    if (hasShapes(tried)) instances.push(tried);
  }
  return instances;
}
