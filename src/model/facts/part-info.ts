import { column } from '../../geometry/affine';
import { size } from '../../geometry/box';
import { length, type Vec3 } from '../../geometry/vec3';
import { cssColor, packLinear } from '../color';
import { findingExtent, positionOf } from '../extent';
import type { Material } from '../material';
import { assertPart, definitionOf, isPiece, kindOf, NONE, type Model, type PartKind } from '../model';
import { parseProperties, type Property } from '../properties';
import { atOnce, pauseIfMany, type Steps } from '../steps';
import { totalling, type Totals } from './totals';
import { childrenOf, hasGeometry, meshesUnder, namesDownTo } from '../tree';

export interface MaterialInfo {
  readonly name: string;
  /** As `#rrggbb`. */
  readonly color: string;
  readonly properties: readonly Property[];
}

export interface PartInfo extends Totals {
  readonly id: number;
  readonly name: string;
  readonly kind: PartKind;
  /** Null for a file. */
  readonly parent: number | null;
  readonly children: readonly number[];
  /** The names from the file down to the part. */
  readonly path: readonly string[];
  /** The name of its shape, which its instances share. */
  readonly definition: string | null;
  readonly position: Vec3;
  /** Its extent along its own axes. */
  readonly size: Vec3 | null;
  readonly materials: readonly MaterialInfo[];
  /** The file's own metadata: the part's, its shape's, and then its property sets. */
  readonly properties: readonly Property[];
}

export function describePart(model: Model, id: number): PartInfo {
  return atOnce(describing(model, id));
}

export function* describing(model: Model, id: number): Steps<PartInfo> {
  assertPart(model, id);
  const { name, parent, properties } = model.parts;
  const kind = kindOf(model, id);
  yield* pauseIfMany(model.parts.subtreeEnd[id] - id);
  const meshes = meshesUnder(model, [id]);
  const shapes =
    kind === 'part' || isPiece(model, id) ? meshes.map((mesh) => definitionOf(model, mesh)!) : [];
  const texts = [properties[id], ...shapes.map((shape) => shape.properties)];
  const stated = [...texts.flatMap(parseProperties), ...(model.propertySource?.propertiesOf(id) ?? [])];
  const distinct = new Map(stated.map((row) => [JSON.stringify(row), row]));
  return {
    ...(yield* totalling(model, [id])),
    id,
    kind,
    name: name[id],
    parent: parent[id] === NONE ? null : parent[id],
    children: childrenOf(model, id),
    path: namesDownTo(model, id),
    definition: (shapes.length === 1 && shapes[0].name) || null,
    position: positionOf(model, id),
    size: hasGeometry(model, id) ? yield* ownSize(model, id) : null,
    materials: materialsOf(model, meshes),
    properties: [...distinct.values()],
  };
}

function* ownSize(model: Model, id: number): Steps<Vec3> {
  const { box, frame } = yield* findingExtent(model, id);
  const along = (axis: number): number => size(box)[axis] * length(column(frame, axis));
  return [along(0), along(1), along(2)];
}

/** The distinct materials of some meshes. */
export function materialsOf(model: Model, meshes: readonly number[]): MaterialInfo[] {
  const isSeen = new Uint8Array(model.definitions.length);
  const used = new Set<Material>();
  for (let at = 0; at < meshes.length; at++) {
    const shape = model.parts.definition[meshes[at]];
    if (isSeen[shape] || kindOf(model, meshes[at]) === 'annotation') continue;
    isSeen[shape] = 1;
    for (const { material } of model.definitions[shape].mesh.groups) used.add(model.materials[material]);
  }
  return [...used].map((material) => ({
    name: material.name,
    color: hexColor(material),
    properties: parseProperties(material.properties),
  }));
}

export function hexColor({ color }: Material): string {
  return cssColor(packLinear(color));
}
