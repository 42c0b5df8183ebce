import { NONE, type Model } from './model';
import { parseProperties, type Property, type PropertyText } from './properties';
import { ownerOf } from './tree';

interface Term {
  readonly matches: (name: string, properties: PropertyText) => boolean;
  readonly matchesRow: (property: Property) => boolean;
}

/** A quoted phrase or a word, with an optional `property=` before it. */
const TERM = /(?:("[^"]*"|[^\s="]+)\s*=\s*)?("[^"]*"?|[^\s"]+)/g;

function fold(text: string): string {
  return text.toLowerCase().normalize();
}

function termFor(key: string | undefined, value: string): Term {
  const escaped = JSON.stringify(value).slice(1, -1);
  const inRow = ([name, text]: Property): boolean =>
    fold(name).includes(key ?? '') && fold(text).includes(value);
  // People write M10x80 for M10 x 80.
  const inName = (name: string): boolean =>
    name.includes(value) || (/\d/.test(value) && name.replaceAll(' x ', 'x').includes(value));
  const matches: Term['matches'] = (name, properties) =>
    ((key === undefined || key === 'name') && inName(fold(name))) ||
    // Parsing is slow, so only text that holds the value is parsed.
    (properties !== '' && fold(properties).includes(escaped) && parseProperties(properties).some(inRow));
  const tested = new Map<Property, boolean>();
  const matchesRow = (row: Property): boolean => tested.get(row) ?? tested.set(row, inRow(row)).get(row)!;
  return { matches, matchesRow };
}

/**
 * The parts that match every term of a query, in any letter case. A plain term is looked for in the names and
 * property values of the part, its shape and its materials; `property=value` looks in the properties so named.
 */
export function searchParts(model: Model, query: string): number[] {
  const unquote = (text: string): string => text.replaceAll('"', '');
  const terms = [...fold(query).matchAll(TERM)].map(([, key, value]) => {
    const { matches, matchesRow } = termFor(key ? unquote(key) : undefined, unquote(value));
    const inMaterial = model.materials.map(
      ({ name, properties }) => matches('', JSON.stringify([['material', name]])) || matches('', properties),
    );
    const inShape = model.definitions.map(
      ({ name, properties, mesh }) =>
        matches(name, properties) || mesh.groups.some((group) => inMaterial[group.material]),
    );
    return { matches, matchesRow, inShape };
  });
  if (terms.length === 0) return [];

  const { count, name, parent, properties, definition } = model.parts;
  const found = new Set<number>();
  for (let part = 0; part < count; part++) {
    const owner = ownerOf(model, part);
    if (found.has(owner)) continue;
    const isMatch = terms.every(
      ({ matches, matchesRow, inShape }) =>
        (definition[part] !== NONE && inShape[definition[part]]) ||
        matches(name[part], properties[part]) ||
        (owner !== part && matches(name[owner], properties[owner])) ||
        model.propertySource?.propertiesOf(owner).some(matchesRow),
    );
    if (isMatch) found.add(owner);
  }
  // A room with furniture is an assembly that holds its own shape. It is one match, and that is the shape.
  const holdsItself = (part: number): boolean =>
    found.has(part + 1) &&
    parent[part + 1] === part &&
    properties[part] !== '' &&
    properties[part] === properties[part + 1] &&
    name[part] === name[part + 1];
  return [...found].filter((part) => !holdsItself(part));
}
