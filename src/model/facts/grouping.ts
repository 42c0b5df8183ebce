import type { Definition } from '../definition';
import { definitionOf, NONE, type Model } from '../model';
import { findProperty } from '../properties';
import { forEach, sorting, type Steps } from '../steps';
import { childrenOf, namedParts } from '../tree';

export const GROUP_KEYS = ['file', 'class', 'type', 'material'] as const;
/** What parts are told apart by: one of ours, or a property by its name. */
export type GroupKey = (typeof GROUP_KEYS)[number] | { readonly property: string };

export interface ValueGroup {
  /** Null for the parts that have none. */
  readonly value: string | null;
  readonly ids: readonly number[];
}

const collator = new Intl.Collator('en', { numeric: true });

/** That of its first mesh. */
function shapeOfPart(model: Model, part: number): Definition {
  let mesh = part;
  while (model.parts.definition[mesh] === NONE) mesh++;
  return definitionOf(model, mesh)!;
}

/** Reads a property of a part, or else of its shape, but none of those that are read on demand. */
function atHand(model: Model, wanted: string): (part: number) => string | undefined {
  const isWanted = (name: string): boolean => name === wanted;
  const written = JSON.stringify(wanted);
  const valueIn = (text: string): string | undefined =>
    text.includes(written) ? findProperty(text, isWanted) : undefined;
  return (part) => valueIn(model.parts.properties[part]) ?? valueIn(shapeOfPart(model, part).properties);
}

function stated(model: Model, wanted: string): (part: number) => string | undefined {
  const own = atHand(model, wanted);
  return (part) =>
    own(part) ?? model.propertySource?.propertiesOf(part).find(([name]) => name === wanted)?.[1];
}

function valueReader(model: Model, key: GroupKey): (part: number) => string | undefined {
  if (typeof key === 'object') return stated(model, key.property);
  const files = childrenOf(model);
  const [classOf, typeOf, materialOf] = [
    atHand(model, 'Class'),
    atHand(model, 'Type'),
    stated(model, 'Material'),
  ];
  return {
    file: (part: number) => model.parts.name[files.findLast((file) => file <= part)!],
    class: classOf,
    // Outside IFC, what instances have in common is their shape.
    type: (part: number) =>
      classOf(part) ? typeOf(part) : shapeOfPart(model, part).name || model.parts.name[part],
    material: (part: number) =>
      materialOf(part) ?? model.materials[shapeOfPart(model, part).mesh.groups[0]?.material]?.name,
  }[key];
}

/** In the order of their values, as people sort; the parts with no value come last. */
export function* grouping(
  model: Model,
  key: GroupKey,
  within: readonly number[] = childrenOf(model),
): Steps<ValueGroup[]> {
  const [valueOf, parts] = [valueReader(model, key), namedParts(model, within)];
  const idsWith = new Map<string | null, number[]>();
  const groups: ValueGroup[] = [];
  yield* forEach(parts.length, (at) => {
    const value = valueOf(parts[at]) || null;
    if (idsWith.get(value)?.push(parts[at])) return;
    const ids = [parts[at]];
    idsWith.set(value, ids);
    groups.push({ value, ids });
  });
  return yield* sorting(
    groups,
    (a, b) => Number(a.value === null) - Number(b.value === null) || collator.compare(a.value!, b.value!),
  );
}

/** The names of all the properties that parts have. This reads every one of them. */
export function* namingProperties(model: Model): Steps<string[]> {
  const [parts, names] = [namedParts(model, childrenOf(model)), new Set<string>()];
  const note = (name: string): boolean => !names.add(name);
  yield* forEach(parts.length, (at) => {
    findProperty(model.parts.properties[parts[at]], note);
    findProperty(shapeOfPart(model, parts[at]).properties, note);
    for (const [name] of model.propertySource?.propertiesOf(parts[at]) ?? []) note(name);
  });
  return yield* sorting([...names], collator.compare);
}
