import CLASSES from './classes.json' with { type: 'json' };

export type Schema = keyof typeof CLASSES;

/** A `product` is one that is neither spatial nor physical: a port, a grid, an annotation, an alignment. */
export type Role = 'spatial' | 'element' | 'opening' | 'product' | 'type' | 'set' | 'group';

export interface Attribute {
  readonly name: string;
  readonly index: number;
  /** As a typed value names it, such as 'IFCLENGTHMEASURE'; '' for none. */
  readonly measure: string;
}

export interface IfcClass {
  /** As the standard spells it. */
  readonly name: string;
  readonly role: Role;
  /** Those that hold plain values, from Description on. */
  readonly attributes: readonly Attribute[];
}

/** By the names that files use, which are in capitals. */
export type Classes = ReadonlyMap<string, IfcClass>;

const DESCRIPTION = 3;

const parsed: Partial<Record<Schema, Classes>> = {};

/** The nearest final schema. IFC 4.1, 4.2 and the release candidates all lead up to 4.3. */
export function schemaNamed(name: string): Schema {
  if (/^\W*IFC2/i.test(name)) return 'IFC2X3';
  return /^\W*IFC4X/i.test(name) ? 'IFC4X3' : 'IFC4';
}

/** Files borrow classes from other schemas, so those are known too. */
export function classesOf(schema: Schema): Classes {
  return (parsed[schema] ??= parseSchema(schema));
}

function parseSchema(schema: Schema): Classes {
  const entries = Object.entries({ ...CLASSES.IFC2X3, ...CLASSES.IFC4X3, ...CLASSES[schema] });
  return new Map(entries.map(([name, entry]) => [name.toUpperCase(), parseClass(name, entry)]));
}

/** For a product of a class that no final schema has. */
export function unlistedClass(type: string): IfcClass {
  return parseClass(`Ifc${type.charAt(3)}${type.slice(4).toLowerCase()}`, 'element ObjectType');
}

/** An entry is the role and then the attributes after Description, as `tools/ifc-classes.ts` writes them. */
function parseClass(name: string, entry: string): IfcClass {
  const [role, ...written] = entry.split(' ');
  const attributes = ['Description', ...written].flatMap((attribute, at) => {
    const [name, measure] = attribute.split(':');
    return name
      ? { name, index: DESCRIPTION + at, measure: measure ? `IFC${measure.toUpperCase()}MEASURE` : '' }
      : [];
  });
  return { name, role: role as Role, attributes };
}
