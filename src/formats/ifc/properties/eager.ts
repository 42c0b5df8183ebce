import { degreesOf } from '../../../geometry/angles';
import type { MapConversion } from '../../../model/model';
import type { Property, PropertyText } from '../../../model/properties';
import { asPropertyText } from '../../step/rows';
import { unlessBroken } from '../../step/part21/values';
import { headerProperties } from '../../step/structure/attributes';
import { materialOf, type IfcFile } from '../file/ifc-file';
import { asLabel } from '../file/values';
import type { TreeRow } from '../structure/tree';
import { substanceReader } from './substances';
import { formatNumber } from './value-text';

/** What rows are grouped, coloured and weighed by, and so cannot wait. The first row is the file's. */
export function eagerProperties(
  ifc: IfcFile,
  rows: readonly TreeRow[],
  unit: string,
  map: MapConversion | undefined,
): PropertyText[] {
  const { file, relations } = ifc;
  const typeNames = new Map<number, string>();
  function typeNameOf(product: number): string {
    const type = relations.type.get(product)?.[0];
    if (type === undefined) return '';
    if (!typeNames.has(type)) typeNames.set(type, asLabel(unlessBroken(() => file.args(type)[2])));
    return typeNames.get(type)!;
  }
  const substanceOf = substanceReader(ifc);
  return rows.map(({ kind, product }) => {
    if (kind === 'file') return stated([['Unit', unit], ...origins(ifc), ...(map ? mapProperties(map) : [])]);
    if (!product) return '';
    return stated([
      ['Class', product.ifcClass.name],
      ['GlobalId', product.globalId],
      ['Type', typeNameOf(product.id)],
      ...substanceOf(materialOf(ifc, product.id)),
    ]);
  });
}

function stated(properties: readonly Property[]): PropertyText {
  return asPropertyText(properties.filter(([, value]) => value !== ''));
}

function origins({ file }: IfcFile): Property[] {
  const header = headerProperties(file);
  const application = asLabel(unlessBroken(() => file.args(file.all('IFCAPPLICATION')[0])[2]));
  const system = header.find(([name]) => name === 'System')?.[1] ?? '';
  return [['Authoring tool', application || system], ...header];
}

function mapProperties({ system, toMap }: MapConversion): Property[] {
  const terms = {
    System: system,
    Easting: `${formatNumber(toMap[3])} m`,
    Northing: `${formatNumber(toMap[7])} m`,
    Height: `${formatNumber(toMap[11])} m`,
    Rotation: `${formatNumber(degreesOf(Math.atan2(toMap[4], toMap[0])))}°`,
    Scale: formatNumber(Math.hypot(toMap[0], toMap[4])),
  };
  return Object.entries(terms).map(([name, value]) => [`Map.${name}`, value, 'Map']);
}
