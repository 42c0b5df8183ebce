import { EMPTY_BOX, isEmpty, union, type Box } from '../geometry/box';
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

/** The part that a person would name when pointing at this mesh. */
export function ownerOf(model: Model, part: number): number {
  let owner = part;
  while (isPiece(model, owner)) owner = model.parts.parent[owner];
  return owner;
}

/** Those of `ids` that lie within no other of them, in order. */
export function outermost({ parts }: Model, ids: readonly number[]): number[] {
  const kept: number[] = [];
  let covered = 0;
  for (const id of Uint32Array.from(ids).sort()) {
    if (id < covered) continue;
    kept.push(id);
    covered = parts.subtreeEnd[id];
  }
  return kept;
}

/** The parts with a mesh in and under `ids`, each once. */
export function meshesUnder(model: Model, ids: readonly number[]): number[] {
  const { subtreeEnd, definition } = model.parts;
  const found: number[] = [];
  for (const id of outermost(model, ids)) {
    for (let part = id; part < subtreeEnd[id]; part++) if (definition[part] !== NONE) found.push(part);
  }
  return found;
}

/** The meshes that count toward figures: no annotations, and no voids unless there is nothing else. */
export function measuredUnder(model: Model, ids: readonly number[]): number[] {
  const meshes = meshesUnder(model, ids).filter((part) => kindOf(model, part) !== 'annotation');
  const ofSubstance = meshes.filter((part) => kindOf(model, part) !== 'void');
  return ofSubstance.length > 0 ? ofSubstance : meshes;
}

export function rowsOfKind({ parts }: Model, kind: PartKind): number[] {
  const [code, found] = [PART_KINDS.indexOf(kind), [] as number[]];
  for (let row = parts.kind.indexOf(code); row >= 0; row = parts.kind.indexOf(code, row + 1)) found.push(row);
  return found;
}

export function hasGeometry(model: Model, part: number): boolean {
  return !isEmpty(boundsOf(model, part));
}

export function boundsOfAll(model: Model, ids: readonly number[]): Box {
  return ids.reduce((box, id) => union(box, boundsOf(model, id)), EMPTY_BOX);
}

/** Every part with the same shape as this one, itself included. An assembly stands alone. */
export function instancesOf(model: Model, part: number): number[] {
  const kind = kindOf(model, part);
  if (!hasGeometry(model, part) || (kind !== 'part' && !isPiece(model, part))) return [part];
  const { definition, count } = model.parts;
  const shapesIn = (id: number): number[] => meshesUnder(model, [id]).map((mesh) => shapeOf(model, mesh));
  const shapes = shapesIn(kind === 'body' ? part : ownerOf(model, part));
  const instances = new Set<number>();
  for (let other = 0; other < count; other++) {
    if (definition[other] === NONE || shapeOf(model, other) !== shapes[0]) continue;
    const whole = kind === 'body' ? other : ownerOf(model, other);
    if (whole === other ? shapes.length === 1 : shapesIn(whole).join() === shapes.join())
      instances.add(whole);
  }
  return [...instances];
}
