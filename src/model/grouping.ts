import type { Definition } from './definition';
import { definitionOf, kindOf, NONE, type Model } from './model';
import { parseProperties, type Property, type PropertyText } from './properties';
import { childrenOf, meshesUnder, ownerOf } from './tree';

export const GROUP_KEYS = ['file', 'class', 'type', 'material'] as const;
/** What parts are told apart by: one of ours, or a property by its name. */
export type GroupKey = (typeof GROUP_KEYS)[number] | { readonly property: string };

export interface ValueGroup {
  /** Null for the parts that have none. */
  readonly value: string | null;
  readonly ids: readonly number[];
}

const collator = new Intl.Collator('en', { numeric: true });

/** The parts that a person would name, in and under some rows. */
function namedParts(model: Model, within: readonly number[]): number[] {
  const meshes = meshesUnder(model, within).filter((mesh) => kindOf(model, mesh) !== 'annotation');
  return [...new Set(meshes.map((mesh) => ownerOf(model, mesh)))];
}

/** That of its first mesh. */
function shapeOfPart(model: Model, part: number): Definition {
  let mesh = part;
  while (model.parts.definition[mesh] === NONE) mesh++;
  return definitionOf(model, mesh)!;
}

/** Gives a part's own properties and then its shape's, without those that are read on demand. */
function propertiesAtHand(model: Model): (part: number) => Property[] {
  const ofShapes = new Map<PropertyText, Property[]>();
  return (part) => {
    const text = shapeOfPart(model, part).properties;
    if (!ofShapes.has(text)) ofShapes.set(text, parseProperties(text));
    return [...parseProperties(model.parts.properties[part]), ...ofShapes.get(text)!];
  };
}

function valueIn(properties: readonly Property[] | undefined, wanted: string): string | undefined {
  return properties?.find(([name]) => name === wanted)?.[1];
}

function valueReader(model: Model, key: GroupKey): (part: number) => string | undefined {
  const atHand = propertiesAtHand(model);
  const stated = (part: number, name: string): string | undefined =>
    valueIn(atHand(part), name) ?? valueIn(model.propertySource?.propertiesOf(part), name);
  if (typeof key === 'object') return (part) => stated(part, key.property);
  const files = childrenOf(model);
  return {
    file: (part: number) => model.parts.name[files.findLast((file) => file <= part)!],
    class: (part: number) => valueIn(atHand(part), 'Class'),
    type: (part: number) => {
      const own = atHand(part);
      // Outside IFC, what instances have in common is their shape.
      return valueIn(own, 'Class')
        ? valueIn(own, 'Type')
        : shapeOfPart(model, part).name || model.parts.name[part];
    },
    material: (part: number) =>
      stated(part, 'Material') ?? model.materials[shapeOfPart(model, part).mesh.groups[0]?.material]?.name,
  }[key];
}

/** In the order of their values, as people sort; the parts with no value come last. */
export function groupParts(
  model: Model,
  key: GroupKey,
  within: readonly number[] = childrenOf(model),
): ValueGroup[] {
  const valueOf = valueReader(model, key);
  const groups = new Map<string | null, number[]>();
  for (const part of namedParts(model, within)) {
    const value = valueOf(part) || null;
    if (!groups.get(value)?.push(part)) groups.set(value, [part]);
  }
  return [...groups]
    .map(([value, ids]) => ({ value, ids }))
    .sort(
      (a, b) => Number(a.value === null) - Number(b.value === null) || collator.compare(a.value!, b.value!),
    );
}

/** The names of all the properties that parts have. This reads every one of them. */
export function propertyNames(model: Model): string[] {
  const [atHand, names] = [propertiesAtHand(model), new Set<string>()];
  for (const part of namedParts(model, childrenOf(model)))
    for (const [name] of [...atHand(part), ...(model.propertySource?.propertiesOf(part) ?? [])])
      names.add(name);
  return [...names].sort(collator.compare);
}
