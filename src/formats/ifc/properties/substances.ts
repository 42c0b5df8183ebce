import type { Property } from '../../../model/properties';
import type { Value } from '../../step/part21/parser';
import { unlessBroken } from '../../step/part21/values';
import type { IfcFile } from '../file/ifc-file';
import { materialUses, type MaterialUse } from '../file/materials';
import { sizeOfUnit } from '../file/units';
import { asLabel, asReferences, numberOr } from '../file/values';
import { materialNames } from './associations';
import { formatNumber } from './value-text';

/** Gives the `Material` and the `Density` of whatever an IfcRelAssociatesMaterial leads to. */
export function substanceReader(ifc: IfcFile): (id: number | undefined) => readonly Property[] {
  const densities = readDensities(ifc);
  const known = new Map<number, Property[]>();
  return (id) => {
    if (id === undefined) return [];
    if (!known.has(id)) {
      const uses = unlessBroken(() => materialUses(ifc.file, id)) ?? [];
      const names = unlessBroken(() => materialNames(ifc.file, uses)) ?? [];
      const density = densityOf(uses, densities);
      known.set(id, density > 0 ? [...names, ['Density', `${formatNumber(density)} kg/m³`]] : names);
    }
    return known.get(id)!;
  };
}

/** In kg/m³, by IfcMaterial. Exporters write 0 for a density that they do not know, and that is left out. */
function readDensities({ file, units }: IfcFile): Map<Value, number> {
  const densities = new Map<Value, number>();
  const note = (material: Value, value: Value, own: Value = null): void => {
    const unit = own ?? units.assigned.get('MASSDENSITYUNIT');
    // With no unit assigned, the standard's own is kg/m³.
    const density = numberOr(value, 0) * (unit === undefined ? 1 : (sizeOfUnit(file, unit) ?? 0));
    if (density > 0) densities.set(material, density);
  };
  const noteProperties = (material: Value, properties: Value): void => {
    for (const id of asReferences(properties).filter((each) => file.is(each, 'IFCPROPERTYSINGLEVALUE'))) {
      const [name, , value, unit] = file.args(id);
      if (/^mass ?density$/i.test(asLabel(name))) note(material, value, unit);
    }
  };
  const readAll = (type: string, read: (args: Value[]) => void): void => {
    for (const id of file.all(type)) unlessBroken(() => read(file.args(id)));
  };
  readAll('IFCGENERALMATERIALPROPERTIES', ([material, , , value]) => note(material, value));
  readAll('IFCEXTENDEDMATERIALPROPERTIES', ([material, properties]) => noteProperties(material, properties));
  readAll('IFCMATERIALPROPERTIES', ([, , properties, material]) => noteProperties(material, properties));
  return densities;
}

/** Layers count by their thickness. Other mixtures do not say how much there is of each. NaN if it is not known. */
function densityOf(uses: readonly MaterialUse[], densities: ReadonlyMap<Value, number>): number {
  const each = uses.map(({ material, role }) =>
    material === null && role === 'Layer' ? 0 : (densities.get(material) ?? NaN),
  );
  if (each.every((density) => density === each[0])) return each[0] ?? NaN;
  let [mass, depth] = [0, 0];
  uses.forEach(({ thickness = NaN }, at) => {
    // A membrane has no thickness, and so needs no density.
    if (thickness !== 0) [mass, depth] = [mass + each[at] * thickness, depth + thickness];
  });
  return mass / depth;
}
