import { parseProperties } from '../../src/model/properties';
import { IfcWriter } from '../../tools/ifc/writer';
import { read } from './models';

export { IfcWriter };

/** The text of an IFC file that `write` fills. */
export function ifcOf(write, unit = 'm', schema = 'IFC4') {
  const ifc = new IfcWriter(unit, schema);
  write(ifc);
  return ifc.text();
}

export const openIfc = (text, fileName = 'model.ifc') => read(text, {}, fileName);

/** A row's properties, eager and lazy, by name. */
export function propertiesOf(model, row) {
  return Object.fromEntries([
    ...parseProperties(model.parts.properties[row]),
    ...model.propertySource.propertiesOf(row),
  ]);
}

/** A box as a B-rep, whose corners are written where they lie. */
export function facetedBox(ifc, [x, y, z], [width, depth, height]) {
  const corners = Array.from({ length: 8 }, (_, at) => [
    x + (at & 1) * width,
    y + ((at >> 1) & 1) * depth,
    z + (at >> 2) * height,
  ]);
  // prettier-ignore
  const faces = [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [2, 6, 7, 3], [0, 4, 6, 2], [1, 3, 7, 5]];
  return ifc.add`IFCFACETEDBREP(${ifc.shell(corners, faces)})`;
}

/** A ring about the y axis, from 1 to 2 in radius and 1 long. A union with a block within it makes it a solid that takes web-ifc. */
export function turnedRing(ifc) {
  // prettier-ignore
  const profile = ifc.add`IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$,${ifc.polyline([[1, 0], [2, 0], [2, 1], [1, 1]])})`;
  const axis = ifc.add`IFCAXIS1PLACEMENT(${ifc.point([0, 0, 0])},${ifc.direction([0, 1, 0])})`;
  const ring = ifc.add`IFCREVOLVEDAREASOLID(${profile},${ifc.axes()},${axis},${2 * Math.PI})`;
  return ifc.add`IFCBOOLEANRESULT(.UNION.,${ring},${ifc.box([0.2, 0.2, 0.2], { at: [1.4, 0.4, 0] })})`;
}
