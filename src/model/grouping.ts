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

/** Gives a part's own properties, its shape's, and then those that are read on demand. */
function propertyReader(
  model: Model,
): (part: number, isEnough?: (found: readonly Property[]) => boolean) => readonly Property[] {
  const ofShapes = new Map<PropertyText, Property[]>();
  return (part, isEnough) => {
    const text = definitionOf(model, firstMesh(model, part))!.properties;
    if (!ofShapes.has(text)) ofShapes.set(text, parseProperties(text));
    const atHand = [...parseProperties(model.parts.properties[part]), ...ofShapes.get(text)!];
    return model.propertySource && !isEnough?.(atHand)
      ? [...atHand, ...model.propertySource.propertiesOf(part)]
      : atHand;
  };
}

function firstMesh({ parts }: Model, part: number): number {
  let mesh = part;
  while (parts.definition[mesh] === NONE) mesh++;
  return mesh;
}

function valueReader(model: Model, key: GroupKey): (part: number) => string | undefined {
  const propertiesOf = propertyReader(model);
  const stated = (part: number, wanted: string, isAtHand = false): string | undefined => {
    const find = (found: readonly Property[]): Property | undefined =>
      found.find(([name]) => name === wanted);
    return find(propertiesOf(part, (found) => isAtHand || !!find(found)))?.[1];
  };
  if (typeof key === 'object') return (part) => stated(part, key.property);
  const files = childrenOf(model);
  const shapeOf = (part: number): NonNullable<ReturnType<typeof definitionOf>> =>
    definitionOf(model, firstMesh(model, part))!;
  return {
    file: (part: number) => model.parts.name[files.findLast((file) => file <= part)!],
    class: (part: number) => stated(part, 'Class', true),
    // Outside IFC, what instances have in common is their shape.
    type: (part: number) =>
      stated(part, 'Class', true) ? stated(part, 'Type', true) : shapeOf(part).name || model.parts.name[part],
    material: (part: number) =>
      stated(part, 'Material') ?? model.materials[shapeOf(part).mesh.groups[0]?.material]?.name,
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
  const [propertiesOf, names] = [propertyReader(model), new Set<string>()];
  for (const part of namedParts(model, childrenOf(model)))
    for (const [name] of propertiesOf(part)) names.add(name);
  return [...names].sort(collator.compare);
}
