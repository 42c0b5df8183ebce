import { flaggedRows } from '../id-lists';
import { NONE, type Model } from '../model';
import { findProperty, type Property, type PropertyText } from '../properties';
import { atOnce, forEach, type Steps } from '../steps';
import { ownerOf } from '../tree';

interface Term {
  readonly matches: (name: string, properties: PropertyText) => boolean;
  readonly matchesRow: (property: Property) => boolean;
}

/** A quoted phrase or a word, with an optional `property=` before it. */
const TERM = /(?:("[^"]*"|[^\s="]+)\s*=\s*)?("[^"]*"?|[^\s"]+)/g;

function fold(text: string): string {
  const lower = text.toLowerCase();
  return /[^ -~]/.test(lower) ? lower.normalize() : lower;
}

function termFor(key: string | undefined, value: string): Term {
  const escaped = JSON.stringify(value).slice(1, -1);
  const inFolded = (name: string, text: string): boolean => name.includes(key ?? '') && text.includes(value);
  const inRow = ([name, text]: Property): boolean => inFolded(fold(name), fold(text));
  // Only text that holds the value is taken apart.
  const inProperties = (folded: PropertyText): boolean =>
    folded.includes(escaped) && findProperty(folded, inFolded) !== undefined;
  const hasDigit = /\d/.test(value);
  // People write M10x80 for M10 x 80.
  const inName = (name: string): boolean =>
    name.includes(value) || (hasDigit && name.includes(' x ') && name.replaceAll(' x ', 'x').includes(value));
  const matches: Term['matches'] = (name, properties) =>
    ((key === undefined || key === 'name') && inName(fold(name))) ||
    (properties !== '' && inProperties(fold(properties)));
  const tested = new Map<Property, boolean>();
  const matchesRow = (row: Property): boolean => tested.get(row) ?? tested.set(row, inRow(row)).get(row)!;
  return { matches, matchesRow };
}

/**
 * The parts that match every term of a query, in any letter case. A plain term is looked for in the names and
 * property values of the part, its shape and its materials; `property=value` looks in the properties so named.
 */
export function searchParts(model: Model, query: string): number[] {
  return atOnce(searching(model, query));
}

export function* searching(model: Model, query: string): Steps<number[]> {
  const unquote = (text: string): string => text.replaceAll('"', '');
  const terms: (Term & { readonly inShape: Uint8Array })[] = [];
  for (const [, key, value] of fold(query).matchAll(TERM)) {
    const term = termFor(key ? unquote(key) : undefined, unquote(value));
    terms.push({ ...term, inShape: yield* matchingShapes(model, term) });
  }
  if (terms.length === 0) return [];

  const { count, name, parent, properties, definition } = model.parts;
  const found = new Uint8Array(count);
  const test = (part: number): void => {
    const owner = ownerOf(model, part);
    if (found[owner]) return;
    const isMatch = terms.every(
      ({ matches, matchesRow, inShape }) =>
        (definition[part] !== NONE && inShape[definition[part]]) ||
        matches(name[part], properties[part]) ||
        (owner !== part && matches(name[owner], properties[owner])) ||
        model.propertySource?.propertiesOf(owner).some(matchesRow),
    );
    if (isMatch) found[owner] = 1;
  };
  yield* forEach(count, test);
  // A room with furniture is an assembly that holds its own shape. It is one match, and that is the shape.
  const holdsItself = (part: number): boolean =>
    found[part + 1] === 1 &&
    parent[part + 1] === part &&
    properties[part] !== '' &&
    properties[part] === properties[part + 1] &&
    name[part] === name[part + 1];
  for (let part = 0; part < count - 1; part++) if (found[part] && holdsItself(part)) found[part] = 0;
  return flaggedRows(found);
}

/** 1 per definition that matches, by itself or by a material. */
function* matchingShapes({ materials, definitions }: Model, { matches }: Term): Steps<Uint8Array> {
  const inMaterial = materials.map(
    ({ name, properties }) => matches('', JSON.stringify([['material', name]])) || matches('', properties),
  );
  const inShape = new Uint8Array(definitions.length);
  yield* forEach(definitions.length, (at) => {
    const { name, properties, mesh } = definitions[at];
    if (matches(name, properties) || mesh.groups.some((group) => inMaterial[group.material])) inShape[at] = 1;
  });
  return inShape;
}
