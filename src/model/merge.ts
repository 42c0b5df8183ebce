import type { Definition } from './definition';
import type { Material } from './material';
import { NONE, type Model } from './model';

type Column = Uint8Array | Int32Array | Uint32Array | Float64Array;

function concat<T extends Column>(first: T, second: Column): T {
  const both = new (first.constructor as new (length: number) => T)(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

function renumbered(definition: Definition, { materials, definitions }: Model): Definition {
  const groups = definition.mesh.groups.map((group) => ({
    ...group,
    material: group.material + materials.length,
  }));
  const variantOf = definition.variantOf === null ? null : definition.variantOf + definitions.length;
  return { ...definition, variantOf, mesh: { ...definition.mesh, groups } };
}

function offsetImages(material: Material, offset: number): Material {
  const uses = Object.entries(material.textures).map(([role, use]) => [
    role,
    { ...use, image: use.image + offset },
  ]);
  return { ...material, textures: Object.fromEntries(uses) as Material['textures'] };
}

/** Puts `added` beside `model`, whose parts keep their ids. */
export function mergeModels(model: Model, added: Model): Model {
  const [a, b] = [model.parts, added.parts];
  if (a.count === 0) return added;
  const offsetBy = (offset: number) => (index: number) => (index === NONE ? NONE : index + offset);
  return {
    parts: {
      count: a.count + b.count,
      kind: concat(a.kind, b.kind),
      parent: concat(a.parent, b.parent.map(offsetBy(a.count))),
      subtreeEnd: concat(a.subtreeEnd, b.subtreeEnd.map(offsetBy(a.count))),
      definition: concat(a.definition, b.definition.map(offsetBy(model.definitions.length))),
      placement: concat(a.placement, b.placement),
      bounds: concat(a.bounds, b.bounds),
      area: concat(a.area, b.area),
      joinedSolids: new Map([
        ...a.joinedSolids,
        ...[...b.joinedSolids].map(([part, solid]) => [part + a.count, solid] as const),
      ]),
      incomplete: a.incomplete.concat(b.incomplete.map(offsetBy(a.count))),
      name: a.name.concat(b.name),
      properties: a.properties.concat(b.properties),
    },
    definitions: model.definitions.concat(added.definitions.map((each) => renumbered(each, model))),
    materials: model.materials.concat(added.materials.map((each) => offsetImages(each, model.images.length))),
    images: model.images.concat(added.images),
    sourceUnit: model.sourceUnit,
    upAxis: model.upAxis,
    warnings: model.warnings.concat(added.warnings),
  };
}
