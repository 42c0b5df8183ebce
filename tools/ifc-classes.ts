/** Lists the names and attributes of the IFC classes that the reader shows. Run it when web-ifc gains a schema. */

import { readFileSync, writeFileSync } from 'node:fs';

/** A class has the role of its nearest ancestor here. */
const ROLES: Partial<Record<string, string>> = {
  IfcProject: 'spatial',
  IfcSpatialElement: 'spatial',
  IfcSpatialStructureElement: 'spatial',
  IfcFeatureElementSubtraction: 'opening',
  IfcElement: 'element',
  IfcProduct: 'product',
  IfcTypeObject: 'type',
  IfcPropertySetDefinition: 'set',
  IfcGroup: 'group',
};
/** GlobalId, OwnerHistory, Name and Description. */
const ROOT_ATTRIBUTES = 4;

/** `Name`, or `Name:Measure` for one with a unit. A reference to another entity is left blank. */
function attributeOf(parameter: string): string {
  const [name, type] = parameter.split(': ');
  const measure = /Ifc(\w+)Measure/.exec(type)?.[1];
  if (type.includes('Handle<')) return '';
  return measure ? `${name}:${measure}` : name;
}

function classesIn(declarations: string): Record<string, string> {
  const found = [...declarations.matchAll(/class (\w+) extends (\w+) \{[^}]*?constructor\((.*)\);/g)];
  const parents = new Map(found.map(([, name, parent]) => [name, parent]));
  const roleOf = (name?: string): string | undefined => name && (ROLES[name] ?? roleOf(parents.get(name)));
  return Object.fromEntries(
    found.flatMap(([, name, , parameters]) => {
      const attributes = parameters.split(', ').slice(ROOT_ATTRIBUTES).map(attributeOf);
      return roleOf(name) ? [[name, [roleOf(name), ...attributes].join(' ').trimEnd()]] : [];
    }),
  );
}

const namespaces = readFileSync('node_modules/web-ifc/ifc-schema.d.ts', 'utf8')
  .split('export declare namespace ')
  .slice(1);
const schemas = Object.fromEntries(namespaces.map((text) => [text.split(' ', 1)[0], classesIn(text)]));
writeFileSync('src/formats/ifc/file/classes.json', `${JSON.stringify(schemas, null, 2)}\n`);
