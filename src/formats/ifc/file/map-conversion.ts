import type { MapConversion } from '../../../model/model';
import type { Value } from '../../step/part21/parser';
import { asNumber, unlessBroken } from '../../step/part21/values';
import type { IfcFile } from './ifc-file';
import { sizeOfUnit } from './units';
import { asLabel, asReferences, numberOr } from './values';

/** The attributes of an IfcMapConversion after its two systems. IFC 2x3 has them as properties. */
const TERMS = ['eastings', 'northings', 'orthogonalheight', 'xaxisabscissa', 'xaxisordinate', 'scale'];

interface Written {
  readonly system: string;
  /** In the order of TERMS, and then any further factors for x, y and z. */
  readonly terms: readonly (Value | undefined)[];
  readonly mapMetres: number | undefined;
}

export function readMapConversion(ifc: IfcFile): MapConversion | undefined {
  return unlessBroken(() => {
    const written = fromEntity(ifc) ?? fromPropertySets(ifc);
    return written && inMetres(written, ifc.metres);
  });
}

function fromEntity({ file }: IfcFile): Written | undefined {
  const [id] = file.all('IFCMAPCONVERSION', 'IFCMAPCONVERSIONSCALED');
  if (id === undefined) return undefined;
  const [, target, ...terms] = file.args(id);
  const system = unlessBroken(() => file.args(target)) ?? [];
  return { system: asLabel(system[0]), terms, mapMetres: sizeOfUnit(file, system[6]) };
}

function fromPropertySets({ file, relations }: IfcFile): Written | undefined {
  const values = new Map<string, Value>();
  const owners = file.all('IFCPROJECT', 'IFCSITE');
  for (const set of owners.flatMap((owner) => relations.details.get(owner) ?? [])) {
    if (!file.is(set, 'IFCPROPERTYSET')) continue;
    const [, , name, , properties] = file.args(set);
    if (!/^ePset_(MapConversion|ProjectedCRS)$/i.test(asLabel(name))) continue;
    for (const [key, , value] of asReferences(properties).map((property) => file.args(property)))
      values.set(asLabel(key).toLowerCase(), value);
  }
  if (!values.has('eastings')) return undefined;
  return {
    system: asLabel(values.get('name')) || asLabel(values.get('targetcrs')),
    terms: TERMS.map((term) => values.get(term)),
    mapMetres: /^met(re|er)s?$/i.test(asLabel(values.get('mapunit'))) ? 1 : undefined,
  };
}

function inMetres({ system, terms, mapMetres }: Written, metres: number): MapConversion {
  const [east, north, height, abscissa, ordinate, written, ...factors] = terms;
  const scale = numberOr(written, 1) || 1;
  // With no unit of its own a map has the project's, unless the scale plainly turns that into metres.
  const unit = mapMetres ?? (Math.abs(scale / metres - 1) < 0.01 ? 1 : metres);
  // The scale should include the change of unit, but exporters leave that out or invert it. A map's own is near 1.
  const [stretch] = [(scale * unit) / metres, scale, (scale * metres) / unit].sort(
    (a, b) => Math.abs(Math.log(a)) - Math.abs(Math.log(b)),
  );
  const angle = Math.atan2(numberOr(ordinate, 0), numberOr(abscissa, 1));
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [x, y, z] = [0, 1, 2].map((axis) => stretch * numberOr(factors[axis], 1));
  // prettier-ignore
  const toMap = [
    cos * x, -sin * y, 0, asNumber(east) * unit,
    sin * x, cos * y, 0, asNumber(north) * unit,
    0, 0, z, numberOr(height, 0) * unit,
  ];
  return { system, toMap };
}
